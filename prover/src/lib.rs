//! The search engine for A361457, and the certificate writer.
//!
//! Nothing here is trusted: a fault can cost a proof, but the checker decides what is true.
//! This crate serves the `gamecert` program. Its items are not a stable interface.

mod buckets;
mod engine;
mod game;
mod journal;
mod lanes;
pub mod lines;
pub mod machine;
mod options;
mod order;
mod proof;
mod proved;
mod search;
mod table;
mod team;
mod word;
pub mod writer;

pub use engine::{Engine, Error, Progress, Settings};
pub use journal::Journal;
pub use lanes::InstructionSet;
pub use options::bytes_per_thread;

pub const MAX_K: u32 = 128;
