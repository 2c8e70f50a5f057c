//! Subgraphs by `pext`, which takes one out of a triangle and gives a triangle again.
//!
//! So a graph of 11 vertices is a word, and one of 7 is an index into the table of all outcomes.

use super::outcomes::{MAX_IN_TABLE, OUTCOMES, Outcomes, row_start};
use std::arch::x86_64::{_pdep_u32, _pext_u64};
use std::array::from_fn;
use std::sync::LazyLock;

pub const MAX_IN_WORD: u32 = 11;

/// For each vertex of a word, the bits of its pairs.
const STARS: [u64; MAX_IN_WORD as usize] = {
    let mut stars = [0; MAX_IN_WORD as usize];
    let mut j = 0;
    while j < stars.len() {
        let mut i = 0;
        while i < j {
            stars[i] |= 1 << (row_start(j) + i);
            stars[j] |= 1 << (row_start(j) + i);
            i += 1;
        }
        j += 1;
    }
    stars
};

/// Lies above every triangle, and becomes the 1 that tells a size.
const TOP: u64 = 1 << 63;

pub struct Tables {
    /// For each set of the vertices of a word, the bits that make its index. A set that is too
    /// large for the table gets the index of one vertex, which is won.
    index_bits: [u64; 1 << MAX_IN_WORD],
    /// The pairs within a set of 16 vertices, by its low byte and its high byte: their AND is the set's.
    half_pairs: [[[u64; 2]; 256]; 2],
    pub outcomes: Outcomes,
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let halves = |set| [pairs_within(set) as u64, (pairs_within(set) >> 64) as u64 | TOP];
    Tables {
        index_bits: from_fn(|set| match set.count_ones() {
            0 => 0,
            1..=MAX_IN_TABLE => pairs_within(set) as u64 | TOP,
            _ => TOP,
        }),
        half_pairs: [from_fn(|low| halves(0xFF00 | low)), from_fn(|high| halves(high << 8 | 0xFF))],
        outcomes: *OUTCOMES,
    }
});

fn pairs_within(set: usize) -> u128 {
    let row = |j: usize| ((set & ((1 << j) - 1)) as u128) << row_start(j);
    (0..16).filter(|j| (set >> j) & 1 == 1).map(row).sum()
}

/// The vertices of a word that a move leaves.
#[inline]
#[target_feature(enable = "bmi2")]
pub fn left_after(graph: u64, vertex: usize) -> u32 {
    _pdep_u32(_pext_u64(graph, STARS[vertex]) as u32, !(1 << vertex))
}

impl Tables {
    /// 1 if these vertices of a word are few enough for the table and lost, or else 0.
    #[inline]
    #[target_feature(enable = "bmi2")]
    pub fn loses_on(&self, graph: u64, vertices: u32) -> u32 {
        let bits = self.index_bits[vertices as usize % (1 << MAX_IN_WORD)];
        self.outcomes.is_lost(_pext_u64(graph | TOP, bits))
    }

    /// The triangle of 1 to 11 vertices of a graph of 16, with the 1 of an index above it.
    #[inline]
    #[target_feature(enable = "bmi2,popcnt")]
    pub fn induced(&self, graph: [u64; 2], vertices: u16) -> u64 {
        let low = self.half_pairs[0][usize::from(vertices % 256)];
        let high = self.half_pairs[1][usize::from(vertices / 256)];
        let (first, second) = (low[0] & high[0], low[1] & high[1]);
        _pext_u64(graph[0], first) | _pext_u64(graph[1] | TOP, second) << (first.count_ones() % 64)
    }
}
