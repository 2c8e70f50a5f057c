//! The ledger: a tab-separated row for each result, as a record for people. It is never evidence.

mod file;
mod recheck;
mod row;
mod sequence;

pub use file::Ledger;
pub use recheck::{Checker, Verdict};
pub use row::{Row, command_line};
pub use sequence::SequenceLedger;
