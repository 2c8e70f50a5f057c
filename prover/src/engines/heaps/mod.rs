//! The engine for games on heaps. Nothing is searched: every move makes a heap smaller, so one pass
//! over a table gives each position the least value that none of its options has.
//!
//! Most of these games fill one box for one question. Octal and subtraction games have a table of
//! single heaps, which grows with the questions until it shows a period. Their misère play has no
//! table as its proof, and goes to a search.

mod engine;
mod period;
mod table;

pub use engine::{HeapEngine, Periods};
pub use period::{PERIOD_LIMIT, Period};
