//! Writes a proof in two passes.
//!
//! First all threads choose replies, each for one position at a time. A position is *claimed* as
//! soon as a reply leads to it, and from then on other replies get it for free. Then one quick walk
//! puts the choices in the checker's order (format §5).

mod chooser;
mod pool;
mod recent_replies;
mod records;
mod small_positions;
mod strategy;

pub use strategy::{Allowance, Strategy};
