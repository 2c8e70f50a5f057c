//! The solver for a game whose rules are in the checker.

use super::heaps::HeapSolver;
use super::interface::Solver;
use super::searches::Searches;
use crate::engines::allowance::{Error, Result};
use crate::engines::heap_values::HeapValues;
use crate::store::no_limits;
use gamecert_check::games::items::removal::Removal;
use gamecert_check::games::{self, Game};
use gamecert_check::kernel::Setup;
use gamecert_check::kernel::graph::Graph;

/// For a game on items, `octal`, `subtraction` or `digraph`. The setup's start is not looked at.
pub fn built_in(setup: &Setup) -> Result<Box<dyn Solver>> {
    Ok(match games::build(setup)? {
        Game::Sums(rules) => Box::new(Searches::new(setup, rules)),
        Game::Sliding(rules) => Box::new(Searches::new(setup, rules)),
        Game::Removal(layout) => match layout.items.len() {
            0..=64 => Box::new(Searches::new(setup, Removal::<1>::new(&layout))),
            65..=128 => Box::new(Searches::new(setup, Removal::<2>::new(&layout))),
            _ => Box::new(Searches::new(setup, Removal::<4>::new(&layout))),
        },
        Game::Digraph(rules) => {
            Box::new(Searches::new(setup, Graph::new(Box::new(rules), &no_limits())))
        }
        Game::Heaps(heaps) => {
            let only_tables =
                || Error::new(format!("{} has only tables of normal play", setup.game));
            let game = heaps.take_and_break.ok_or_else(only_tables)?;
            let misere = Searches::new(setup, Graph::new(Box::new(game.clone()), &no_limits()));
            let table = HeapValues::new(game);
            Box::new(HeapSolver { subject: setup.into(), table, unproved: None, misere })
        }
    })
}
