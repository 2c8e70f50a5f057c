//! The file's bytes and the rules of proof. Nothing here knows a game.
//!
//! The kernel takes positions and moves from the rules and only choices from the file. It follows
//! each choice once and never tries another.

mod choices;
mod failure;
pub mod force;
pub mod graph;
mod header;
mod limits;
mod memory;
pub mod reader;
mod rules;
pub mod value;

pub use choices::Choices;
pub use failure::{Cause, Failure, Result, require};
pub use header::{Claim, Claims, Digest, Header, Section, Setup, Start, Winner};
pub use limits::{Limits, Tally, on_deep_stack, within};
pub use rules::{Rules, line_in_words};
