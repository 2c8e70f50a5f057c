//! Shows a verified proof: in words, as a game to play, and as a web page.
//!
//! Nothing here is trusted, and nothing searches. `explain` and `play` speak to a [`Strategy`], and
//! `kinds.rs` picks the one for a proof. A new kind of proof gets its own `Strategy`, and a line there.
//!
//! `web/` compiles this crate to WebAssembly, so it may not need the prover or a thread. Python is
//! behind the feature `python`.
//!
//! This crate serves the `gamecert` program, and its interface may change.

pub mod catalogue;
mod duels;
pub mod explain;
pub mod items;
mod kinds;
mod open;
pub mod page;
pub mod play;
#[cfg(feature = "python")]
mod python;
mod shape;
mod shell;
mod size;
mod strategy;
mod subject;
mod verified_files;
mod words;

pub use kinds::strategy;
pub use strategy::{Aim, ProofFiles, Strategy};
pub use subject::{Heading, Request, Subject};
pub use verified_files::{Announce, VerifiedFiles, VerifiedProof};
