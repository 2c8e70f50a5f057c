//! The games in which a move takes tokens from heaps, and their tables (§2).

mod moves;
pub mod period;
pub mod table;
mod take_and_break;

pub use moves::{Heaps, MAX_HEAPS, Options, advance};
pub use take_and_break::TakeAndBreak;
