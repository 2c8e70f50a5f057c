//! Walks a proof of Grundy values (format §5, and format-collections §3).

use super::draft::{Claim, Draft, Mark, Stop, Walk};
use super::lemmas::lemmas;
use crate::engines::general::game::Family;
use crate::engines::general::options::{Component, Options};
use crate::engines::general::player::Player;
use crate::engines::runtime::{Error, Worker, deeper};
use crate::engines::values::{Knowledge, Search};
use crate::writer::collection::Section;
use foldhash::HashSet;

pub fn prove_values(
    search: &mut Search<Player>,
    mut worker: Worker,
    draft: Draft,
    claims: Vec<Claim>,
    wants_lemmas: bool,
) -> Result<Vec<Section>, Error> {
    let skips_proved = search.game.family != Family::Items;
    let lemmas = match skips_proved && wants_lemmas {
        true => lemmas(&mut search.game, &mut worker, &claims, draft.most_positions())?,
        false => Vec::new(),
    };
    let claimed = HashSet::from_iter(lemmas.iter().map(|lemma| (&lemma.start, lemma.value)));
    let others = claims.into_iter().filter(|claim| !claimed.contains(&(&claim.start, claim.value)));
    let others = Vec::from_iter(others);
    let mut walk = ValueWalk { search, worker, skips_proved, spare_frames: Vec::new() };
    draft.prove(&mut walk, lemmas.into_iter().chain(others))
}

struct ValueWalk<'a, 'w> {
    search: &'a mut Search<Player>,
    worker: Worker<'w>,
    /// Whether the checker reads no reply to an option whose components are all proved.
    skips_proved: bool,
    spare_frames: Vec<Frame>,
}

#[derive(Default)]
struct Frame {
    options: Options,
    replies: Options,
    answered: Vec<bool>,
    /// The options that are known to have lower values: each value, and the index.
    lower: Vec<(u32, usize)>,
}

impl Walk for ValueWalk<'_, '_> {
    fn player(&mut self) -> &mut Player {
        &mut self.search.game
    }

    fn claim(
        &mut self,
        draft: &mut Draft,
        start: &Options,
        value: Option<u32>,
    ) -> Result<(), Stop> {
        if let Some(value) = value {
            return self.position(draft, start, 0, value);
        }
        let mut options = Options::default();
        self.search.game.list(start.position(0), &mut options)?;
        let opening = match self.cheapest_known(draft, &options, 0) {
            Some((_, index)) => index,
            None => self.search_for(&options, 0)?.ok_or(Error::Contradiction)?,
        };
        draft.choose(opening, options.count());
        self.position(draft, &options, opening, 0)
    }
}

impl ValueWalk<'_, '_> {
    /// Proves that one of the positions has this value.
    fn position(
        &mut self,
        draft: &mut Draft,
        list: &Options,
        index: usize,
        value: u32,
    ) -> Result<(), Stop> {
        let mut missing = value;
        let components = list.components(index);
        for (place, &component) in components.iter().enumerate() {
            if let Mark::Proved(proved) = draft.marks.get(component.key) {
                missing ^= u32::from(proved);
                continue;
            }
            let is_last = place + 1 == components.len();
            let value = match is_last {
                true => missing,
                false => self.search.component_value(&mut self.worker, list, component)?,
            };
            let mut frame = self.spare_frames.pop().unwrap_or_default();
            deeper(draft.depth(), &mut || {
                self.component(draft, &mut frame, list, component, value, is_last)
            })?;
            self.spare_frames.push(frame);
            missing ^= value;
        }
        if missing == 0 { Ok(()) } else { Err(Error::Contradiction.into()) }
    }

    fn component(
        &mut self,
        draft: &mut Draft,
        frame: &mut Frame,
        list: &Options,
        component: Component,
        value: u32,
        is_last: bool,
    ) -> Result<(), Stop> {
        let words = list.words_of(component);
        self.worker.count_written()?;
        self.search.game.list(words, &mut frame.options)?;
        let moves = frame.options.count();
        if value as usize > moves {
            return Err(Error::Contradiction.into());
        } else if !is_last {
            draft.choose(value as usize, moves + 1);
        }
        draft.open(&*self.search.game.game, component.key, words, value)?;
        self.prefetch(draft, &frame.options);
        frame.answered.clear();
        frame.answered.resize(moves, false);
        self.show_lower_values(draft, frame, value)?;
        for index in 0..moves {
            let is_skipped =
                self.skips_proved && proved_value(draft, &frame.options, index).is_some();
            if !is_skipped && !frame.answered[index] {
                self.answer(draft, frame, words, index, value)?;
            }
        }
        draft.close(words, value);
        Ok(())
    }

    /// Every lower value is the value of an option.
    fn show_lower_values(
        &mut self,
        draft: &mut Draft,
        frame: &mut Frame,
        value: u32,
    ) -> Result<(), Stop> {
        let Frame { options, answered, lower, .. } = frame;
        lower.clear();
        for index in (0..options.count()).filter(|_| value > 0) {
            let known = self.known(draft, options, index).filter(|&(own, _)| own < value);
            lower.extend(known.map(|(own, _)| (own, index)));
        }
        lower.sort_unstable();
        let mut rest = &lower[..];
        for wanted in 0..value {
            let candidates;
            (candidates, rest) = rest.split_at(rest.partition_point(|&(own, _)| own == wanted));
            let cost =
                |&(_, index): &(u32, usize)| Some((self.known(draft, options, index)?.1, index));
            let index = match candidates.iter().filter_map(cost).min() {
                Some((_, index)) => index,
                None => self.search_for(options, wanted)?.ok_or(Error::Contradiction)?,
            };
            draft.reply(index, options.count());
            self.position(draft, options, index, wanted)?;
            answered[index] = true;
        }
        Ok(())
    }

    /// An option has not the value: it has a lower one, or a move to this one.
    fn answer(
        &mut self,
        draft: &mut Draft,
        Frame { options, replies, answered, .. }: &mut Frame,
        component: &[u64],
        index: usize,
        value: u32,
    ) -> Result<(), Stop> {
        self.search.game.list(options.position(index), replies)?;
        let count = replies.count() + value as usize;
        let lower = (value > 0).then(|| self.known(draft, options, index)).flatten();
        let lower = lower.filter(|&(own, _)| own < value);
        let reply = match (self.cheapest_known(draft, replies, value), lower) {
            (Some((cost, _)), Some((_, own_cost))) if own_cost < cost => None,
            (Some((_, reply)), _) => Some(reply),
            (None, Some(_)) => None,
            (None, None) => self.search_for(replies, value)?,
        };
        let Some(reply) = reply else {
            let lower = match lower {
                Some((lower, _)) => lower,
                None => self.search.value(&mut self.worker, options, index)?,
            };
            if lower >= value {
                return Err(Error::Contradiction.into());
            }
            draft.reply(replies.count() + lower as usize, count);
            return self.position(draft, options, index, lower);
        };
        draft.reply(reply, count);
        let label = replies.labels[reply];
        if self.search.game.game.commute(component, options.labels[index], label)
            && let Some(partner) = options.labels.iter().position(|&own| own == label)
        {
            answered[partner] = true;
        }
        self.position(draft, replies, reply, value)
    }

    /// The cost and index of the cheapest position that is known to have this value.
    fn cheapest_known(&self, draft: &Draft, list: &Options, value: u32) -> Option<(u32, usize)> {
        self.prefetch(draft, list);
        if let Some(free) =
            (0..list.count()).find(|&at| proved_value(draft, list, at) == Some(value))
        {
            return Some((0, free));
        }
        let cost = |index| {
            let (own, cost) = self.known(draft, list, index)?;
            (own == value).then_some((cost, index))
        };
        (0..list.count()).filter_map(cost).min()
    }

    /// The value of a position if the search has found it, and the rank of what is left to prove.
    /// One that rests on an open position is of no use.
    #[inline(always)]
    fn known(&self, draft: &Draft, list: &Options, index: usize) -> Option<(u32, u32)> {
        list.components(index).iter().try_fold((0, 0), |(value, cost), component| {
            let data = match draft.marks.get(component.key) {
                Mark::Proved(proved) => return Some((value ^ u32::from(proved), cost)),
                Mark::Open => return None,
                Mark::New => self.worker.table().get(component.key),
            };
            Some((
                value ^ Knowledge::of(data).value()?,
                cost.max(self.search.game.rank_of(component.key, data)),
            ))
        })
    }

    /// Searches for a position with this value, which the table has forgotten.
    #[cold]
    fn search_for(&mut self, list: &Options, value: u32) -> Result<Option<usize>, Stop> {
        let mut indices = Vec::from_iter(0..list.count());
        indices.sort_by_cached_key(|&index| self.search.game.cost(list, index, 0));
        for index in indices {
            if self.search.has_value(&mut self.worker, list, index, value)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn prefetch(&self, draft: &Draft, list: &Options) {
        for sum in &list.sums {
            draft.marks.prefetch(sum.last.key);
            self.worker.table().prefetch(sum.last.key);
        }
    }
}

/// The value of a position whose components the checker will all have proved by now.
#[inline(always)]
fn proved_value(draft: &Draft, list: &Options, index: usize) -> Option<u32> {
    list.components(index).iter().try_fold(0, |value, component| {
        match draft.marks.get(component.key) {
            Mark::Proved(proved) => Some(value ^ u32::from(proved)),
            _ => None,
        }
    })
}
