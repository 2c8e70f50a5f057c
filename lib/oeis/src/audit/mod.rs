//! The verdict on claimed terms.

#[cfg(feature = "program")]
mod gather;
mod judge;
mod outcome;
#[cfg(feature = "program")]
mod proving;
#[cfg(feature = "program")]
mod run;
#[cfg(feature = "program")]
mod second_checker;
mod verdict;

pub use outcome::Outcome;
#[cfg(feature = "program")]
pub use run::{Request, run};
pub use verdict::{Audit, Status};
