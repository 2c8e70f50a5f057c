//! Claims about the position after a line of play, from which proofs in parts are made.

use super::bits::Bits;
use super::instructions::InstructionSet;
use super::rules::{Description, Options, Rules};
use crate::writer::Claim;
use foldhash::{HashMap, HashSet};
use gamecert_check::kernel::{self, Header, Setup};
use gamecert_input::wording::joined;

/// The claim that the position after `line` has Grundy value `value`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub line: Vec<u32>,
    pub value: u32,
}

/// What the checker remembers of a part. It is equal for parts that can stand in for each other.
pub type Key<const W: usize = 4> = (Bits<W>, u32);

impl Part {
    /// `None` if the part cannot be assumed.
    pub(super) fn key<const W: usize>(&self, rules: &Rules<W>) -> Option<Key<W>> {
        key_of(&Options::whole(rules, rules.after(&self.line)?), 0, self.value)
    }
}

impl From<Part> for Claim {
    fn from(Part { line, value }: Part) -> Self {
        Claim::Value { line, value }
    }
}

/// The key of the claim that a sum has this value, if it has exactly one part.
fn key_of<const W: usize>(options: &Options<W>, index: usize, value: u32) -> Option<Key<W>> {
    let sum = &options.sums[index];
    (!sum.last.is_empty() && options.others(sum).is_empty())
        .then_some((sum.last, value ^ sum.known))
}

/// Claims with the `wanted` keys, as far as one or two more moves after `line` reach them.
pub fn parts_after<const W: usize>(rules: &Rules<W>, line: &[u32], wanted: &[Key<W>]) -> Vec<Part> {
    let mut lines = HashMap::from_iter(wanted.iter().map(|&(part, _)| (part, None)));
    let mut note = |options: &Options<W>, before: &[u32]| {
        for index in 0..options.sums.len() {
            let Some((part, known)) = key_of(options, index, 0) else { continue };
            if let Some(found @ None) = lines.get_mut(&part) {
                *found = Some(([line, before, &[index as u32]].concat(), known));
            }
        }
    };
    let options = Options::of(rules, rules.after(line).unwrap_or_default());
    note(&options, &[]);
    for (index, played) in (0..).zip(options.moves.iter()) {
        note(&Options::of(rules, options.position - played.removes), &[index]);
    }
    let part = |(part, value): &Key<W>| {
        lines[part].clone().map(|(line, known)| Part { line, value: value ^ known })
    };
    wanted.iter().filter_map(part).collect()
}

/// What some files say about an opening move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Wins,
    Refuted,
    Open,
}

/// The lines of play of one game.
pub struct Lines {
    setup: Setup,
    items: Vec<u32>,
    rules: Rules<4>,
}

impl Lines {
    pub fn new(description: &Description) -> Self {
        let items = description.layout.items.clone();
        Self {
            setup: description.setup.clone(),
            items,
            rules: Rules::new(description, InstructionSet::fastest()),
        }
    }

    /// The claim of a header with its key, if this game's proofs can assume it.
    pub fn part_in(&self, header: &Header) -> Option<(Key, Part)> {
        let kernel::Claim::Value { line, value } = header.claim.clone() else { return None };
        let part = Part { line, value };
        self.opening_of(header)?;
        Some((self.key(&part)?, part))
    }

    /// The first move of a header's line, if it is about this game.
    pub fn opening_of(&self, header: &Header) -> Option<u32> {
        header.claim.line().first().copied().filter(|_| header.setup == self.setup)
    }

    pub fn key(&self, part: &Part) -> Option<Key> {
        part.key(&self.rules)
    }

    /// The indices of the opening moves, cheapest first.
    pub fn openings(&self) -> Vec<u32> {
        let sums = Options::of(&self.rules, self.rules.start).sums;
        let mut openings = Vec::from_iter(0..sums.len() as u32);
        openings.sort_by_key(|&index| {
            let sum = sums[index as usize];
            self.rules.order.cost_if_dense(sum.last, sum.size as usize)
        });
        openings
    }

    /// What files with these headers say about each opening, by its index.
    pub fn judge(&self, headers: &[Header]) -> Vec<Opening> {
        let keys: HashSet<_> =
            headers.iter().filter_map(|header| Some(self.part_in(header)?.0)).collect();
        let is_lost = |options: &Options<4>, index: usize| match key_of(options, index, 0) {
            Some(key) => keys.contains(&key),
            None => options.sums[index].last.is_empty() && options.sums[index].known == 0,
        };
        let openings = Options::of(&self.rules, self.rules.start);
        let judge = |index: usize| {
            // A position in pieces cannot be assumed, but a file about it still tells the outcome.
            let is_own = |header: &&Header| {
                header.setup == self.setup && header.claim.line() == [index as u32]
            };
            let own = headers.iter().find(is_own).and_then(|header| header.claim.winner());
            if is_lost(&openings, index) || own == Some(kernel::Winner::Second) {
                return Opening::Wins;
            }
            let replies =
                Options::of(&self.rules, openings.position - openings.moves[index].removes);
            let is_refuted =
                own.is_some() || (0..replies.sums.len()).any(|reply| is_lost(&replies, reply));
            if is_refuted { Opening::Refuted } else { Opening::Open }
        };
        (0..openings.sums.len()).map(judge).collect()
    }

    /// An opening move in words, as in `1+2+45`.
    pub fn describe(&self, opening: u32) -> String {
        let played = self.rules.legal(self.rules.start).nth(opening as usize);
        let needs = played.map_or(Bits::EMPTY, |played| played.needs);
        let needed = (0..self.items.len()).filter(|&index| !(needs & Bits::of([index])).is_empty());
        joined(needed.map(|index| self.items[index]), "+")
    }
}
