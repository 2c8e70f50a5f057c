//! Sets of items, as the bits of W words.

use super::runtime::key_of;
use std::array::from_fn;
use std::cmp::Ordering;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// Bit i stands for the game's i-th item. Sets compare as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(indices: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        indices.into_iter().for_each(|index| set.0[index / 64] |= 1 << (index % 64));
        set
    }

    /// The same set in more words, or what fits of it in fewer.
    pub fn resized<const V: usize>(self) -> Bits<V> {
        Bits(from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn holds(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The least index of a set that is not empty.
    #[inline(always)]
    pub fn first(self) -> usize {
        let word = (0..W - 1).find(|&word| self.0[word] != 0).unwrap_or(W - 1);
        64 * word + self.0[word].trailing_zeros() as usize
    }

    /// The greatest index of a set that is not empty.
    #[inline(always)]
    pub fn last(self) -> usize {
        let word = (1..W).rfind(|&word| self.0[word] != 0).unwrap_or(0);
        64 * word + 63 - (self.0[word] | 1).leading_zeros() as usize
    }

    /// The set of the least index alone.
    #[inline(always)]
    pub fn only_first(self) -> Self {
        let mut words = self.0;
        let mut is_found = false;
        for word in &mut words {
            let lowest = if is_found { 0 } else { *word & word.wrapping_neg() };
            is_found |= *word != 0;
            *word = lowest;
        }
        Self(words)
    }

    /// Lowers every index by less than 64 W.
    #[inline(always)]
    pub fn down(self, by: usize) -> Self {
        if W == 1 {
            return Self([self.0[0] >> (by % 64); W]);
        }
        let word = |index: usize| self.0.get(index + by / 64).copied().unwrap_or(0);
        Self(from_fn(|index| (word(index) >> (by % 64)) | (word(index + 1) << 1 << (63 - by % 64))))
    }

    /// Raises every index by less than 64 W.
    #[inline(always)]
    pub fn up(self, by: usize) -> Self {
        if W == 1 {
            return Self([self.0[0] << (by % 64); W]);
        }
        let word = |index: usize| self.0.get(index.wrapping_sub(by / 64)).copied().unwrap_or(0);
        let carried = |index: usize| word(index.wrapping_sub(1)) >> 1 >> (63 - by % 64);
        Self(from_fn(|index| (word(index) << (by % 64)) | carried(index)))
    }

    #[inline(always)]
    pub fn key(self) -> u64 {
        key_of(&self.0)
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitXor for Bits<W> {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const W: usize> Ord for Bits<W> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let word = (1..W).rfind(|&word| self.0[word] != other.0[word]).unwrap_or(0);
        self.0[word].cmp(&other.0[word])
    }
}

impl<const W: usize> PartialOrd for Bits<W> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Sends each item to N sets, and a set to the unions of those, a byte at a time.
pub struct Images<const W: usize, const N: usize>(Vec<Unions<W, N>>);

/// For each value of one byte. Without the spare entry, those of the empty bytes would all compete
/// for the same places in the cache.
type Unions<const W: usize, const N: usize> = [[Bits<W>; N]; 257];

/// The loop over bytes takes so many in each turn.
const UNROLLED: usize = 4;

impl<const W: usize, const N: usize> Images<W, N> {
    pub fn new(items: usize, of_item: impl Fn(usize) -> [Bits<W>; N]) -> Self {
        let of_byte = |first: usize| {
            let mut unions = [[Bits::EMPTY; N]; 257];
            for byte in 1..256usize {
                let item = first + byte.trailing_zeros() as usize;
                let own = if item < items { of_item(item) } else { [Bits::EMPTY; N] };
                unions[byte] = from_fn(|image| unions[byte & (byte - 1)][image] | own[image]);
            }
            unions
        };
        Self((0..items.next_multiple_of(8 * UNROLLED)).step_by(8).map(of_byte).collect())
    }

    #[inline(always)]
    pub fn of(&self, set: Bits<W>) -> [Bits<W>; N] {
        let mut images = [Bits::EMPTY; N];
        let bytes = set.0.map(u64::to_le_bytes);
        let bytes = bytes.as_flattened().as_chunks::<UNROLLED>().0;
        for (tables, bytes) in self.0.as_chunks::<UNROLLED>().0.iter().zip(bytes) {
            for (unions, &byte) in tables.iter().zip(bytes) {
                for (image, &found) in images.iter_mut().zip(&unions[usize::from(byte)]) {
                    *image = *image | found;
                }
            }
        }
        images
    }
}
