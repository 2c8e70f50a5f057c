//! The solver for octal and subtraction games: one table in normal play, and a search in misère.

use super::interface::{Solver, finite_outcome};
use super::searches::Searches;
use crate::engines::allowance::{Allowance, Error, Result};
use crate::engines::forcing::widening::Outcome;
use crate::engines::heap_values::{HeapValues, PERIOD_LIMIT, Period};
use crate::writer::collection::{Section, Subject};
use gamecert_check::games::heaps::table::BYTES_PER_CELL;
use gamecert_check::kernel::graph::Graph;
use gamecert_input::wording::grouped;

/// Stands for any heap that only a period can answer.
const BEYOND_TABLES: u32 = u32::MAX;

pub struct HeapSolver {
    pub subject: Subject,
    pub table: HeapValues,
    /// The largest heap whose value was used since the last proof.
    pub unproved: Option<u32>,
    pub misere: Searches<Graph>,
}

impl HeapSolver {
    /// The heap as a number, and its value.
    fn value(&mut self, digits: &str, allowance: &Allowance) -> Result<(u32, u32)> {
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(Error::new(format!("a heap is a whole number from 0, not {digits:.40}")));
        }
        let allowance = &allowance.without(self.misere.bytes());
        let heap = digits.parse().unwrap_or(BEYOND_TABLES);
        if u64::from(heap) < (allowance.memory / BYTES_PER_CELL).min(u64::from(BEYOND_TABLES) - 1) {
            self.table.grow(heap, allowance)?;
        }
        if let Some(&value) = self.table.values.get(heap as usize) {
            return Ok((heap, value));
        }
        let period = self.table.find_period(heap.min(PERIOD_LIMIT), allowance)?.ok_or_else(|| {
            let limit = grouped(self.table.values.len() as u64 - 1);
            Error::new(format!(
                "a table up to the heap {digits:.40} is too large, and the heaps up to {limit} show \
                 no period"
            ))
        })?;
        Ok((heap, self.table.values[period.reduce(digits) as usize]))
    }
}

impl Solver for HeapSolver {
    fn grundy(&mut self, start: &[String], allowance: &Allowance) -> Result<u32> {
        let mut largest = self.unproved.unwrap_or(0);
        let mut sum = 0;
        self.table.grow(0, allowance)?;
        for digits in start {
            let (heap, value) = self.value(digits, allowance)?;
            largest = largest.max(heap);
            sum ^= value;
        }
        self.unproved = Some(largest);
        Ok(sum)
    }

    fn wins(&mut self, start: &[String], misere: bool, allowance: &Allowance) -> Result<bool> {
        match misere {
            true => self.misere.wins(start, true, &allowance.without(self.table.bytes())),
            false => Ok(self.grundy(start, allowance)? != 0),
        }
    }

    fn outcome(&mut self, start: &[String], allowance: &Allowance) -> Result<Outcome> {
        self.wins(start, false, allowance).map(finite_outcome)
    }

    fn period(&mut self, limit: u32, allowance: &Allowance) -> Result<Period> {
        let period = self.table.find_period(limit, &allowance.without(self.misere.bytes()))?;
        let period = period.ok_or_else(|| {
            let limit = grouped(limit.into());
            Error::new(format!(
                "the heaps up to {limit} prove no period: raise the limit with --period=LIMIT"
            ))
        })?;
        self.unproved = Some(BEYOND_TABLES);
        Ok(period)
    }

    fn sections(&mut self, allowance: &Allowance) -> Result<Vec<Section>> {
        let mut sections = self.misere.sections(&allowance.without(self.table.bytes()))?;
        if let Some(largest) = self.unproved.take() {
            let (claims, steps) = self.table.prove(largest);
            sections.push(Section::new(&self.subject, claims, steps));
        }
        Ok(sections)
    }

    fn bytes(&self) -> u64 {
        self.table.bytes() + self.misere.bytes()
    }
}
