//! Searches for "this side can force that goal", and the one writer of their proofs.
//!
//! | question | search |
//! |---|---|
//! | a misère win | `misere.rs`, by `alpha_beta.rs` |
//! | a score, or whether a side can force an end | `scores.rs`, by `alpha_beta.rs` |
//! | a win, a loss or a draw | `widening.rs`, on `explored.rs` and with `closure.rs` |
//!
//! None of them recurses.

mod alpha_beta;
mod closure;
mod explored;
pub mod misere;
mod proof;
pub mod scores;
pub mod widening;
