//! The engine for the winners of A361457, with its own move generator.
//!
//! `docs/proving.md` says which file does what.

mod buckets;
mod game;
mod journal;
mod lanes;
mod lines;
mod memory_plan;
mod openings;
mod options;
mod order;
mod proof;
mod proved;
mod search;
mod search_run;
mod shared;
mod solver;
mod splitter;
mod team;
mod transpositions;
mod unfinished;
mod winner;
mod word;

pub use lanes::InstructionSet;
pub use lines::{Lines, Opening, Part};
pub use openings::{Merge, OpeningJob, Outcome};
pub use shared::Error;
pub use solver::{MAX_K, Settings, Solver};
pub use unfinished::{found_so_far, searched_task};
pub use winner::{WinnerSearch, k_of};
