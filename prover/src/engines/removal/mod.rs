//! The engine for every game that removes items: A361457, Node-Kayles, Cram and users' own.
//!
//! `docs/proving.md` says which file does what.

mod bits;
mod buckets;
mod endgame;
mod engine;
mod error;
mod instructions;
mod journal;
mod lanes;
mod lines;
mod memory_plan;
mod openings;
mod proof;
mod rules;
mod search;
mod search_run;
mod solver;
mod splitter;
mod unfinished;

pub use engine::RemovalSearch;
pub use error::Error;
pub use instructions::InstructionSet;
pub use lines::Part;
pub use openings::{Merge, OpeningJob, Outcome};
pub use proof::Allowance;
pub use rules::Description;
pub use solver::{Settings, Solver, solver};
pub use unfinished::{found_so_far, searched_task};
