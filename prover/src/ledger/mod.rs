//! The ledger: a tab-separated row for each result, as a record for people. It is never evidence.

mod file;
mod recheck;
mod row;

pub use file::{Change, Ledger};
pub use recheck::{Checker, Verdict};
pub use row::{Row, command_line};
