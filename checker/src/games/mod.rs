//! The games other than A361457. No verdict on A361457 rests on this folder.
//!
//! A verdict here rests on this file, `parameters.rs`, one definition and its family:
//!
//! | definitions | family | judged by |
//! |---|---|---|
//! | `item_games.rs` | `removal.rs` with `set.rs`, `symmetry.rs` and for Cram `dominoes.rs`; or `sliding.rs` | the kernel |
//! | `heap_games.rs`, `wythoff_games.rs` | `heaps.rs` | `table.rs` |
//!
//! `terms.rs` turns claims into terms. The comments cite sections of `docs/format-games.md`.

mod dominoes;
mod heap_games;
pub mod heaps;
mod item_games;
mod parameters;
pub mod removal;
pub mod set;
pub mod sliding;
mod statement;
pub mod symmetry;
pub mod table;
pub mod terms;
mod wythoff_games;

use crate::failure::{Failure, Result};
use crate::kernel::{self, Rules};
use crate::limits::Limits;
use crate::reader::Setup;
use crate::verify::{Meaning, Proof};
pub use parameters::MAX_MOVES;
use parameters::Parameters;
use removal::Removal;
pub use terms::SEQUENCES;

/// The revision of every game's rules.
pub const REVISION: u32 = 1;

/// A game by name. Only `name` and `build` bear on a verdict; the rest is for `gamecert games`.
pub struct Definition {
    pub name: &'static str,
    /// The names of the parameters, in the order in which `build` reads them.
    pub parameters: &'static [&'static str],
    pub rules: &'static str,
    pub source: &'static str,
    /// Arguments for `gamecert prove --game NAME`.
    pub example: &'static str,
    build: fn(&mut Parameters) -> Result<Game>,
}

/// Rules with their parameters filled in.
pub enum Game {
    Removal(removal::Layout),
    Sliding(sliding::Sliding),
    Heaps(heaps::Heaps),
}

pub fn definitions() -> impl Iterator<Item = &'static Definition> {
    [item_games::ALL, heap_games::ALL, wythoff_games::ALL].into_iter().flatten()
}

impl Game {
    pub fn new(setup: &Setup) -> Result<Self> {
        let definition = definitions().find(|definition| definition.name == setup.game);
        let unknown = || Failure::unjudged(format!("unknown game \"{:.80}\"", setup.game));
        let definition = definition.ok_or_else(unknown)?;
        if setup.revision != REVISION {
            return Err(Failure::unjudged("this revision of the rules needs a newer checker"));
        }
        let mut parameters = Parameters::new(&setup.parameters);
        let game = (definition.build)(&mut parameters)?;
        parameters.finish()?;
        Ok(game)
    }
}

pub(crate) fn check(proof: Proof, limits: &Limits) -> Result<Meaning> {
    let setup = &proof.0.setup;
    match Game::new(setup)? {
        Game::Heaps(heaps) => table::check(&heaps, proof, limits),
        Game::Sliding(rules) => {
            check_items(&rules, rules.start(setup)?, rules.arcs.len(), proof, limits)
        }
        // The width of a set changes the speed and nothing else.
        Game::Removal(layout) => match layout.items.len() {
            0..=64 => check_removal::<1>(&layout, proof, limits),
            65..=128 => check_removal::<2>(&layout, proof, limits),
            _ => check_removal::<4>(&layout, proof, limits),
        },
    }
}

fn check_removal<const W: usize>(
    layout: &removal::Layout,
    proof: Proof,
    limits: &Limits,
) -> Result<Meaning> {
    let start = set::Set::start(&layout.items, &proof.0.setup)?;
    check_items(&Removal::<W>::new(layout), start, layout.moves.len(), proof, limits)
}

fn check_items<R: Rules>(
    rules: &R,
    start: R::Position,
    all_moves: usize,
    proof: Proof,
    limits: &Limits,
) -> Result<Meaning> {
    let header = proof.0;
    // These rules look through all their moves for each list, which the kernel cannot count.
    let lists = header.positions.saturating_add(header.replies);
    limits.allow_work(lists.saturating_mul(all_moves as u64))?;
    kernel::check(rules, start, proof, limits, |_, _| ())?;
    let facts = terms::of_start(header);
    let statement = statement::of_items(rules, start, header, &facts);
    Ok(Meaning { statement, facts, table: Vec::new() })
}
