//! Which verified claims are terms of OEIS sequences (format §4, format-games §5).

mod known;
mod sequence;
mod settled;

pub use known::{A361457, all, find};
pub use sequence::{Fact, Origin, Sequence, Shape};
pub use settled::Settled;
