//! Engines search, and write the bytes of a proof. All else is the pipeline's work.
//!
//! A new engine implements [`Engine`] and gets a line in `choice.rs`.

pub mod allowance;
pub mod answers;
mod bits;
mod by_rules;
mod choice;
mod collected;
pub mod engine;
mod forcing;
mod general;
mod guide;
mod heap_values;
mod interface;
mod items;
mod line;
pub mod nimbers;
pub mod removal;
mod runtime;
pub mod solver;
mod tables;
mod values;

pub use by_rules::{for_function, for_game, hints_in};
pub use choice::choose;
pub use engine::{Costs, Entry, Hint, Hints};
pub use interface::{Disk, Engine, Session, Written};
pub use items::Items;
pub use removal::searched_task;
pub use runtime::{Error, InstructionSet, Searched, checkers_for, found_so_far, searched};
