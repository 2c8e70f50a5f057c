//! A row of heaps, played from a table that has a cell for each position.

use super::duel::{Arena, NO_REPLY, Played};
use anyhow::{Context, Result};
use gamecert_check::Limits;
use gamecert_check::games::heaps::Heaps;
use gamecert_check::games::heaps::table::{NO_POSITION, Table};
use gamecert_input::wording::joined;
use serde_json::Value;

pub struct HeapRows {
    pub rules: String,
    pub game: Heaps,
    pub corner: Vec<u32>,
    /// The table that gives the game its moves, if it cites one.
    pub cited: Vec<u32>,
    pub values: Vec<u32>,
}

/// A cell, and whether it is the proof's turn.
type State = (usize, bool);

impl HeapRows {
    /// `None` outside the table.
    pub fn cell(&self, heaps: &[u128]) -> Option<usize> {
        let step = |cell, (&heap, &most): (&u128, &u32)| {
            (heap <= most.into()).then(|| cell * (most as usize + 1) + heap as usize)
        };
        heaps.iter().zip(&self.corner).try_fold(0, step)
    }

    pub fn heaps(&self, mut cell: usize) -> Vec<u32> {
        let mut heaps = self.corner.clone();
        for heap in heaps.iter_mut().rev() {
            let sizes = *heap as usize + 1;
            *heap = (cell % sizes) as u32;
            cell /= sizes;
        }
        heaps
    }

    fn cells_after(&self, cell: usize) -> Result<impl Iterator<Item = usize>> {
        let label = |(earlier, &value)| if value == NO_POSITION { value } else { earlier };
        let labels: Vec<u32> = (0..).zip(&self.values[..cell]).map(label).collect();
        let mut seen = vec![0; cell];
        let table = Table::new(&self.game, &self.corner, &self.cited, &Limits::default())?;
        table.mark_options(&self.heaps(cell), &labels, &mut seen);
        Ok((0..cell).rev().filter(move |&earlier| seen[earlier] != 0))
    }

    fn arrive(&self, at: State) -> Played<State> {
        (joined(self.heaps(at.0), ","), at)
    }
}

impl Arena for HeapRows {
    type State = State;

    fn rules(&self) -> String {
        format!("{} A move names the position that it leaves.", self.rules)
    }

    fn show(&self, &(cell, _): &State) -> String {
        format!("Position: {}", joined(self.heaps(cell), ","))
    }

    fn as_json(&self, &(cell, _): &State) -> Value {
        self.heaps(cell).iter().map(u32::to_string).collect()
    }

    fn options(&self, &(cell, _): &State) -> Result<Vec<Played<State>>> {
        Ok(self.cells_after(cell)?.map(|option| self.arrive((option, true))).collect())
    }

    fn choice(&self, at: &State) -> Result<Option<Played<State>>> {
        let &(cell, true) = at else { return Ok(None) };
        let lost = self.cells_after(cell)?.find(|&option| self.values[option] == 0);
        Ok(Some(self.arrive((lost.context(NO_REPLY)?, false))))
    }
}
