//! Turns a set of a graph's vertices back into items, as the table and a proof name positions.

use super::graph::Graph;
use crate::engines::bits::Bits;
use crate::engines::removal::rules::Move;

/// A word has so many groups of four vertices.
const GROUPS: usize = 16;

pub struct Components<const W: usize> {
    /// Of each set of four vertices in a row, at their place in the word.
    reach: [[Reach<W>; 16]; GROUPS],
    /// All vertices but the heap's.
    moves: u64,
}

/// The items that some vertices remove, and the other vertices that they conflict with.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Reach<const W: usize> {
    items: Bits<W>,
    rivals: u64,
}

/// A component beside a Nim heap, which stands for the moves that conflict with no other.
#[derive(Clone, Copy, Default)]
pub struct Position<const W: usize> {
    pub component: Bits<W>,
    /// With one for the heap, unless it is empty.
    pub vertices: u64,
    pub moves: u32,
    pub heap: u32,
}

impl<const W: usize> Reach<W> {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self { items: self.items | other.items, rivals: self.rivals | other.rivals }
    }
}

impl<const W: usize> Default for Components<W> {
    #[inline(always)]
    fn default() -> Self {
        Self { reach: [[Reach::default(); 16]; GROUPS], moves: 0 }
    }
}

impl<const W: usize> Components<W> {
    /// In place, since a copy would take as long.
    #[inline(always)]
    pub fn fill(&mut self, graph: &Graph, moves: &[Move<W>]) {
        self.moves = (1 << moves.len()) - 1;
        for (place, (unions, four)) in self.reach.iter_mut().zip(moves.chunks(4)).enumerate() {
            for bit in 0..4 {
                let vertex = 4 * place + bit;
                let rivals = !graph.leaves[vertex] ^ 1 << vertex;
                let own = four.get(bit).map(|own| Reach { items: own.removes, rivals });
                for lower in 0..1 << bit {
                    unions[1 << bit | lower] = unions[lower].and(own.unwrap_or_default());
                }
            }
        }
    }

    /// The position of the vertices that are `left`, when these `items` are.
    #[inline(always)]
    pub fn position(&self, items: Bits<W>, left: u64) -> Position<W> {
        let mut reach = self.reach(left);
        let (linked, lone) = (left & reach.rivals, left & !reach.rivals);
        if lone & self.moves != 0 {
            reach = self.reach(linked);
        }
        let heap = lone.count_ones() % 2;
        Position {
            component: items & reach.items,
            vertices: linked | ((lone & lone.wrapping_neg()) * u64::from(heap)),
            moves: linked.count_ones(),
            heap,
        }
    }

    #[inline(always)]
    fn reach(&self, vertices: u64) -> Reach<W> {
        let mut all = Reach::default();
        for (place, unions) in self.reach.iter().enumerate() {
            all = all.and(unions[(vertices >> (4 * place)) as usize % 16]);
        }
        all
    }
}
