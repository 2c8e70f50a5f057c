//! The open options of one position, cheapest first.
//!
//! Most positions are settled by the first option that is tried. So the cheapest is found by one
//! pass, and the others are sorted only when it has failed.

const DEFERRED: u64 = 1 << 31;

#[derive(Default)]
pub struct Queue {
    /// Each is a cost above the index of an option. Deferred options stand a second time at the end.
    ranks: Vec<u64>,
    count: usize,
    /// How many of the first ranks are in their places.
    sorted: usize,
    at: usize,
    is_closed: Vec<bool>,
    closed: usize,
}

impl Queue {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.ranks.clear();
        (self.count, self.sorted) = (0, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, index: usize, cost: u32) {
        self.ranks.push(u64::from(cost) << 32 | index as u64);
        self.count += 1;
    }

    /// Adds to the cost of each, unless there is no choice.
    #[inline(always)]
    pub fn add_costs(&mut self, mut cost: impl FnMut(usize) -> u32) {
        for rank in self.ranks.iter_mut().filter(|_| self.count > 1) {
            *rank += u64::from(cost(index_in(*rank))) << 32;
        }
    }

    /// Opens all that were pushed, of a position with so many options.
    #[inline(always)]
    pub fn rewind(&mut self, options: usize) {
        self.ranks.truncate(self.count);
        self.is_closed.clear();
        self.is_closed.resize(options, false);
        (self.at, self.closed) = (0, 0);
    }

    #[inline(always)]
    pub fn close(&mut self, index: usize) {
        self.closed += usize::from(!std::mem::replace(&mut self.is_closed[index], true));
    }

    /// Says that the position needs every option, whatever the first ones give.
    pub fn needs_all(&mut self) {
        self.closed = self.count;
    }

    /// The first open option, and whether it was deferred. It stays first until it is closed.
    #[inline(always)]
    pub fn first(&mut self) -> Option<(usize, bool)> {
        loop {
            if self.at == self.sorted && self.at < self.count {
                self.sort_further();
            }
            let rank = *self.ranks.get(self.at)?;
            if !self.is_closed[index_in(rank)] {
                return Some((index_in(rank), rank & DEFERRED != 0));
            }
            self.at += 1;
        }
    }

    /// The options that were closed before the first open one.
    #[inline(always)]
    pub fn closed(&self) -> impl Iterator<Item = usize> {
        let indices = self.ranks[..self.at.min(self.count)].iter().map(|&rank| index_in(rank));
        indices.filter(|&index| self.is_closed[index])
    }

    /// Moves the first open option to the end.
    pub(super) fn defer(&mut self) {
        self.ranks.push(self.ranks[self.at] | DEFERRED);
        self.at += 1;
    }

    /// Whether so many options have failed that all may.
    pub(super) fn looks_lost(&self) -> bool {
        4 * self.closed >= self.count
    }

    /// Each option that was pushed, and whether it is closed.
    pub(super) fn states(&self) -> impl Iterator<Item = (usize, bool)> + Clone {
        let indices = self.ranks[..self.count].iter().map(|&rank| index_in(rank));
        indices.map(|index| (index, self.is_closed[index]))
    }

    #[inline(always)]
    fn sort_further(&mut self) {
        let ranks = &mut self.ranks[..self.count];
        if self.sorted > 0 {
            ranks[1..].sort_unstable();
            self.sorted = self.count;
        } else {
            let least = ranks.iter().copied().fold(u64::MAX, u64::min);
            let place = ranks.iter().position(|&rank| rank == least).unwrap_or(0);
            ranks.swap(0, place);
            self.sorted = 1;
        }
    }
}

#[inline(always)]
fn index_in(rank: u64) -> usize {
    (rank % DEFERRED) as usize
}
