//! Graphs as *triangles*: vertices i < j are joined if bit j (j - 1) / 2 + i is set.
//!
//! One `pext` takes an induced subgraph out of a triangle, and gives a triangle again. So a graph
//! of 11 vertices is a word, and one of 7 is an index into a table of all outcomes.

use std::arch::x86_64::{_pdep_u32, _pext_u64};
use std::array::from_fn;
use std::sync::OnceLock;

pub const MAX_IN_TABLE: u32 = 7;
pub const MAX_IN_WORD: u32 = 11;

/// The first bit of vertex j's row.
pub const fn row_start(j: usize) -> usize {
    (j * j - j) / 2
}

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

/// The graphs of n vertices lie in the table from this bit on.
const FIRSTS: [u32; 16] = {
    let mut firsts = [0; 16];
    let mut n = 1;
    while n <= MAX_IN_TABLE as usize {
        firsts[n] = firsts[n - 1] + (1 << row_start(n - 1));
        n += 1;
    }
    firsts
};

const TABLE_WORDS: usize = 1 << 16;

pub struct Tables {
    /// For each set of the vertices of a word, the bits of the pairs within it.
    pairs: [u64; 1 << MAX_IN_WORD],
    /// The same in 16 vertices, for a set's low byte and its high byte: their AND is the set's.
    half_pairs: [[[u64; 2]; 256]; 2],
    /// A bit for each graph that the player to move loses.
    lost: Box<[u64; TABLE_WORDS]>,
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn tables() -> &'static Tables {
    static TABLES: OnceLock<Tables> = OnceLock::new();
    TABLES.get_or_init(|| {
        let halves = |set| [pairs_within(set) as u64, (pairs_within(set) >> 64) as u64];
        let mut tables = Tables {
            pairs: from_fn(|set| pairs_within(set) as u64),
            half_pairs: [
                from_fn(|low| halves(0xFF00 | low)),
                from_fn(|high| halves(high << 8 | 0xFF)),
            ],
            lost: vec![0; TABLE_WORDS].try_into().expect("the length is right"),
        };
        for (n, first) in FIRSTS.into_iter().enumerate().take(MAX_IN_TABLE as usize + 1) {
            for graph in 0..1 << row_start(n) {
                let mut is_won = 0;
                for vertex in 0..n {
                    let left = left_after(graph, n, vertex);
                    is_won |= tables.is_lost(tables.induced(graph, left), left.count_ones());
                }
                let bit = first as usize + graph as usize;
                tables.lost[bit / 64] |= u64::from(is_won ^ 1) << (bit % 64);
            }
        }
        tables
    })
}

fn pairs_within(set: usize) -> u128 {
    let row = |j: usize| ((set & ((1 << j) - 1)) as u128) << row_start(j);
    (0..16).filter(|j| (set >> j) & 1 == 1).map(row).sum()
}

/// The vertices that a move leaves of a word's `n`.
#[inline]
#[target_feature(enable = "bmi2")]
pub fn left_after(graph: u64, n: usize, vertex: usize) -> u32 {
    _pdep_u32(!_pext_u64(graph, STARS[vertex]) as u32, ((1 << n) - 1) ^ (1 << vertex))
}

impl Tables {
    #[inline]
    #[target_feature(enable = "bmi2")]
    pub fn induced(&self, graph: u64, vertices: u32) -> u64 {
        _pext_u64(graph, self.pairs[vertices as usize % (1 << MAX_IN_WORD)])
    }

    /// Of a graph of 16 vertices. At most a word's may be chosen.
    #[inline]
    #[target_feature(enable = "bmi2,popcnt")]
    pub fn induced_of_16(&self, graph: [u64; 2], vertices: u16) -> u64 {
        let low = self.half_pairs[0][usize::from(vertices % 256)];
        let high = self.half_pairs[1][usize::from(vertices / 256)];
        let (first, second) = (low[0] & high[0], low[1] & high[1]);
        _pext_u64(graph[0], first) | _pext_u64(graph[1], second) << (first.count_ones() % 64)
    }

    /// 1 or 0. It means nothing for a graph that is too large for the table.
    #[inline(always)]
    pub fn is_lost(&self, graph: u64, vertices: u32) -> u32 {
        let bit = FIRSTS[vertices as usize % 16] as usize + graph as usize;
        (self.lost[bit / 64 % TABLE_WORDS] >> (bit % 64)) as u32 & 1
    }
}
