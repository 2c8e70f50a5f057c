//! The graph of a position's conflicting moves, and its search on any processor.

use crate::engines::removal::rules::Move;
use crate::engines::runtime::lanes::{Kernel, LANES, Lanes};
use std::array::from_fn;

pub struct Graph {
    /// The vertices that each one leaves. The last entry, for no vertex, is empty.
    pub leaves: [u64; 65],
    pub all: u64,
}

/// Makes the graph of some moves, and perhaps of one more that meets no other.
pub struct Conflicts<'a, const W: usize> {
    pub moves: &'a [Move<W>],
    pub has_lone_vertex: bool,
}

impl<const W: usize> Kernel for Conflicts<'_, W> {
    type Output = Graph;

    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "closures would lose the instruction set")]
    fn run<L: Lanes>(self, token: L::Token) -> Graph {
        let Self { moves, has_lone_vertex } = self;
        let lone = 1 << moves.len();
        let mut leaves = [0; 65];
        for (chunk, rows) in moves.chunks(LANES).zip(leaves.chunks_exact_mut(LANES)) {
            let mut removed = [L::splat(token, 0); W];
            for word in 0..W {
                removed[word] = L::load(
                    token,
                    from_fn(|lane| chunk[lane.min(chunk.len() - 1)].removes.0[word]),
                );
            }
            // Each lane gathers minus the bits of the moves that its own leaves.
            let mut row = L::splat(token, 0);
            for other in moves.iter().rev() {
                let mut taken = L::splat(token, 0);
                for word in 0..W {
                    taken = taken.or(removed[word].and(L::splat(token, other.needs.0[word])));
                }
                row = row.add(row).add(taken.is_zero());
            }
            rows.copy_from_slice(&row.words().map(|less| less.wrapping_neg() | lone));
        }
        leaves[moves.len()] = lone - 1;
        Graph { leaves, all: (lone - 1) | if has_lone_vertex { lone } else { 0 } }
    }
}

impl Graph {
    /// Whether a fifth of its pairs conflict. Play is then short, and seldom splits it.
    #[inline(always)]
    pub fn is_dense(&self) -> bool {
        let left = vertices(self.all).map(|vertex| (self.all & self.leaves[vertex]).count_ones());
        5 * left.sum::<u32>() <= 4 * self.all.count_ones().pow(2)
    }

    /// The bit of the winning vertex that leaves least, the lowest of those, or 0 if there is none.
    pub fn winning_vertex(&self, left: u64) -> u64 {
        self.cheapest_winning(left, left, |option, size| match size {
            0 | 1 => option,
            _ => self.winning_vertex(option),
        })
    }

    /// The same among the `open` vertices. `replies` takes an option and its size, and gives some
    /// of its winning vertices if it has any.
    #[inline(always)]
    pub fn cheapest_winning(
        &self,
        left: u64,
        mut open: u64,
        replies: impl Fn(u64, u32) -> u64,
    ) -> u64 {
        // Options by their size, so that they need no sorting.
        let mut by_size = [0u64; 32];
        let mut sizes = 0u64;
        for vertex in vertices(open) {
            let size = (left & self.leaves[vertex]).count_ones() as usize % 32;
            by_size[size] |= 1 << vertex;
            sizes |= 1 << size;
        }
        for size in vertices(sizes) {
            for vertex in vertices(by_size[size % 32] & open) {
                // A branch, so that the processor begins the next option before this one is known.
                if (open >> vertex) & 1 == 0 {
                    continue;
                }
                match replies(left & self.leaves[vertex], size as u32) {
                    0 => return 1 << vertex,
                    // The pair rule: the move just tried answers its own replies.
                    replies => open &= !replies,
                }
            }
        }
        0
    }
}

/// The indices of the bits that are set, in rising order.
#[inline(always)]
pub fn vertices(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let vertex = std::num::NonZero::new(set)?.trailing_zeros();
            set &= set - 1;
            Some(vertex as usize)
        },
    )
}
