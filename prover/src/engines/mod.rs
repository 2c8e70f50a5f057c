//! Engines answer questions about a game, and write the sections that prove the answers. All else is
//! the pipeline's work.
//!
//! A new engine implements [`Engine`] and gets a line in `choice.rs` or `by_rules.rs`.

mod bits;
mod by_rules;
mod choice;
pub mod engine;
mod general;
pub mod heaps;
mod items;
pub mod removal;
mod runtime;
mod values;

pub use by_rules::{for_function, for_game, hints_in};
pub use choice::choose;
pub use engine::{Costs, Engine, Entry, Hint, Hints, Session};
pub use items::Items;
pub(crate) use runtime::on_threads;
pub use runtime::{Error, InstructionSet, Searched, found_so_far, searched};
