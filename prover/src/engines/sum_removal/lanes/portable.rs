//! One lane, in plain Rust.

use super::vector::Lanes;
use crate::engines::sum_removal::buckets::Bucket;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy)]
pub struct Single<W>(W);

macro_rules! inline {
    ($($method:item)*) => { $(#[inline(always)] $method)* };
}

macro_rules! single {
    ($word:ty) => {
        impl Lanes for Single<$word> {
            type Word = $word;
            const WIDTH: usize = 1;

            inline! {
                fn enable<R>(body: impl FnOnce() -> R) -> R { body() }
                fn splat(word: $word) -> Self { Self(word) }
                fn load(words: &[$word]) -> Self { Self(words[0]) }
                fn store(self, words: &mut [$word]) { words[0] = self.0 }
                fn and(self, other: Self) -> Self { Self(self.0 & other.0) }
                fn or(self, other: Self) -> Self { Self(self.0 | other.0) }
                fn xor(self, other: Self) -> Self { Self(self.0 ^ other.0) }
                fn without(self, other: Self) -> Self { Self(self.0 & !other.0) }
                fn add(self, other: Self) -> Self { Self(self.0 + other.0) }
                fn subtract(self, other: Self) -> Self { Self(self.0 - other.0) }
                fn shift_down(self, bits: Self) -> Self { Self(self.0 >> bits.0) }
                fn reverse_bits(self) -> Self { Self(self.0.reverse_bits()) }
                fn count_ones(self) -> Self { Self(self.0.count_ones().into()) }
                fn if_shared(self, a: Self, b: Self) -> Self {
                    Self(std::hint::select_unpredictable(a.0 & b.0 != 0, self.0, 0))
                }
                fn empty_lanes(self) -> u32 { (self.0 == 0).into() }
                fn compress(self, _: u32, words: &mut [$word]) { words[0] = self.0 }
                fn matches(bucket: &Bucket, mask: u64, wanted: u64) -> u32 {
                    let entries = bucket.0.iter().rev().map(|entry| entry.load(Relaxed));
                    entries.fold(0, |found, entry| 2 * found + u32::from(entry & mask == wanted))
                }
            }
        }
    };
}
single!(u64);
single!(u128);
