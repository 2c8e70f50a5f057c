//! The verdict on claimed terms.

mod audited;
#[cfg(feature = "program")]
mod gather;
mod judge;
#[cfg(feature = "program")]
mod proving;
#[cfg(feature = "program")]
mod run;
#[cfg(feature = "program")]
mod second_checker;
mod verdict;

pub use audited::AuditedFile;
#[cfg(feature = "program")]
pub use run::{Request, run};
pub use verdict::{Audit, Status};
