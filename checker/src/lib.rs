//! Verifies strategy certificates of games, without searching.
//!
//! [`verify`] judges the bytes of one file, and [`check_paths`] judges files and folders, proofs in
//! parts included. `docs/format.md` specifies the file, and the comments cite its sections.
//!
//! All that decides a verdict is in `src/verdict/`; `docs/trust.md` says what to read for each kind
//! of claim. `src/run/` finds files and orders them.
//!
//! The layers are hidden from this documentation. They serve the other gamecert crates and may change.
#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod run;
mod verdict;

#[doc(hidden)]
pub use verdict::{collection, games, kernel, sequences};

pub use run::{Report, check_paths};
pub use verdict::kernel::{Failure, Limits, Winner};
pub use verdict::verified::Verified;
pub use verdict::verify::verify;
