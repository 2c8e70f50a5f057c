//! The graph of a position's conflicting moves, and its search on any processor.

use crate::engines::removal::lanes::{Kernel, LANES, Lanes};
use crate::engines::removal::rules::Move;
use std::array::from_fn;

#[repr(align(32))]
pub struct Graph {
    /// The vertices that each one removes, itself included. The last entry, for no vertex, is empty.
    pub removes: [u32; 33],
    pub all: u32,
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
    fn run<L: Lanes>(self) -> Graph {
        let Self { moves, has_lone_vertex } = self;
        let mut removes = [0; 33];
        for (chunk, rows) in moves.chunks(LANES).zip(removes.chunks_exact_mut(LANES)) {
            let mut removed = [L::splat(0); W];
            for word in 0..W {
                removed[word] =
                    L::load(from_fn(|lane| chunk[lane.min(chunk.len() - 1)].removes.0[word]));
            }
            // Each lane gathers minus the bits of the moves that its own spares.
            let mut row = L::splat(0);
            for other in moves.iter().rev() {
                let mut taken = L::splat(0);
                for word in 0..W {
                    taken = taken.or(removed[word].and(L::splat(other.needs.0[word])));
                }
                row = row.add(row).add(taken.is_zero());
            }
            let all = (1u32 << moves.len()) - 1;
            rows.copy_from_slice(&row.words().map(|less| all.wrapping_add(less as u32)));
        }
        removes[moves.len()] = 1 << moves.len();
        let vertices = moves.len() + usize::from(has_lone_vertex);
        Graph { removes, all: ((1u64 << vertices) - 1) as u32 }
    }
}

impl Graph {
    /// The bit of the winning vertex that leaves least, the lowest of those, or 0 if there is none.
    pub fn winning_vertex(&self, left: u32) -> u32 {
        // Options by their size, so that they need no sorting.
        let mut by_size = [0u32; 32];
        let mut sizes = 0u32;
        let mut rest = left;
        while rest != 0 {
            let option = left & !self.removes[rest.trailing_zeros() as usize];
            if option == 0 {
                return rest & rest.wrapping_neg();
            }
            let size = option.count_ones() % 32;
            by_size[size as usize] |= rest & rest.wrapping_neg();
            sizes |= 1 << size;
            rest &= rest - 1;
        }

        // An option of one vertex is won.
        sizes &= !2;
        let mut open = left;
        while sizes != 0 {
            let next = open & by_size[sizes.trailing_zeros() as usize];
            if next == 0 {
                sizes &= sizes - 1;
                continue;
            }
            let bit = next & next.wrapping_neg();
            match self.winning_vertex(left & !self.removes[next.trailing_zeros() as usize]) {
                0 => return bit,
                // The pair rule: the move just tried answers its own reply.
                reply => open &= !(bit | reply),
            }
        }
        0
    }
}
