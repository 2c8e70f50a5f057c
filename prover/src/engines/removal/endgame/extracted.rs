//! The search of a graph with AVX2 and BMI2. As a graph shrinks it is extracted into a denser form:
//! 16 masks and a triangle, then one word, then an index into the table.
//!
//! Each function returns the bits of some winning vertices, or 0 if the player to move loses. Every
//! one of them spares its caller an option, by the pair rule. None hands a closure to the standard
//! library, which could not inline it.

use super::graph::Graph;
use super::outcomes::{MAX_IN_TABLE, row_start};
use super::triangles::{MAX_IN_WORD, Tables, left_after};
use std::arch::x86_64::*;

const LANE_BITS: [u16; 16] =
    [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];

struct Graph16 {
    leaves: __m256i,
    triangle: [u64; 2],
}

/// Past 16 vertices it finds the same vertex as `Graph::winning_vertex`.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn winning(tables: &Tables, graph: &Graph, left: u64, size: u32) -> u64 {
    let among_left = match size {
        0..=8 => extracted_word::<8>(tables, graph, left),
        9 => extracted_word::<9>(tables, graph, left),
        10 => extracted_word::<10>(tables, graph, left),
        11 => extracted_word::<11>(tables, graph, left),
        12..=16 => in_16(tables, &extract_16(graph, left), (1 << size) - 1),
        _ => return in_place(tables, graph, left),
    };
    _pdep_u64(among_left.into(), left)
}

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn in_place(tables: &Tables, graph: &Graph, left: u64) -> u64 {
    graph.cheapest_winning(
        left,
        left,
        #[inline(always)]
        |option, size| winning(tables, graph, option, size),
    )
}

/// The mask of the first of `rest` in the graph on the vertices that are `left`. It takes that one.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn next_row(graph: &Graph, left: u64, rest: &mut u64) -> u64 {
    let row = _pext_u64(graph.leaves[rest.trailing_zeros() as usize], left);
    *rest &= rest.wrapping_sub(1);
    row
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn extract_16(graph: &Graph, left: u64) -> Graph16 {
    let mut rest = left;
    let mut four_rows = |first: usize| {
        let (mut rows, mut below) = (0, 0);
        for j in 0..4 {
            rows |= next_row(graph, left, &mut rest) << (16 * j);
            below |= ((1 << (first + j)) - 1) << (16 * j);
        }
        (rows as i64, u128::from(_pext_u64(rows, below)) << row_start(first))
    };
    let [a, b, c, d] = [four_rows(0), four_rows(4), four_rows(8), four_rows(12)];
    let triangle = a.1 | b.1 | c.1 | d.1;
    Graph16 {
        leaves: _mm256_setr_epi64x(a.0, b.0, c.0, d.0),
        triangle: [triangle as u64, (triangle >> 64) as u64],
    }
}

/// With fewer than N vertices, the bits past them mean nothing.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn extracted_word<const N: usize>(tables: &Tables, graph: &Graph, left: u64) -> u32 {
    let mut rest = left;
    let mut triangle = 0;
    let mut options = [0; N];
    for (j, option) in options.iter_mut().enumerate() {
        *option = next_row(graph, left, &mut rest) as u32;
        triangle |= u64::from(*option & ((1 << j) - 1)) << row_start(j);
    }
    among_options::<N>(tables, triangle, |vertex| options[vertex])
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn in_16(tables: &Tables, graph: &Graph16, left: u32) -> u32 {
    let options = _mm256_and_si256(graph.leaves, _mm256_set1_epi16(left as i16));
    let sizes = count_ones(options);
    let smaller_than = |size| {
        let is_smaller = _mm256_cmpgt_epi16(_mm256_set1_epi16(size as i16), sizes);
        _pext_u32(_mm256_movemask_epi8(is_smaller) as u32, 0x5555_5555) & left
    };
    // SAFETY: both are 32 plain bytes.
    let options: [u16; 16] = unsafe { std::mem::transmute(options) };
    let mut winning = smaller_than(1);
    let mut small = smaller_than(MAX_IN_TABLE + 1);
    let mut open = left & !small;
    while small != 0 {
        let option = options[small.trailing_zeros() as usize % 16];
        winning |= tables.outcomes.is_lost(tables.induced(graph.triangle, option))
            << small.trailing_zeros();
        small &= small - 1;
    }
    if winning != 0 {
        return winning;
    }
    let mut next = smallest(sizes, open);
    while open != 0 {
        // Choosing one turn early lets the processor begin the next option before this one is known.
        let (size, vertex) = next;
        let is_open = (open >> vertex) & 1 == 1;
        open &= !(1 << vertex);
        next = smallest(sizes, open);
        if !is_open {
            continue;
        }
        let option = options[vertex];
        let replies = match size {
            ..=MAX_IN_WORD => {
                let index = tables.induced(graph.triangle, option);
                _pdep_u32(in_word(tables, index, size), option.into())
            }
            _ => in_16(tables, graph, option.into()),
        };
        if replies == 0 {
            return 1 << vertex;
        }
        open &= !replies;
    }
    0
}

/// A graph that is too large for the table and fits a word, as `Tables::induced` gives it.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn in_word(tables: &Tables, index: u64, size: u32) -> u32 {
    match size {
        8 => in_word_of::<8>(tables, index),
        9 => in_word_of::<9>(tables, index),
        10 => in_word_of::<10>(tables, index),
        _ => in_word_of::<11>(tables, index),
    }
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn in_word_of<const N: usize>(tables: &Tables, index: u64) -> u32 {
    let graph = index ^ 1 << row_start(N);
    among_options::<N>(tables, graph, |vertex| left_after(graph, vertex))
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn among_options<const N: usize>(
    tables: &Tables,
    graph: u64,
    option: impl Fn(usize) -> u32,
) -> u32 {
    let mut winning = 0;
    for vertex in (0..N).rev() {
        winning = 2 * winning + tables.loses_on(graph, option(vertex));
    }
    if winning != 0 || N <= MAX_IN_TABLE as usize + 1 {
        return winning;
    }
    let mut large = 0;
    for vertex in (0..N).rev() {
        large = 2 * large + u32::from(option(vertex).count_ones() > MAX_IN_TABLE);
    }
    if large == 0 { 0 } else { among_large(tables, graph, large) }
}

/// Searches the `open` options of a word, which are too large for the table.
#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn among_large(tables: &Tables, graph: u64, mut open: u32) -> u32 {
    while open != 0 {
        let vertex = open.trailing_zeros() as usize;
        let left = left_after(graph, vertex);
        match in_word(tables, tables.induced([graph, 0], left as u16), left.count_ones()) {
            0 => return 1 << vertex,
            replies => open &= !(_pdep_u32(replies, left) | 1 << vertex),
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

/// The least size among the `open` lanes, and its lane.
#[inline]
#[target_feature(enable = "avx2")]
fn smallest(sizes: __m256i, open: u32) -> (u32, usize) {
    let lanes = vector([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    let own_bit = _mm256_and_si256(_mm256_set1_epi16(open as i16), vector(LANE_BITS));
    let is_closed = _mm256_cmpeq_epi16(own_bit, _mm256_setzero_si256());
    let ranks = _mm256_or_si256(_mm256_or_si256(_mm256_slli_epi16::<4>(sizes), lanes), is_closed);
    let halves = _mm_min_epu16(_mm256_castsi256_si128(ranks), _mm256_extracti128_si256::<1>(ranks));
    let rank = _mm_cvtsi128_si32(_mm_minpos_epu16(halves)) as u16;
    (u32::from(rank >> 4), usize::from(rank % 16))
}
