//! The verdict on claimed terms.

mod gather;
mod judge;
mod proving;
mod run;
mod verdict;

pub(crate) use proving::{provable, prove_command};
pub use run::{Outcome, Request, run};
pub use verdict::{Audit, Status};
