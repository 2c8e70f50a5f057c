//! The search of a graph with shuffles of bytes, for processors that lack a quick `pext`.
//!
//! A graph of 16 vertices is two vectors, and six shuffles make the index of any seven of them. As in
//! `extracted.rs`, each function returns the bits of some winning vertices, or 0.

use super::graph::{Graph, vertices};
use super::outcomes::{MAX_IN_TABLE, Outcomes, row_start, size_bit};
use crate::engines::runtime::bytes::{Bytes, NOWHERE};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// Byte i has bit i.
const OWN_BITS: u64 = 0x8040_2010_0804_0201;
/// Byte i is i.
const PLACES: u64 = 0x0706_0504_0302_0100;

/// The members of each low byte of a set, and of each high byte, after which come no vertices.
static MEMBERS: [[u64; 256]; 2] = [members(0, 0), members(8, NOWHERE)];
static SIZE_BITS: [u32; 8] = [
    size_bit(0),
    size_bit(1),
    size_bit(2),
    size_bit(3),
    size_bit(4),
    size_bit(5),
    size_bit(6),
    size_bit(7),
];
/// For each bit of a triangle, the places of its two vertices in a list of members. The other bits
/// get the eighth member, which is no vertex.
const PAIRS: [[u64; 4]; 2] = {
    let mut pairs = [[7 * EACH_BYTE; 4]; 2];
    let (mut i, mut j) = (0, 1);
    while j < MAX_IN_TABLE as usize {
        let bit = row_start(j) + i;
        pairs[0][bit / 8] ^= (7 ^ i as u64) << (bit % 8 * 8);
        pairs[1][bit / 8] ^= (7 ^ j as u64) << (bit % 8 * 8);
        (i, j) = if i + 1 < j { (i + 1, j) } else { (0, j + 1) };
    }
    pairs
};

const fn members(first: u8, padding: u8) -> [u64; 256] {
    let mut lists = [padding as u64 * EACH_BYTE; 256];
    let mut set = 1;
    while set < 256 {
        lists[set] = lists[set & (set - 1)] << 8 | (first as u64 + set.trailing_zeros() as u64);
        set += 1;
    }
    lists
}

/// In each half, byte v holds those that vertex v leaves: of the first eight, and of the others.
struct Graph16<B: Bytes> {
    low: B,
    high: B,
    outcomes: Outcomes,
    token: B::Token,
}

/// Past 16 vertices it finds the same vertex as `Graph::winning_vertex`.
pub fn winning<B: Bytes>(token: B::Token, outcomes: Outcomes, graph: &Graph, left: u64) -> u64 {
    B::enable(
        token,
        #[inline(always)]
        move || {
            if left.count_ones() > 16 {
                let replies = |option, _| winning::<B>(token, outcomes, graph, option);
                return graph.cheapest_winning(left, left, replies);
            }
            let (extracted, names) = Graph16::<B>::extract(token, outcomes, graph, left);
            let winning = extracted.winning((1 << left.count_ones()) - 1);
            vertices(winning.into()).fold(0, |all, vertex| all | 1 << (names[vertex % 16] % 64))
        },
    )
}

impl<B: Bytes> Graph16<B> {
    /// Also returns what each vertex was. The bits past those that are `left` mean nothing.
    #[inline(always)]
    fn extract(
        token: B::Token,
        outcomes: Outcomes,
        graph: &Graph,
        mut left: u64,
    ) -> (Self, [u8; 16]) {
        let mut names = [0; 16];
        for name in &mut names {
            *name = left.trailing_zeros() as u8;
            left &= left.wrapping_sub(1);
        }
        let listed = u128::from_le_bytes(names);
        let octal_digit = |shift: u32| {
            let half = |by: u32| (listed >> by) as u64 >> shift & (7 * EACH_BYTE);
            B::of(token, [half(0), half(64), half(0), half(64)])
        };
        let (bytes, bits) = (octal_digit(3), B::of(token, [OWN_BITS; 4]).at(octal_digit(0)));
        // The graph is symmetric, so the row of vertex j gives bit j of every new row.
        let mut rows = B::of(token, [0; 4]);
        for j in 0..8 {
            let (low, high) =
                (graph.leaves[names[j] as usize], graph.leaves[names[j + 8] as usize]);
            let is_left = B::of(token, [low, low, high, high]).at(bytes).and(bits).equals(bits);
            rows = rows.or(is_left.and(B::of(token, [EACH_BYTE << j; 4])));
        }
        let [a, b, c, d] = rows.words();
        let (low, high) = (B::of(token, [a, b, a, b]), B::of(token, [c, d, c, d]));
        (Self { low, high, outcomes, token }, names)
    }

    #[inline(always)]
    fn winning(&self, left: u32) -> u32 {
        B::enable(
            self.token,
            #[inline(always)]
            move || self.try_each(left),
        )
    }

    #[inline(always)]
    fn try_each(&self, left: u32) -> u32 {
        let low = self.low.and(self.each(left as u8));
        let high = self.high.and(self.each((left >> 8) as u8));
        let sizes = low.count_ones().add(high.count_ones());
        let [low, high] = [first_half(low), first_half(high)];

        let small = sizes.and(self.each(8)).equals(self.each(0)).bits() & left;
        let mut winning = 0;
        for vertex in vertices(small.into()).map(|vertex| vertex % 16) {
            winning |= self.is_lost(low[vertex], high[vertex]) << vertex;
        }
        if winning != 0 {
            return winning;
        }

        let places = [PLACES, PLACES + 8 * EACH_BYTE];
        let ranks = self.both(places.map(|bytes| bytes * 16)).at(sizes).or(self.both(places));
        let mut open = left & !small;
        let mut next = self.smallest(ranks, open);
        while open != 0 {
            // Choosing one turn early lets the processor begin the next option before this one is known.
            let vertex = next;
            let is_open = (open >> vertex) & 1 == 1;
            open &= !(1 << vertex);
            next = self.smallest(ranks, open);
            if is_open {
                match self.winning(u32::from(low[vertex]) | u32::from(high[vertex]) << 8) {
                    0 => return 1 << vertex,
                    replies => open &= !replies,
                }
            }
        }
        0
    }

    /// 1 or 0, for a set that is small enough for the table.
    #[inline(always)]
    fn is_lost(&self, low: u8, high: u8) -> u32 {
        let members =
            MEMBERS[0][low as usize] | MEMBERS[1][high as usize] << (8 * low.count_ones() % 64);
        let members = B::of(self.token, [members; 4]);
        let first = members.at(B::of(self.token, PAIRS[0]));
        let second = members.at(B::of(self.token, PAIRS[1]));
        let in_low = self.low.at(second).and(self.both([OWN_BITS, 0]).at(first));
        let in_high = self.high.at(second).and(self.both([0, OWN_BITS]).at(first));
        let triangle = !in_low.or(in_high).equals(self.each(0)).bits();
        let size = (low.count_ones() + high.count_ones()) as usize;
        self.outcomes.is_lost((triangle | SIZE_BITS[size % 8]).into())
    }

    /// The open vertex with the least rank, which is its option's size above its place.
    #[inline(always)]
    fn smallest(&self, ranks: B, open: u32) -> usize {
        let own_byte = self.both([open.into(); 2]).at(self.both([0, EACH_BYTE]));
        let is_closed = own_byte.and(self.both([OWN_BITS; 2])).equals(self.each(0));
        usize::from(ranks.or(is_closed).least() % 16)
    }

    #[inline(always)]
    fn both(&self, [first, second]: [u64; 2]) -> B {
        B::of(self.token, [first, second, first, second])
    }

    #[inline(always)]
    fn each(&self, byte: u8) -> B {
        self.both([u64::from(byte) * EACH_BYTE; 2])
    }
}

#[inline(always)]
fn first_half(vector: impl Bytes) -> [u8; 16] {
    let [first, second, ..] = vector.words();
    (u128::from(second) << 64 | u128::from(first)).to_le_bytes()
}
