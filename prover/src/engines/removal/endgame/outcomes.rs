//! The outcomes of all graphs of up to seven vertices.
//!
//! A graph is a *triangle*: bit j (j - 1) / 2 + i is set if vertices i < j leave each other. In its
//! *index*, a 1 above the triangle tells its size. The graph without vertices has the index 0.

use super::graph::vertices;
use std::array::from_fn;
use std::sync::LazyLock;

pub const MAX_IN_TABLE: u32 = 7;
const WORDS: usize = (2 << row_start(MAX_IN_TABLE as usize)) / 64;
/// The sets of the vertices before the last.
const SETS: usize = 1 << (MAX_IN_TABLE - 1);

/// The first bit of vertex j's row.
pub const fn row_start(j: usize) -> usize {
    (j * j - j) / 2
}

/// A bit for each graph that the player to move loses.
#[derive(Clone, Copy)]
pub struct Outcomes(&'static [u64; WORDS]);

pub static OUTCOMES: LazyLock<Outcomes> = LazyLock::new(|| {
    let mut lost: Box<[u64; WORDS]> = vec![0; WORDS].try_into().expect("the length is right");
    lost[0] = 1;
    let additions = from_fn(|set| from_fn(|row| addition(set, row)));
    for n in 1..MAX_IN_TABLE as usize {
        (0..1 << row_start(n)).for_each(|graph| add_vertex(&mut lost, graph, n, &additions));
    }
    Outcomes(Box::leak(lost))
});

impl Outcomes {
    /// 1 or 0.
    #[inline(always)]
    pub fn is_lost(self, index: u64) -> u32 {
        bit(self.0, index)
    }
}

#[inline(always)]
fn bit(words: &[u64; WORDS], index: u64) -> u32 {
    (words[index as usize / 64 % WORDS] >> (index % 64)) as u32 & 1
}

/// Settles the graphs that have one more vertex than this triangle of `n`.
fn add_vertex(lost: &mut [u64; WORDS], graph: usize, n: usize, additions: &[[u32; SETS]; SETS]) {
    let leave = |i: usize, j: usize| i != j && graph >> (row_start(i.max(j)) + i.min(j)) & 1 == 1;
    let rows: [usize; 6] = from_fn(|i| (0..n).map(|j| usize::from(leave(i, j)) << j).sum());
    // The index of the graph on each set of the vertices.
    let mut induced = [0; SETS];
    for set in 1..1usize << n {
        let last = set.ilog2() as usize;
        induced[set] = induced[set ^ 1 << last] ^ additions[set ^ 1 << last][rows[last]];
    }
    for new_row in 0..1 << n {
        let mut is_won = bit(lost, induced[new_row].into());
        for (vertex, &left) in rows[..n].iter().enumerate() {
            let added = additions[left][new_row] * (new_row >> vertex & 1) as u32;
            is_won |= bit(lost, (induced[left] ^ added).into());
        }
        let index = graph | new_row << row_start(n) | 1 << row_start(n + 1);
        lost[index / 64] |= u64::from(is_won ^ 1) << (index % 64);
    }
}

/// How the index of the graph on a set changes with a last vertex that leaves those of `row`.
fn addition(set: usize, row: usize) -> u32 {
    let size = set.count_ones() as usize;
    let pairs =
        vertices(set as u64).enumerate().map(|(place, vertex)| (row >> vertex & 1) << place);
    (pairs.sum::<usize>() << row_start(size)) as u32 ^ size_bit(size) ^ size_bit(size + 1)
}

pub const fn size_bit(size: usize) -> u32 {
    if size == 0 { 0 } else { 1 << row_start(size) }
}
