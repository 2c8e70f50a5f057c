//! Grundy values in the order of a table's body (format-games §2.2), and the one loop that finds them.

use crate::engines::Session;
use crate::writer::collection::Steps;
use anyhow::{Result, ensure};
use gamecert_check::games::heaps::table::{BYTES_PER_CELL, NO_POSITION};
use gamecert_input::wording::grouped;

#[derive(Default)]
pub struct Table {
    pub values: Vec<u32>,
    /// `seen[v]` is the last cell with an option of value v. It is longer than any XOR of values.
    seen: Vec<u32>,
}

impl Table {
    /// Fills the table up to so many `cells`. `mark` gets the values so far, and sets `seen[v]` to
    /// their number for the value v of each option of the next cell. It may return that cell's
    /// value instead.
    pub fn fill(
        &mut self,
        cells: u64,
        session: &Session,
        mut mark: impl FnMut(&[u32], &mut [u32]) -> Option<u32>,
    ) -> Result<()> {
        Self::require_room(cells, session)?;
        let Self { values, seen } = self;
        seen.resize(seen.len().max(2), NO_POSITION);
        for cell in values.len() as u32..cells as u32 {
            let given = mark(values, seen);
            let value =
                given.unwrap_or_else(|| seen.iter().take_while(|&&by| by == cell).count() as u32);
            if value != NO_POSITION && value as usize + 1 >= seen.len() {
                seen.resize((value as usize + 1).next_power_of_two() + 1, NO_POSITION);
            }
            values.push(value);
            if cell % 1024 == 1023 {
                session.monitor.stage(format!(
                    "{} of {} positions",
                    grouped(cell.into()),
                    grouped(cells)
                ));
            }
        }
        Ok(())
    }

    /// The checker's reckoning also covers the search for a period.
    pub fn require_room(cells: u64, session: &Session) -> Result<()> {
        let needed = cells.saturating_mul(BYTES_PER_CELL);
        ensure!(
            needed <= session.resources.memory,
            "a table of {} positions needs {}M of memory: raise --memory",
            grouped(cells),
            needed.div_ceil(1 << 20)
        );
        ensure!(cells < u64::from(NO_POSITION), "a table has fewer than 2^32 positions");
        Ok(())
    }

    pub fn truncate(&mut self, cells: usize) {
        self.values.truncate(cells);
        self.seen.fill(NO_POSITION);
    }

    pub fn bytes(&self) -> u64 {
        self.values.len() as u64 * BYTES_PER_CELL
    }

    /// The body that lists the first `cells`. Where a move `splits` a heap, an option's value can
    /// exceed every value so far, and the format leaves room for that.
    pub fn steps(&self, cells: u64, splits: bool) -> Steps {
        let mut steps = Steps { positions: cells, ..Steps::default() };
        let mut greatest = 1;
        for &value in &self.values[..cells as usize] {
            let value = if value == NO_POSITION { 0 } else { value as usize };
            steps.body.choose(value, greatest + 1);
            greatest =
                greatest.max(if splits { (value + 1).next_power_of_two() } else { value + 1 });
        }
        steps
    }
}

/// `mark` for an octal or subtraction game, whose `moves` are rising amounts with their digits.
pub fn mark_single_heap(moves: &[(u32, u8)], values: &[u32], seen: &mut [u32]) {
    let heap = values.len();
    for &(amount, digit) in moves {
        let Some(rest) = heap.checked_sub(amount as usize) else { break };
        // The bits of a digit allow leaving no heap, one, and two.
        if digit & if rest == 0 { 1 } else { 2 } != 0 {
            seen[values[rest] as usize] = heap as u32;
        }
        if digit & 4 != 0 && rest >= 2 {
            for (smaller, larger) in values[1..=rest / 2].iter().zip(values[..rest].iter().rev()) {
                seen[(smaller ^ larger) as usize] = heap as u32;
            }
        }
    }
}
