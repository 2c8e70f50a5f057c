//! The depth-first search of small positions, where nearly all time goes.

use super::game::{Game, Node};
use super::lanes::Lanes;
use super::options::{AHEAD, Options};
use super::order::{Order, index_in};
use super::transpositions::View;
use super::word::Word;

/// Positions with this many moves are large. A small one is settled in about a millisecond.
pub const LARGE: usize = 47;

const MOSTLY_LOST: usize = 15;
/// An index and a place in the order that no small position has.
const NO_OPTION: usize = 63;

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
        options.generate::<L>(self.game, node);
        if options.finished.is_none() {
            self.table.aim(options);
        }
    }

    /// An option that is known to be lost. Most positions have one.
    #[inline(always)]
    fn known_win(&self, options: &Options<L::Word>) -> Option<usize> {
        if options.finished.is_some() {
            return options.finished;
        }
        let mut index = 0;
        while index < options.count.min(LARGE) {
            if self.table.finds_lost::<L>(&options.probes, index) {
                return Some(index);
            }
            index += 1;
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

    /// Expands options some turns early, so that their cache misses pass while others are settled.
    #[inline(always)]
    fn try_each(
        &mut self,
        options: &Options<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Option<usize> {
        let (ahead, stack) = stack.split_at_mut(AHEAD);
        let mut open = 0;
        for index in 0..options.count.min(LARGE) {
            let won =
                (options.size(index) == 0) | self.table.finds_won::<L>(&options.probes, index);
            open |= u64::from(!won) << index;
        }
        let mut queue = Queue::new::<L>(self.order, options, open);
        // A small position that gets this far is mostly lost, and then no early work is wasted.
        let lead = if options.moves <= MOSTLY_LOST { AHEAD } else { 2 };
        let (mut indices, mut expanded, mut settled) = ([0; AHEAD], 0, 0);
        loop {
            while expanded < settled + lead
                && let Some(index) = queue.pop()
            {
                self.expand(options.node(index), &mut ahead[expanded % AHEAD]);
                indices[expanded % AHEAD] = index;
                expanded += 1;
            }
            if settled == expanded {
                return None;
            }
            let index = indices[settled % AHEAD];
            let below = &ahead[settled % AHEAD];
            settled += 1;
            if (open >> index) & 1 == 0 {
                continue;
            }
            let Some(reply) = self.settle(below, stack) else { return Some(index) };
            // The pair rule: the move just tried answers its own reply.
            let partner = options.index_of::<L>(below.played(reply)).unwrap_or(NO_OPTION);
            queue.remove(partner);
            open &= !(1 << partner);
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
    fn new<L: Lanes>(order: &Order, options: &Options<L::Word>, mut open: u64) -> Self {
        let (mut weights, mut start) = ([L::Word::EMPTY; LARGE + 1], 0);
        while start < options.count {
            order.weigh::<L>(options.padded(start), &mut weights[start..]);
            start += L::WIDTH;
        }
        let (mut ranks, mut count) = ([u32::MAX; LARGE + 1], 0);
        while open != 0 {
            let index = open.trailing_zeros() as usize;
            ranks[count] = order.rank(options, index, weights[index]);
            count += 1;
            open &= open - 1;
        }
        let mut queue =
            Self { left: (1 << count) - 1, index_at: [0; 64], place_of: [NO_OPTION as u8; 64] };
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
