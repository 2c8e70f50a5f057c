//! Claims about the position after a line of play, from which proofs in parts are made.

use super::rules::{Options, Rules};
use crate::engines::bits::Bits;
use crate::engines::items::Items;
use crate::engines::runtime::{Error, InstructionSet};
use crate::engines::values::Sums;
use crate::writer::Claim;
use foldhash::{HashMap, HashSet};
use gamecert_check::kernel::{self, Header, Setup};

/// The claim that the position after `line` has Grundy value `value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub line: Vec<u32>,
    pub value: u32,
}

/// What the checker remembers of a part. It is equal for parts that can stand in for each other.
pub type Key = (Bits<4>, u32);

/// The key of the claim that a sum has this value, if it has exactly one component.
fn key_of(options: &Options<4>, index: usize, value: u32) -> Option<Key> {
    let sum = &options.sums[index];
    (!sum.last.is_empty() && options.others(sum).is_empty())
        .then_some((sum.last, value ^ sum.known))
}

/// What some files say about an opening move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Wins,
    Refuted,
    Open,
}

/// The lines of play from one start.
pub struct Lines {
    setup: Setup,
    pub start: Bits<4>,
    rules: Rules<4>,
}

impl Lines {
    pub fn new(setup: &Setup, items: &Items, start: Bits<4>) -> Self {
        let named = items.single(setup, start, Claim::of(&[], None)).start;
        let setup = Setup { start: named, ..setup.clone() };
        Self { setup, start, rules: Rules::new(items, InstructionSet::fastest()) }
    }

    /// The position after a line of play.
    pub fn after(&self, line: &[u32]) -> Result<Bits<4>, Error> {
        let play = |left, &index| Some(left - self.rules.legal(left).nth(index as usize)?.removes);
        line.iter().try_fold(self.start, play).ok_or(Error::Contradiction)
    }

    /// Claims with the `wanted` keys, as far as one or two more moves after `line` reach them.
    pub fn parts_after(&self, line: &[u32], wanted: &[Key]) -> Result<Vec<Part>, Error> {
        let mut lines = HashMap::from_iter(wanted.iter().map(|&(component, _)| (component, None)));
        let mut note = |options: &Options<4>, before: &[u32]| {
            for index in 0..options.sums.len() {
                let Some((component, known)) = key_of(options, index, 0) else { continue };
                if let Some(found @ None) = lines.get_mut(&component) {
                    *found = Some(([line, before, &[index as u32]].concat(), known));
                }
            }
        };
        let options = Options::of(&self.rules, self.after(line)?);
        note(&options, &[]);
        for (index, played) in (0..).zip(options.moves.iter()) {
            note(&Options::of(&self.rules, options.position - played.removes), &[index]);
        }
        let part = |(component, value): &Key| {
            lines[component].clone().map(|(line, known)| Part { line, value: value ^ known })
        };
        Ok(wanted.iter().filter_map(part).collect())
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

    /// `None` if the part cannot be assumed.
    pub fn key(&self, part: &Part) -> Option<Key> {
        key_of(&Options::whole(&self.rules, self.after(&part.line).ok()?), 0, part.value)
    }

    /// The indices of the opening moves, cheapest first.
    pub fn openings(&self) -> Vec<u32> {
        let sums = Options::of(&self.rules, self.start).sums;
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
        let openings = Options::of(&self.rules, self.start);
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

    /// The items that an opening move needs, if there is such a move.
    pub fn needs_of(&self, opening: u32) -> Option<Bits<4>> {
        Some(self.rules.legal(self.start).nth(opening as usize)?.needs)
    }
}
