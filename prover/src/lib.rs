//! One path from a question about a game to a verified file.
//!
//! [`plan`] turns a request into [`Task`]s, and [`Prover`] takes each through search, writing,
//! checking and storing. The search is the work of one of the [`engines`]. [`ledger`] records the
//! results, and [`output`] spells them.
//!
//! Nothing here is trusted: a fault can cost a proof, but the checker decides what is true.
//! This crate serves the `gamecert` program. Its items are not a stable interface.

pub mod answers;
pub mod cluster;
mod cost;
pub mod engines;
pub mod ledger;
pub mod lock;
mod machine;
pub mod output;
pub mod packs;
mod parts;
mod pipeline;
pub mod plan;
pub mod progress;
mod resources;
pub mod rules;
pub mod store;
mod task;
pub mod writer;

pub use pipeline::{Proved, Prover};
pub use resources::Resources;
pub use task::{Question, Task};
