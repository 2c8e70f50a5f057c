//! The values of single heaps in an octal or subtraction game: a table that grows, and its period.

use super::allowance::{Allowance, Result};
use crate::writer::collection::{Claims, Steps};
use gamecert_check::games::heaps::TakeAndBreak;
use gamecert_check::games::heaps::table::BYTES_PER_CELL;
use gamecert_input::wording::grouped;

/// How far a period is sought, unless the user says.
pub const PERIOD_LIMIT: u32 = 100_000;

const WORK_BETWEEN_REPORTS: u64 = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub from: u32,
    pub length: u32,
}

impl Period {
    /// The least heap that the period equates with this one, which is given by its decimal digits.
    pub fn reduce(self, digits: &str) -> u32 {
        if let Some(early) = digits.parse().ok().filter(|&heap| heap < self.from) {
            return early;
        }
        let length = u64::from(self.length);
        let rest =
            digits.bytes().fold(0, |rest, digit| (10 * rest + u64::from(digit - b'0')) % length);
        self.from + ((rest + length - u64::from(self.from) % length) % length) as u32
    }
}

pub struct HeapValues {
    game: TakeAndBreak,
    pub values: Vec<u32>,
    /// Once it is found, the table grows no more.
    period: Option<Period>,
    /// `seen[v]` is the last heap with an option of value v. No XOR of values is beyond it.
    seen: Vec<u32>,
    /// The size of the table at which to look for a period again.
    next_look: usize,
    unreported_work: u64,
}

impl HeapValues {
    pub fn new(game: TakeAndBreak) -> Self {
        let seen = vec![u32::MAX];
        Self { game, values: Vec::new(), period: None, seen, next_look: 16, unreported_work: 0 }
    }

    /// Grows the table until it holds this heap or shows a period.
    pub fn grow(&mut self, last: u32, allowance: &Allowance) -> Result<()> {
        while self.values.len() <= last as usize && self.period.is_none() {
            allowance.allow(self.bytes() + BYTES_PER_CELL)?;
            self.push_value();
            if self.values.len() == self.next_look {
                self.next_look += self.next_look / 4;
                self.look_for_period();
            }
            if self.unreported_work > WORK_BETWEEN_REPORTS {
                self.unreported_work = 0;
                let done = grouped(self.values.len() as u64);
                (allowance.progress)(format!("{done} of {} heaps", grouped(last.into())));
            }
        }
        Ok(())
    }

    /// The least period, if the heaps up to `limit` or those in the table prove one.
    pub fn find_period(&mut self, limit: u32, allowance: &Allowance) -> Result<Option<Period>> {
        self.grow(limit, allowance)?;
        if self.period.is_none() {
            self.look_for_period();
        }
        Ok(self.period)
    }

    fn look_for_period(&mut self) {
        let cells = self.values.len();
        let repeats = repeats_at_end(&self.values);
        let mut periods = (1..cells).map(|length| Period {
            from: (cells - length) as u32 - repeats[length],
            length: length as u32,
        });
        self.period = periods.find(|&period| self.cells_for(period) <= cells as u64);
    }

    /// The size of the table that the periodicity theorem needs.
    fn cells_for(&self, Period { from, length }: Period) -> u64 {
        2 * (u64::from(from.max(1)) + u64::from(length)) + u64::from(self.game.largest_amount())
    }

    /// Proves the values up to this heap, which the table has grown for: by the period if that is
    /// shorter.
    pub fn prove(&self, last: u32) -> (Claims, Steps) {
        match self.period.filter(|&period| self.cells_for(period) <= last.into()) {
            Some(period @ Period { from, length }) => {
                (Claims::Period { from, period: length }, self.listing(self.cells_for(period)))
            }
            None => (Claims::Table { corner: vec![last] }, self.listing(u64::from(last) + 1)),
        }
    }

    /// As much as the checker will allow for the table, which also covers the search for a period.
    pub fn bytes(&self) -> u64 {
        self.values.len() as u64 * BYTES_PER_CELL
    }

    fn listing(&self, cells: u64) -> Steps {
        let mut steps = Steps { positions: cells, ..Steps::default() };
        let mut width = 1;
        for &value in &self.values[..cells as usize] {
            steps.body.choose(value as usize, width + 1);
            width = width.max((value as usize + 1).next_power_of_two());
        }
        steps
    }

    fn push_value(&mut self) {
        let heap = self.values.len() as u32;
        let values = &self.values[..];
        let seen = &mut self.seen[..];
        let mut work = 1;
        self.game.each_option(heap, |heaps| {
            seen[heaps.iter().fold(0, |sum, &heap| sum ^ values[heap as usize]) as usize] = heap;
            work += 1;
        });
        let mex = seen.iter().take_while(|&&mark| mark == heap).count();
        self.seen.resize(self.seen.len().max((mex + 1).next_power_of_two()), u32::MAX);
        self.values.push(mex as u32);
        self.unreported_work += work;
    }
}

/// For each shift, how many of the last values equal those so much earlier. This is Gusfield's Z
/// algorithm on the reversed list, and takes linear time.
fn repeats_at_end(values: &[u32]) -> Vec<u32> {
    let back = |steps: usize| values[values.len() - 1 - steps];
    let mut repeats = vec![0; values.len()];
    let mut known = 0..0;
    for shift in 1..values.len() {
        let mut count = match known.contains(&shift) {
            true => (repeats[shift - known.start] as usize).min(known.end - shift),
            false => 0,
        };
        while shift + count < values.len() && back(count) == back(shift + count) {
            count += 1;
        }
        if shift + count > known.end {
            known = shift..shift + count;
        }
        repeats[shift] = count as u32;
    }
    repeats
}
