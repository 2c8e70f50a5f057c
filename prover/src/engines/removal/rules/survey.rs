//! What the legal moves of eight positions touch.

use super::moves::Move;
use crate::engines::bits::Bits;
use crate::engines::runtime::lanes::{Kernel, LANES, Lanes};
use std::array::from_fn;

pub struct Survey<'a, const W: usize> {
    pub positions: &'a [Bits<W>; LANES],
    /// Holds every move that is legal in one of them.
    pub moves: &'a [Move<W>],
    /// Whether to leave out each move that shares no item with another. The moves must then
    /// remove just what they need.
    pub drops_lone_moves: bool,
}

pub struct Surveyed<const W: usize> {
    /// For each word of the items that the moves would remove, that word of every lane.
    touched: [[u64; LANES]; W],
    /// Both counts are negated.
    moves: [u64; LANES],
    lone_moves: [u64; LANES],
}

impl<const W: usize> Surveyed<W> {
    #[inline(always)]
    pub fn touched(&self, lane: usize) -> Bits<W> {
        Bits(from_fn(|word| self.touched[word][lane]))
    }

    /// Without the lone ones.
    #[inline(always)]
    pub fn moves(&self, lane: usize) -> u32 {
        self.lone_moves[lane].wrapping_sub(self.moves[lane]) as u32
    }

    #[inline(always)]
    pub fn lone_parity(&self, lane: usize) -> u32 {
        self.lone_moves[lane] as u32 % 2
    }
}

impl<const W: usize> Kernel for Survey<'_, W> {
    type Output = Surveyed<W>;

    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "closures would lose the instruction set")]
    fn run<L: Lanes>(self, token: L::Token) -> Surveyed<W> {
        let zero = L::splat(token, 0);
        let mut sets = [zero; W];
        for word in 0..W {
            sets[word] = L::load(token, from_fn(|lane| self.positions[lane].0[word]));
        }
        let mut touched = [zero; W];
        let mut shared = [zero; W];
        let mut moves = zero;
        for played in self.moves {
            let legal = holding(token, &sets, played.needs);
            for word in 0..W {
                let removed = legal.and(L::splat(token, played.removes.0[word]));
                shared[word] = shared[word].or(touched[word].and(removed));
                touched[word] = touched[word].or(removed);
            }
            moves = moves.add(legal);
        }

        // The lone moves are those within the items that only one move uses.
        let mut lone_moves = zero;
        for word in 0..W {
            sets[word] = touched[word].without(shared[word]);
        }
        for played in if self.drops_lone_moves { self.moves } else { &[] } {
            let lone = holding(token, &sets, played.needs);
            for word in 0..W {
                touched[word] =
                    touched[word].without(lone.and(L::splat(token, played.needs.0[word])));
            }
            lone_moves = lone_moves.add(lone);
        }
        Surveyed {
            touched: touched.map(L::words),
            moves: moves.words(),
            lone_moves: lone_moves.words(),
        }
    }
}

/// All ones in the lanes whose set holds `items`.
#[inline(always)]
fn holding<L: Lanes, const W: usize>(token: L::Token, sets: &[L; W], items: Bits<W>) -> L {
    let mut missing = L::splat(token, 0);
    for (set, word) in sets.iter().zip(items.0) {
        missing = missing.or(L::splat(token, word).without(*set));
    }
    missing.is_zero()
}
