//! Chooses the replies of one position: those that add least to the proof.

use super::recent_replies::RecentReplies;
use super::records::Records;
use super::small_positions::Pairs;
use crate::engines::bits::Bits;
use crate::engines::removal::endgame::{QUICKLY_TESTED, vertices};
use crate::engines::removal::game::Removal;
use crate::engines::removal::rules::{Move, Options};
use crate::engines::runtime::{Error, Interrupt, Number, Numbering, Worker};
use crate::engines::values::{Knowledge, Search, Sum, Sums};

/// How many lists of replies are kept at once.
const KEPT: usize = 64;

/// Stands for a component with a value, and is never 0.
#[inline(always)]
pub fn key<const W: usize>(component: Bits<W>, value: u32) -> u64 {
    component.key().wrapping_add(u64::from(value).wrapping_mul(0x9E37_79B9_7F4A_7C15)) | 1
}

/// A position that is claimed and has no record yet.
#[derive(Clone, Copy)]
pub struct Open<const W: usize> {
    pub component: Bits<W>,
    pub value: u32,
    pub number: u32,
}

pub enum Stop {
    /// The claimed positions must grow, and the record be begun again.
    NoRoom,
    Failed(Error),
}

impl From<Interrupt> for Stop {
    fn from(interrupt: Interrupt) -> Self {
        Self::Failed(interrupt.into())
    }
}

/// What is still to be written for the move that a reply could answer too, by the pair rule. The
/// weights were tuned for the size of the proofs of A361457.
#[derive(Clone, Copy)]
pub(super) struct Partner(u32);

impl Partner {
    const NONE: Self = Self(25);

    /// Answering a move saves most if it would need a new position, and least if it has another
    /// partner.
    #[inline(always)]
    pub(super) fn new(is_open: bool, has_free_reply: bool, has_other_partner: bool) -> Self {
        let left = 20 * u32::from(has_free_reply) + 4 * u32::from(has_other_partner);
        std::hint::select_unpredictable(is_open, Self(left), Self::NONE)
    }

    /// What a reply to a new position of this size adds to the proof, in half moves.
    #[inline(always)]
    pub(super) fn cost_of(self, size: u32) -> u32 {
        2 * size + self.0
    }
}

/// One thread's memory, reused from position to position.
pub struct Scratch<const W: usize> {
    own: Options<W>,
    answered: Vec<bool>,
    /// Where each move of the game stands among those of `own`, if it does.
    places: Vec<u16>,
    /// The replies to the moves, each at its index modulo `KEPT`, with that index.
    replies: Vec<(Option<usize>, Options<W>)>,
    right_choices: Vec<usize>,
    pub(super) recent: RecentReplies,
    /// For the few replies that `answer_as_before` splits.
    spare: Options<W>,
    pub(super) pairs: Pairs<W>,
}

impl<const W: usize> Scratch<W> {
    pub fn new(moves_of_game: usize) -> Self {
        Self {
            own: Options::default(),
            answered: Vec::new(),
            places: vec![0; moves_of_game],
            replies: std::iter::repeat_with(Default::default).take(KEPT).collect(),
            right_choices: Vec::new(),
            recent: RecentReplies::new(moves_of_game),
            spare: Options::default(),
            pairs: Pairs::default(),
        }
    }

    /// Takes note of a reply that is written, which by the pair rule may be answered too.
    #[inline(always)]
    pub(super) fn note_reply(&mut self, played: &Move<W>, reply: &Move<W>) {
        self.answered[usize::from(self.places[reply.index])] |= !reply.prevents(played);
        self.recent.note(played.index, reply.index);
    }
}

pub struct Chooser<'a, 'w, const W: usize> {
    pub worker: &'a mut Worker<'w>,
    pub search: &'a mut Search<Removal<'w, W>>,
    pub claimed: &'a Numbering,
    pub records: &'a mut Records,
    /// Takes the positions that are newly claimed.
    pub open: &'a mut Vec<Open<W>>,
    pub scratch: &'a mut Scratch<W>,
}

/// The choices of one reply: a sum of `options` that has `value`, or the `option` of a component that
/// they come from, with a lower value.
#[derive(Clone, Copy)]
struct Choices<'a, const W: usize> {
    options: &'a Options<W>,
    value: u32,
    option: Option<(&'a Options<W>, usize)>,
}

impl<'a, const W: usize> Choices<'a, W> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.options.moves.len() + self.option.map_or(0, |_| self.value as usize)
    }

    /// The sum that a choice leads to, and the value that it must have.
    #[inline(always)]
    fn get(&self, choice: usize) -> (&'a Options<W>, usize, u32) {
        match (choice.checked_sub(self.options.moves.len()), self.option) {
            (Some(lower), Some((own, index))) => (own, index, lower as u32),
            _ => (self.options, choice, self.value),
        }
    }

    /// The move of the component that the pair rule answers too, if it is `answered` no other way.
    #[inline(always)]
    fn partner(
        &self,
        choice: usize,
        Scratch { answered, places, .. }: &Scratch<W>,
    ) -> Option<usize> {
        let (own, index) = self.option?;
        let reply = self.options.moves.get(choice)?;
        let partner = usize::from(places[reply.index]);
        (!answered[partner] && !reply.prevents(&own.moves[index])).then_some(partner)
    }
}

impl<const W: usize> Chooser<'_, '_, W> {
    /// Writes the tokens of a claim that `position` has this value, or with `None` that it is won.
    pub fn root(&mut self, position: Bits<W>, value: Option<u32>) -> Result<(), Stop> {
        let rules = self.search.game.rules;
        match value {
            Some(value) => self.claim_components(&Options::whole(rules, position), 0, value)?,
            None => drop(self.reply(Choices {
                options: &Options::of(rules, position),
                value: 0,
                option: None,
            })?),
        }
        self.records.end();
        Ok(())
    }

    /// Writes the record of a position, whole or not at all.
    pub fn position(&mut self, open: Open<W>) -> Result<(), Stop> {
        let mut own = std::mem::take(&mut self.scratch.own);
        let length = self.records.0.len();
        let outcome = self.record(&mut own, open);
        self.scratch.own = own;
        outcome.inspect_err(|_| self.records.0.truncate(length))
    }

    fn record(&mut self, own: &mut Options<W>, open: Open<W>) -> Result<(), Stop> {
        let rules = self.search.game.rules;
        own.reset(open.component, open.component, &rules.moves);
        let moves = own.moves.len();
        if open.value as usize > moves {
            return Err(Stop::Failed(Error::Contradiction));
        }
        self.records.begin(open.number, open.value, moves);
        if self.search.game.is_endgame(moves, open.value) {
            rules.instructions.enable(
                #[inline(always)]
                || self.answer_in_graph(own, open.value),
            )?;
        } else {
            self.answer_each(own, open.value)?;
        }
        self.records.end();
        Ok(())
    }

    fn answer_each(&mut self, own: &mut Options<W>, value: u32) -> Result<(), Stop> {
        let rules = self.search.game.rules;
        let moves = own.moves.len();
        (0..)
            .zip(own.moves.iter())
            .for_each(|(place, played)| self.scratch.places[played.index] = place);
        self.scratch.answered.clear();
        self.scratch.answered.resize(moves, false);
        self.scratch.replies.iter_mut().take(moves).for_each(|(owner, _)| *owner = None);

        if value > 0 {
            own.complete(rules);
        }
        for lower in 0..value {
            let index = self.reply(Choices { options: own, value: lower, option: None })?;
            self.scratch.answered[index] = true;
        }
        let mut spare = std::mem::take(&mut self.scratch.spare);
        for index in 0..moves {
            if std::mem::replace(&mut self.scratch.answered[index], true) {
                continue;
            }
            if !rules.is_dense && self.answer_as_before(own, index, value, &mut spare)? {
                continue;
            }
            self.expand(own, index, value);
            let (_, options) = std::mem::take(&mut self.scratch.replies[index % KEPT]);
            let choice =
                self.reply(Choices { options: &options, value, option: Some((own, index)) })?;
            if let Some(reply) = options.moves.get(choice) {
                self.scratch.note_reply(&own.moves[index], reply);
            }
            self.scratch.replies[index % KEPT] = (None, options);
        }
        self.scratch.spare = spare;
        Ok(())
    }

    /// Lists the replies to a move, unless they are listed.
    #[inline(never)]
    fn expand(&mut self, own: &Options<W>, index: usize, value: u32) {
        let (owner, options) = &mut self.scratch.replies[index % KEPT];
        if owner.replace(index) == Some(index) {
            return;
        }
        options.reset(own.position - own.moves[index].removes, own.within, &own.moves);
        let rules = self.search.game.rules;
        let prefetch = |sum: &Sum<Bits<W>>| self.claimed.prefetch(key(sum.last, value ^ sum.known));
        while !options.extend(rules, prefetch).is_empty() {}
    }

    /// Makes a choice, writes it, and claims what it leads to.
    fn reply(&mut self, choices: Choices<W>) -> Result<usize, Stop> {
        let choice = match self.free_choice(choices) {
            Some((choice, _)) => choice,
            None => self.new_choice(choices)?,
        };
        self.records.reply(choice, choices.count());
        let (options, index, value) = choices.get(choice);
        self.claim_components(options, index, value)?;
        Ok(choice)
    }

    /// A choice that needs no new position, and whether it answers two moves at once, which is best.
    fn free_choice(&self, choices: Choices<W>) -> Option<(usize, bool)> {
        let mut first = None;
        for (choice, sum) in choices.options.sums.iter().enumerate() {
            if is_free(self.worker, self.claimed, choices.options, sum, choices.value) {
                if choices.partner(choice, self.scratch).is_some() {
                    return Some((choice, true));
                }
                first = first.or(Some(choice));
            }
        }
        let is_free = |&choice: &usize| {
            let (options, index, value) = choices.get(choice);
            is_free(self.worker, self.claimed, options, &options.sums[index], value)
        };
        let lower = || (choices.options.moves.len()..choices.count()).find(is_free);
        Some((first.or_else(lower)?, false))
    }

    /// The right choice whose proof looks smallest, among those that are known or quickly tested.
    #[inline(never)]
    fn new_choice(&mut self, choices: Choices<W>) -> Result<usize, Stop> {
        let mut right = std::mem::take(&mut self.scratch.right_choices);
        right.clear();
        self.search.game.rules.instructions.enable(
            #[inline(always)]
            || self.find_right_choices(choices, &mut right),
        )?;
        let best = match right[..] {
            [only] => Some(only),
            _ => right.iter().copied().min_by_key(|&choice| {
                self.need_of_partner(choices, choice).cost_of(self.size(choices, choice))
            }),
        };
        self.scratch.right_choices = right;
        best.ok_or(Stop::Failed(Error::Contradiction))
    }

    /// Finds one at least, unless the claim is false.
    #[inline(always)]
    fn find_right_choices(
        &mut self,
        choices: Choices<W>,
        right: &mut Vec<usize>,
    ) -> Result<(), Stop> {
        let Choices { options, value, option } = choices;
        if self.search.game.is_endgame(options.moves.len(), value)
            && (value == 0 || option.is_some())
        {
            let endgames = &self.search.game.endgames;
            let graph = endgames.graph(&options.moves, value);
            right.extend(vertices(endgames.winning_moves(&graph, graph.all)));
            return Ok(());
        }

        options.sums.iter().for_each(|sum| self.search.prefetch(self.worker, sum, Some(value)));
        let mut unknown = Vec::with_capacity(choices.count());
        for choice in 0..choices.count() {
            let (options, index, value) = choices.get(choice);
            match self.search.known_value(self.worker, options, &options.sums[index], Some(value)) {
                Some(known) => right.extend((known == value).then_some(choice)),
                None => unknown.push((self.size(choices, choice), choice)),
            }
        }
        // The table may have forgotten them all, and then this searches.
        unknown.sort_unstable();
        for (_, choice) in unknown {
            let (options, index, value) = choices.get(choice);
            let size = options.sums[index].size;
            let is_quick =
                size <= QUICKLY_TESTED && self.search.game.is_endgame(size as usize, value);
            if (is_quick || right.is_empty())
                && self.search.has_value(self.worker, options, index, value)?
            {
                right.push(choice);
            }
        }
        Ok(())
    }

    /// About how large the proof of a choice is, in moves of a new position.
    #[inline(always)]
    fn size(&self, choices: Choices<W>, choice: usize) -> u32 {
        let (options, index, _) = choices.get(choice);
        let sum = &options.sums[index];
        if self.search.game.rules.is_dense { sum.size } else { sum.last.len() as u32 }
    }

    fn need_of_partner(&mut self, choices: Choices<W>, choice: usize) -> Partner {
        let Some((partner, (own, _))) = choices.partner(choice, self.scratch).zip(choices.option)
        else {
            return Partner::NONE;
        };
        self.expand(own, partner, choices.value);
        let options = &self.scratch.replies[partner % KEPT].1;
        let free = self.free_choice(Choices { options, option: Some((own, partner)), ..choices });
        Partner::new(true, free.is_some(), free.is_some_and(|(_, is_paired)| is_paired))
    }

    /// Writes the components of a sum that has this value, and claims those that are new.
    #[inline(always)]
    pub(super) fn claim_components(
        &mut self,
        options: &Options<W>,
        index: usize,
        value: u32,
    ) -> Result<(), Stop> {
        let sum = &options.sums[index];
        let mut needed = value ^ sum.known;
        for &component in options.others(sum) {
            let value = self.search.component_value(self.worker, options, component)?;
            self.claim(component, value, false)?;
            needed ^= value;
        }
        match needed {
            _ if !sum.last.is_empty() => self.claim(sum.last, needed, true),
            0 => Ok(()),
            _ => Err(Stop::Failed(Error::Contradiction)),
        }
    }

    #[inline(always)]
    fn claim(&mut self, component: Bits<W>, value: u32, is_last: bool) -> Result<(), Stop> {
        let number = match self.claimed.add(key(component, value)) {
            Number::Old(number) => number,
            Number::New(number) => {
                self.open.push(Open { component, value, number });
                number
            }
            Number::NoRoom => return Err(Stop::NoRoom),
        };
        self.records.component(number, is_last);
        Ok(())
    }
}

/// Whether the components of a sum are all claimed, and give it this value.
#[inline(always)]
pub(super) fn is_free<const W: usize>(
    worker: &Worker,
    claimed: &Numbering,
    options: &Options<W>,
    sum: &Sum<Bits<W>>,
    value: u32,
) -> bool {
    let mut needed = value ^ sum.known;
    for &component in options.others(sum) {
        match Knowledge::stored(worker, component.key()).value() {
            Some(value) if claimed.contains(key(component, value)) => needed ^= value,
            _ => return false,
        }
    }
    if sum.last.is_empty() { needed == 0 } else { claimed.contains(key(sum.last, needed)) }
}
