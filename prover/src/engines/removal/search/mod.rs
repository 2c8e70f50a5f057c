//! Asks "has this part the value n?" and works out no more than the answer needs.
//!
//! A part has not the value n if one option has, so most questions end at the first good option.
//! Only the smaller parts of a sum need their exact values. This is the method of Lemoine and
//! Viennot, "Nimbers are inevitable" (2012).

mod ask;
mod knowledge;
mod middlegame;
mod shared;
mod table;
mod team;
mod worker;

pub use ask::{Frame, frames};
pub use shared::{Counters, Shared};
pub use team::{Team, on_threads};
pub use worker::{Interrupt, Worker};
