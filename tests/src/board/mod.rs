//! Boards, written a second time from format-boards.md: their rules, what is true of them, a forger
//! of their proofs, random ones, and the published vectors.

mod forger;
mod naive;
pub mod random;
mod truth;
pub mod vectors;

pub use forger::{forge, forge_after};
pub use naive::{Naive, Part, Stop, step};
pub use truth::{is_true, value_of};
