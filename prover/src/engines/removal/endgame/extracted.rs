//! The search of a graph with AVX2 and BMI2. As a graph shrinks it is extracted into a denser form:
//! 32 masks, then 16 masks and a triangle, then one word, then an index into the table.
//!
//! Each function returns the bit of a winning vertex, or 0 if the player to move loses. None hands
//! a closure to the standard library, which could not inline it.

use super::graph::Graph;
use super::triangles::{MAX_IN_TABLE, MAX_IN_WORD, Tables, left_after, row_start};
use std::arch::x86_64::*;

/// A win whose move is not known.
const SOME_VERTEX: u64 = 1 << 32;

const LANE_BITS: [u16; 16] =
    [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];

struct Search<'a> {
    graph: &'a Graph,
    tables: &'a Tables,
}

struct Graph16 {
    removes: __m256i,
    triangle: [u64; 2],
}

/// Past 16 vertices it finds the same vertex as `Graph::winning_vertex`.
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn winning_vertex(graph: &Graph, left: u32, tables: &Tables) -> u64 {
    Search { graph, tables }.any_size(left, left.count_ones())
}

impl Search<'_> {
    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn any_size(&self, left: u32, size: u32) -> u64 {
        let tables = self.tables;
        let among_left = match size {
            0..=MAX_IN_TABLE => {
                let is_lost = tables.is_lost(self.extract::<7>(left).1 as u64, size);
                return SOME_VERTEX * u64::from(is_lost ^ 1);
            }
            8..=MAX_IN_WORD => in_word(tables, self.extract::<11>(left).1 as u64, size),
            12..=16 => {
                let (rows, triangle) = self.extract::<16>(left);
                let triangle = [triangle as u64, (triangle >> 64) as u64];
                in_16(tables, &Graph16 { removes: vector(rows), triangle }, (1 << size) - 1)
            }
            _ => return self.in_32(left).into(),
        };
        _pdep_u32(among_left, left).into()
    }

    /// The masks and the triangle of the graph on at most N of the vertices.
    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn extract<const N: usize>(&self, left: u32) -> ([u16; N], u128) {
        let mut rest = left;
        let mut triangle = 0;
        let mut rows = [0; N];
        for (j, short_row) in rows.iter_mut().enumerate() {
            let row = _pext_u32(self.graph.removes[rest.trailing_zeros() as usize], left);
            rest &= rest.wrapping_sub(1);
            triangle |= u128::from(row & ((1 << j) - 1)) << row_start(j);
            *short_row = row as u16;
        }
        (rows, triangle)
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn in_32(&self, left: u32) -> u32 {
        let sizes = |first: usize| {
            // SAFETY: a graph has 32 masks and more.
            let removes =
                unsafe { _mm256_loadu_si256(self.graph.removes[first..].as_ptr().cast()) };
            let options = _mm256_andnot_si256(removes, _mm256_set1_epi32(left as i32));
            _mm256_madd_epi16(count_ones(options), _mm256_set1_epi16(1))
        };
        let ranks_from = |first: usize| {
            let packed = _mm256_packus_epi32(sizes(first), sizes(first + 8));
            ranks(_mm256_permute4x64_epi64::<0b11_01_10_00>(packed), first as i16)
        };
        let (low, high) = (ranks_from(0), ranks_from(16));
        let mut open = left;
        while open != 0 {
            let (size, vertex) = least(_mm256_min_epu16(among(low, open), among(high, open >> 16)));
            match self.any_size(left & !self.graph.removes[vertex], size) {
                0 => return 1 << vertex,
                // The pair rule: the move just tried answers its own reply.
                reply => open &= !(reply as u32 | 1 << vertex),
            }
        }
        0
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn in_16(tables: &Tables, graph: &Graph16, left: u32) -> u32 {
    let options = _mm256_andnot_si256(graph.removes, _mm256_set1_epi16(left as i16));
    let sizes = count_ones(options);
    // SAFETY: both are 32 plain bytes.
    let options: [u16; 16] = unsafe { std::mem::transmute(options) };
    let is_small = _mm256_cmpgt_epi16(_mm256_set1_epi16(MAX_IN_TABLE as i16 + 1), sizes);
    let mut small = _pext_u32(_mm256_movemask_epi8(is_small) as u32, 0x5555_5555) & left;
    let mut open = left & !small;
    let mut winning = 0;
    while small != 0 {
        let option = options[small.trailing_zeros() as usize % 16];
        let is_lost =
            tables.is_lost(tables.induced_of_16(graph.triangle, option), option.count_ones());
        winning |= is_lost << small.trailing_zeros();
        small &= small - 1;
    }
    if winning != 0 {
        return winning & winning.wrapping_neg();
    }
    let ranks = ranks(sizes, 0);
    while open != 0 {
        let (size, vertex) = least(among(ranks, open));
        let option = options[vertex % 16];
        let reply = match size {
            ..=MAX_IN_WORD => {
                let word = tables.induced_of_16(graph.triangle, option);
                _pdep_u32(in_word(tables, word, size), option.into())
            }
            _ => in_16(tables, graph, option.into()),
        };
        if reply == 0 {
            return 1 << vertex;
        }
        open &= !(reply | 1 << vertex);
    }
    0
}

/// A graph that is too large for the table, and fits a word.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn in_word(tables: &Tables, graph: u64, size: u32) -> u32 {
    match size {
        8 => in_word_of::<8>(tables, graph),
        9 => in_word_of::<9>(tables, graph),
        10 => in_word_of::<10>(tables, graph),
        _ => in_word_of::<11>(tables, graph),
    }
}

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn in_word_of<const N: usize>(tables: &Tables, graph: u64) -> u32 {
    let mut winning = 0;
    let mut open = 0;
    for vertex in 0..N {
        let left = left_after(graph, N, vertex);
        let is_large = N > 8 && left.count_ones() > MAX_IN_TABLE;
        // A large option looks up the empty graph, which costs neither a branch nor a cache miss.
        let looked_up = if is_large { 0 } else { left };
        winning |=
            tables.is_lost(tables.induced(graph, looked_up), looked_up.count_ones()) << vertex;
        open |= u32::from(is_large) << vertex;
    }
    winning &= !open;
    if winning != 0 {
        return winning & winning.wrapping_neg();
    }
    while open != 0 {
        let vertex = open.trailing_zeros() as usize;
        let left = left_after(graph, N, vertex);
        match in_word(tables, tables.induced(graph, left), left.count_ones()) {
            0 => return 1 << vertex,
            reply => open &= !(_pdep_u32(reply, left) | 1 << vertex),
        }
    }
    0
}

#[inline(always)]
fn vector(lanes: [u16; 16]) -> __m256i {
    // SAFETY: both are 32 plain bytes.
    unsafe { std::mem::transmute(lanes) }
}

/// In each of 16 lanes.
#[inline]
#[target_feature(enable = "avx2")]
fn count_ones(lanes: __m256i) -> __m256i {
    let of_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    let count =
        |bytes| _mm256_shuffle_epi8(of_nibble, _mm256_and_si256(bytes, _mm256_set1_epi8(15)));
    let of_byte = _mm256_add_epi8(count(lanes), count(_mm256_srli_epi16::<4>(lanes)));
    _mm256_maddubs_epi16(of_byte, _mm256_set1_epi8(1))
}

/// Numbers that sort 16 options by size and then by vertex, and hold both.
#[inline]
#[target_feature(enable = "avx2")]
fn ranks(sizes: __m256i, first_vertex: i16) -> __m256i {
    let lanes = vector([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    _mm256_or_si256(
        _mm256_slli_epi16::<5>(sizes),
        _mm256_or_si256(lanes, _mm256_set1_epi16(first_vertex)),
    )
}

/// Puts the lanes that are not `open` last.
#[inline]
#[target_feature(enable = "avx2")]
fn among(ranks: __m256i, open: u32) -> __m256i {
    let own_bit = _mm256_and_si256(_mm256_set1_epi16(open as i16), vector(LANE_BITS));
    _mm256_or_si256(ranks, _mm256_cmpeq_epi16(own_bit, _mm256_setzero_si256()))
}

/// The size and the vertex of the least rank.
#[inline]
#[target_feature(enable = "avx2")]
fn least(ranks: __m256i) -> (u32, usize) {
    let halves = _mm_min_epu16(_mm256_castsi256_si128(ranks), _mm256_extracti128_si256::<1>(ranks));
    let rank = _mm_cvtsi128_si32(_mm_minpos_epu16(halves)) as u16;
    (u32::from(rank >> 5), usize::from(rank % 32))
}
