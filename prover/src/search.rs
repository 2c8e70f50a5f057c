//! The depth-first search of small positions, where nearly all time goes.

use crate::game::Game;
use crate::lanes::Lanes;
use crate::options::{Node, Options};
use crate::order::{Order, index_in};
use crate::table::View;
use crate::word::Word;

/// Positions with this many moves are large. A small one is settled in about a millisecond.
pub const LARGE: usize = 47;

/// One thread's search.
pub struct Search<'a, L: Lanes> {
    pub game: &'a Game<L::Word>,
    pub order: &'a Order,
    pub table: View<'a>,
    pub nodes: u64,
    pub lost: u64,
    /// Lost positions with at least this many moves go into `found`.
    pub keep_from: usize,
    pub found: Vec<(u128, u8)>,
}

impl<L: Lanes> Search<'_, L> {
    /// Generates options, and starts to fetch what the table knows of them.
    #[inline(always)]
    pub fn expand(&mut self, node: Node<L::Word>, options: &mut Options<L::Word>) {
        self.nodes += 1;
        let table = self.table;
        options.generate::<L>(
            self.game,
            node,
            #[inline(always)]
            |option| table.prefetch(option),
        );
    }

    /// An option that is known to be lost. Most positions have one.
    #[inline(always)]
    pub fn known_win(&self, options: &Options<L::Word>) -> Option<usize> {
        if options.finished.is_some() {
            return options.finished;
        }
        for (index, &option) in options.positions().iter().enumerate() {
            if self.table.is_lost::<L>(option) {
                return Some(index);
            }
        }
        None
    }

    /// A winning option of a reduced position that is not large.
    #[inline(always)]
    pub fn settle(
        &mut self,
        options: &Options<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Option<usize> {
        let winning = match self.known_win(options) {
            None => self.descend(options, stack),
            known => known,
        };
        self.record(options.of, options.moves, winning.is_none());
        winning
    }

    fn descend(
        &mut self,
        options: &Options<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Option<usize> {
        L::enable(
            #[inline(always)]
            || self.try_each(options, stack),
        )
    }

    /// Expands each option one turn early, so that its cache misses pass while the last is settled.
    #[inline(always)]
    fn try_each(
        &mut self,
        options: &Options<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Option<usize> {
        let [current, next, stack @ ..] = stack else { unreachable!("no game is this long") };
        let (mut current, mut next) = (current, next);
        let mut open = 0u64;
        for (index, &option) in options.positions().iter().enumerate() {
            let won = (options.size(index) == 0) | self.table.is_won::<L>(option);
            open |= u64::from(!won) << index;
        }
        let mut queue = Queue::new(self.order, options, open);
        let mut waiting = None;
        loop {
            let upcoming = queue.pop();
            if let Some(index) = upcoming {
                self.expand(options.node(index), next);
            }
            if let Some(index) = waiting {
                let Some(reply) = self.settle(current, stack) else { return Some(index) };
                // The pair rule: the move just tried answers its own reply.
                if let Some(partner) = options.index_of::<L>(current.played(reply)) {
                    queue.remove(partner);
                }
            } else if upcoming.is_none() {
                return None;
            }
            waiting = upcoming;
            std::mem::swap(&mut current, &mut next);
        }
    }

    #[inline(always)]
    pub fn record(&mut self, position: L::Word, size: usize, lost: bool) {
        self.table.insert(position, size, lost);
        if lost {
            self.lost += 1;
            if size >= self.keep_from {
                self.found.push((position.into(), size.min(255) as u8));
            }
        }
    }
}

/// Options to try, cheapest first.
struct Queue {
    /// A bit for each place in the order that is still to come.
    left: u64,
    index_at: [u8; 64],
    place_of: [u8; 64],
}

impl Queue {
    #[inline(always)]
    fn new<W: Word>(order: &Order, options: &Options<W>, mut open: u64) -> Self {
        let (mut ranks, mut count) = ([u32::MAX; LARGE + 1], 0);
        while open != 0 {
            ranks[count] = order.rank(options, open.trailing_zeros() as usize);
            count += 1;
            open &= open - 1;
        }
        let mut queue = Self { left: (1 << count) - 1, index_at: [0; 64], place_of: [63; 64] };
        // Counting the cheaper ones sorts without a branch.
        for &rank in &ranks[..count] {
            let cheaper =
                |ranks: &[u32]| ranks.iter().map(|&other| u32::from(other < rank)).sum::<u32>();
            let place = if count <= 16 { cheaper(&ranks[..16]) } else { cheaper(&ranks) };
            queue.index_at[place as usize % 64] = index_in(rank) as u8;
            queue.place_of[index_in(rank) % 64] = place as u8;
        }
        queue
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        let place = std::num::NonZero::new(self.left)?.trailing_zeros();
        self.left &= self.left - 1;
        Some(self.index_at[place as usize].into())
    }

    #[inline(always)]
    fn remove(&mut self, index: usize) {
        self.left &= !(1 << self.place_of[index % 64]);
    }
}
