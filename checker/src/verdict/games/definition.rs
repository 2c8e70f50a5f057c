//! What defines a game, and the one dispatch on its kind.

use super::digraph::Digraph;
use super::heaps::Heaps;
use super::items::ItemRules;
use super::items::removal::{Layout, Removal};
use super::items::sliding::Sliding;
use super::items::sum_removal::SumRemoval;
use super::parameters::Parameters;
use crate::verdict::kernel::Result;
use crate::verdict::kernel::graph::Source;

/// A game by name.
pub struct Definition {
    pub name: &'static str,
    /// It rises when the moves, their order, the splitting or the normal forms change.
    pub revision: u32,
    /// The names of the parameters, in the order in which `build` reads them.
    pub parameters: &'static [&'static str],
    pub(super) build: fn(&mut Parameters) -> Result<Game>,
}

/// Rules with their parameters filled in.
pub enum Game {
    Sums(SumRemoval),
    Removal(Layout),
    Sliding(Sliding),
    Heaps(Heaps),
    Digraph(Digraph),
}

/// Something to do with a game on items, whatever the type of its rules.
pub trait WithRules {
    type Output;
    fn run<R: ItemRules>(self, rules: &R) -> Self::Output;
}

impl Game {
    /// `None` if this is no game on items.
    pub fn with_rules<T: WithRules>(&self, task: T) -> Option<T::Output> {
        Some(match self {
            Game::Sums(rules) => task.run(rules),
            Game::Sliding(rules) => task.run(rules),
            // The width of a set changes the speed and nothing else.
            Game::Removal(layout) => match layout.items.len() {
                0..=64 => task.run(&Removal::<1>::new(layout)),
                65..=128 => task.run(&Removal::<2>::new(layout)),
                _ => task.run(&Removal::<4>::new(layout)),
            },
            Game::Heaps(_) | Game::Digraph(_) => return None,
        })
    }

    /// `None` if this is no game of parts.
    pub fn source(&self) -> Option<Box<dyn Source>> {
        match self {
            Game::Heaps(heaps) => Some(Box::new(heaps.take_and_break.clone()?)),
            Game::Digraph(digraph) => Some(Box::new(digraph.clone())),
            Game::Sums(_) | Game::Removal(_) | Game::Sliding(_) => None,
        }
    }
}

impl Heaps {
    /// Ends a definition's `build`.
    pub(super) fn done(self) -> Result<Game> {
        Ok(Game::Heaps(self))
    }
}
