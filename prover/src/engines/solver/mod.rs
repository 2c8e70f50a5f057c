//! Many questions about one game: a [`Solver`] answers them one at a time, shares what it finds,
//! and writes the sections of a collection that prove the answers.

mod built_in;
mod heaps;
mod interface;
mod playable;
mod searches;

pub use super::forcing::widening::Outcome;
pub use super::heap_values::{PERIOD_LIMIT, Period};
pub use built_in::built_in;
pub use interface::Solver;
pub use searches::Searches;
