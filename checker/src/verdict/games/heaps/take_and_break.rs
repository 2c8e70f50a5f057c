//! Octal and subtraction games: a move takes an amount from one heap and may break the rest (§2.4).

use crate::verdict::games::parameters::{ANY, number};
use crate::verdict::kernel::graph::{Id, Source};
use crate::verdict::kernel::{Result, within};
use std::cmp::Ordering;

/// Each amount with its octal digit. The amounts rise, and only the digit 4 may have the amount 0.
#[derive(Clone)]
pub struct TakeAndBreak(pub Vec<(u32, u8)>);

impl TakeAndBreak {
    /// Shows `leave` the heaps that each move leaves.
    #[inline]
    pub fn each_option(&self, heap: u32, mut leave: impl FnMut(&[u32])) {
        for &(amount, digit) in self.0.iter().take_while(|(amount, _)| *amount <= heap) {
            let rest = heap - amount;
            if digit & 1 != 0 && rest == 0 {
                leave(&[]);
            }
            if digit & 2 != 0 && rest > 0 {
                leave(&[rest]);
            }
            if digit & 4 != 0 {
                (1..=rest / 2).for_each(|smaller| leave(&[smaller, rest - smaller]));
            }
        }
    }

    pub fn largest_amount(&self) -> u32 {
        self.0.last().map_or(0, |&(amount, _)| amount)
    }
}

/// A part is a heap, and its id is its size.
impl Source for TakeAndBreak {
    fn find(&mut self, text: &str) -> Result<Id> {
        number("a heap", text, &ANY)
    }

    fn text(&self, heap: Id) -> String {
        heap.to_string()
    }

    fn compare(&self, one: Id, other: Id) -> Ordering {
        one.cmp(&other)
    }

    fn options(&mut self, heap: Id) -> Result<Vec<Vec<Id>>> {
        let breaking = self.0.iter().filter(|(_, digit)| digit & 4 != 0).count() as u64;
        within(breaking * u64::from(heap / 2), 1 << 22, "ways to break a heap")?;
        let mut options = Vec::new();
        self.each_option(heap, |heaps| options.push(heaps.to_vec()));
        Ok(options)
    }
}
