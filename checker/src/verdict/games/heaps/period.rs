//! The periodicity theorem of Guy and Smith (format-collections §4).

use super::take_and_break::TakeAndBreak;
use crate::verdict::kernel::{Result, require, within};

/// The largest heap that must be in the table for the period to follow.
pub fn last_heap(game: &TakeAndBreak, from: u32, period: u32) -> Result<u32> {
    require(period > 0, "a period must be at least 1")?;
    let end = 2 * u64::from(from.max(1)) + u64::from(period) + u64::from(game.largest_amount());
    let last = end + u64::from(period) - 1;
    within(last, u32::MAX.into(), "positions in a table")?;
    Ok(last as u32)
}

/// `values` are those of the heaps from 0 to `last_heap`.
pub fn check(values: &[u32], from: u32, period: u32) -> Result<()> {
    let window = &values[from as usize..];
    let repeats = window.iter().zip(&window[period as usize..]).all(|(one, later)| one == later);
    require(repeats, "the values do not repeat with this period")
}
