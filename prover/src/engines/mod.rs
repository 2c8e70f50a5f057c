//! Engines search, and write the bytes of a proof. All else is the pipeline's work.
//!
//! A new engine implements [`Engine`] and gets a line in `choice.rs`.

pub mod allowance;
pub mod answers;
mod choice;
mod collected;
pub mod engine;
mod forcing;
mod guide;
mod heap_values;
mod interface;
mod line;
pub mod nimbers;
pub mod removal;
pub mod solver;
mod tables;

pub use choice::choose;
pub use interface::{Disk, Engine, Hint, Session, Written};
pub use removal::{found_so_far, searched_task};
