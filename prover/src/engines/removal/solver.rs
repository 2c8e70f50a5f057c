//! The search and the writer of one game, whatever the width of its sets.

use super::game::{Removal, worth};
use super::lines::Key;
use super::proof::{Allowance, Strategy};
use super::rules::{Options, Rules};
use crate::engines::bits::Bits;
use crate::engines::engine::{Entry, Hint};
use crate::engines::items::Items;
use crate::engines::runtime::{Ask, Error, InstructionSet, Runtime, Worker};
use crate::engines::values::{Knowledge, Search};
use crate::writer::collection::Steps;
use std::collections::BTreeSet;

/// That a position has this value, or with `None` that it is won.
pub type Goal = (Bits<4>, Option<u32>);

pub trait Solver: Send + Sync {
    /// One thread's search for the value of each position, or else for whether it is won.
    fn asker<'a>(&'a self, positions: &'a [Bits<4>], wants_values: bool) -> Box<Ask<'a>>;

    fn entry_for(&self, hint: Hint) -> Option<Entry>;

    /// The proof of true goals, which takes the `assumed` components as proved.
    fn steps(
        &self,
        runtime: &Runtime,
        goals: &[Goal],
        assumed: &[Key],
        allowance: Allowance,
    ) -> Result<Steps, Error>;

    /// What a true goal rests on after a win's move, or else after one round of play: indices into
    /// the `ready` components, which it picks if it can, and new ones.
    fn split(
        &self,
        runtime: &Runtime,
        goal: Goal,
        ready: &[Key],
    ) -> Result<(BTreeSet<usize>, Vec<Key>), Error>;
}

pub fn solver(items: &Items, instructions: InstructionSet) -> Box<dyn Solver> {
    match items.layout.items.len() {
        0..=64 => Box::new(Rules::<1>::new(items, instructions)),
        65..=128 => Box::new(Rules::<2>::new(items, instructions)),
        _ => Box::new(Rules::<4>::new(items, instructions)),
    }
}

impl<const W: usize> Solver for Rules<W> {
    fn asker<'a>(&'a self, positions: &'a [Bits<4>], wants_values: bool) -> Box<Ask<'a>> {
        let mut search = Search::new(Removal::new(self));
        Box::new(move |worker, index| {
            let root = Options::whole(self, positions[index].resized());
            Ok(match wants_values {
                true => search.value(worker, &root, 0)?.into(),
                false => (!search.has_value(worker, &root, 0, 0)?).into(),
            })
        })
    }

    fn entry_for(&self, Hint { items, value }: Hint) -> Option<Entry> {
        let component = Bits(items).resized();
        let moves = self.legal(component).count();
        let knowledge = Knowledge::exact(value);
        let entry = Worker::entry(component.key(), knowledge.0, worth(knowledge, moves));
        (value as usize <= moves).then_some(entry)
    }

    fn steps(
        &self,
        runtime: &Runtime,
        goals: &[Goal],
        assumed: &[Key],
        allowance: Allowance,
    ) -> Result<Steps, Error> {
        let mut steps = Strategy::new(runtime, self, goals, assumed, allowance)?.finish()?;
        // The opening of a win is no reply.
        steps.replies -= goals.iter().filter(|(_, value)| value.is_none()).count() as u64;
        Ok(steps)
    }

    fn split(
        &self,
        runtime: &Runtime,
        goal: Goal,
        ready: &[Key],
    ) -> Result<(BTreeSet<usize>, Vec<Key>), Error> {
        let allowance = Allowance::new(1, u64::MAX);
        Strategy::new(runtime, self, &[goal], ready, allowance)?.next_positions(goal.1.is_none())
    }
}
