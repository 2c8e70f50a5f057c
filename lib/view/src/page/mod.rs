//! What the scripts in `page/` are told of certificates, by `gamecert report` and in a browser.
//!
//! The scripts draw both pages from the same two records of each file: what it `Claimed`, which
//! anyone can read from its header, and the checker's `Verdict`.

mod claimed;
mod report;
mod verdict;
mod written_board;
mod written_turns;

pub use claimed::{Claimed, hex, sequences};
pub use report::report;
pub use verdict::Verdict;
pub use written_turns::{Introduction, Turn};
