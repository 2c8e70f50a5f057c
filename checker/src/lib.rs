//! Verifies strategy certificates of impartial games, without searching.
//!
//! [`verify`] judges the bytes of one file, and [`check_paths`] judges files and folders, proofs in
//! parts included. `docs/format.md` specifies the file, and the comments cite its sections.
//!
//! To believe a term of A361457, read `reader.rs`, `kernel.rs`, `memory.rs`, `sum_removal.rs` and
//! `verify.rs`.
//!
//! Items hidden from this documentation serve the other gamecert crates and may change.
#![forbid(unsafe_code)]

mod failure;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod kernel;
mod limits;
mod memory;
#[doc(hidden)]
pub mod reader;
mod run;
#[doc(hidden)]
pub mod sequences;
#[doc(hidden)]
pub mod sum_removal;
mod verified;
mod verify;
#[doc(hidden)]
pub mod words;

pub use failure::Failure;
pub use limits::Limits;
pub use run::{Report, check_paths};
pub use verified::{Verified, Winner};
pub use verify::verify;
