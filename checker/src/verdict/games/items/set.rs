//! Sets of items, and relations between items.

use crate::verdict::kernel::{Failure, Result, require};
use std::array::from_fn;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr, Sub};

/// A set of indices below 64 W: the bits of a number, lowest word first. Sets compare as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set<const W: usize>([u64; W]);

/// The index of `item` among the rising `items`.
pub fn index_of(items: &[u32], item: u32) -> Result<usize> {
    let absent = |_| Failure::rejected(format!("this game has no item {item}"));
    items.binary_search(&item).map_err(absent)
}

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);

    /// The `listed` ones of a game's `items`.
    pub fn of(items: &[u32], listed: &[u32]) -> Result<Self> {
        require(listed.is_sorted_by(|a, b| a < b), "the start is not a rising list")?;
        listed.iter().map(|&item| index_of(items, item)).collect()
    }

    #[inline]
    pub fn single(index: usize) -> Self {
        Self(from_fn(|word| u64::from(word == index / 64) << (index % 64)))
    }

    #[inline]
    pub fn holds(self, index: usize) -> bool {
        !(self & Self::single(index)).is_empty()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The least index of a set that is not empty.
    #[inline]
    pub fn lowest(self) -> usize {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * word + self.0[word].trailing_zeros() as usize
    }

    /// Shows each index, in rising order.
    #[inline]
    pub fn for_each(self, mut show: impl FnMut(usize)) {
        for (place, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                show(64 * place + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// The greatest index of a set that is not empty.
    #[inline]
    pub fn highest(self) -> usize {
        let word = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
        64 * word + (self.0[word] | 1).ilog2() as usize
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident, $combine:expr) => {
        impl<const W: usize> $operator for Set<W> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| $combine(self.0[word], other.0[word])))
            }
        }
    };
}
word_by_word!(BitAnd, bitand, u64::bitand);
word_by_word!(BitOr, bitor, u64::bitor);
word_by_word!(BitXor, bitxor, u64::bitxor);
word_by_word!(Sub, sub, |kept: u64, removed: u64| kept & !removed);

/// Lowers every index, and drops those that would be negative.
#[allow(clippy::suspicious_arithmetic_impl, reason = "bits cross from word to word")]
impl<const W: usize> Shr<usize> for Set<W> {
    type Output = Self;
    #[inline]
    fn shr(self, by: usize) -> Self {
        if W == 1 {
            return Self(self.0.map(|word| word.unbounded_shr(by as u32)));
        }
        let word = |index: usize| u128::from(self.0.get(index + by / 64).copied().unwrap_or(0));
        Self(from_fn(|index| (((word(index + 1) << 64) | word(index)) >> (by % 64)) as u64))
    }
}

/// Raises every index, and drops those that would not fit.
#[allow(clippy::suspicious_arithmetic_impl, reason = "bits cross from word to word")]
impl<const W: usize> Shl<usize> for Set<W> {
    type Output = Self;
    #[inline]
    fn shl(self, by: usize) -> Self {
        if W == 1 {
            return Self(self.0.map(|word| word.unbounded_shl(by as u32)));
        }
        let word = |index: usize, less: usize| {
            u128::from(index.checked_sub(by / 64 + less).map_or(0, |from| self.0[from]))
        };
        Self(from_fn(|index| {
            ((((word(index, 0) << 64) | word(index, 1)) << (by % 64)) >> 64) as u64
        }))
    }
}

impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::EMPTY, |set, index| set | Self::single(index))
    }
}

impl<const W: usize> Default for Set<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> Hash for Set<W> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

impl<const W: usize> Ord for Set<W> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }
}

impl<const W: usize> PartialOrd for Set<W> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Gives each index a set. It is tabulated for each byte of a set and each value of that byte.
/// One spare entry keeps the tables from competing for the same places in the processor's cache.
#[derive(Clone)]
pub struct Relation<const W: usize>(Vec<[Set<W>; 257]>);

impl<const W: usize> Relation<W> {
    pub fn new(indices: usize, related: impl Fn(usize) -> Set<W>) -> Self {
        let mut tables = vec![[Set::EMPTY; 257]; 8 * W];
        for index in 0..indices {
            let (table, bit, set) = (&mut tables[index / 8], 1 << (index % 8), related(index));
            for lower_bits in 0..bit {
                table[bit + lower_bits] = table[lower_bits] | set;
            }
        }
        Self(tables)
    }

    /// The union of the sets of all members of `set`.
    #[inline]
    pub fn image(&self, set: Set<W>) -> Set<W> {
        let mut image = Set::EMPTY;
        for (word, tables) in set.0.into_iter().zip(self.0[..8 * W].chunks_exact(8)) {
            for (byte, table) in word.to_le_bytes().into_iter().zip(tables) {
                image = image | table[usize::from(byte)];
            }
        }
        image
    }
}
