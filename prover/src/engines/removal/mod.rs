//! Normal play of every game that removes items: A361457, Node-Kayles, Cram and users' own.
//!
//! The search is that of `values`. What is particular here is the vector code that splits options
//! (`rules/`), the small positions that are solved as graphs (`middlegame.rs`, `endgame/`), a
//! writer that uses all threads and the pair rule (`proof/`), and proofs that cite other files
//! (`lines.rs`, `splitter.rs`, `jobs.rs`).

mod endgame;
mod engine;
mod game;
mod jobs;
mod lines;
mod middlegame;
mod proof;
mod rules;
mod solver;
mod splitter;

pub use engine::RemovalEngine;
pub use jobs::{Jobs, Settled};
