//! What each instruction set must offer.

use crate::engines::sum_removal::buckets::Bucket;
use crate::engines::sum_removal::word::Word;

/// No implementation has more lanes.
pub const MAX_WIDTH: usize = 8;

/// Every implementation gives the same results, lane by lane.
pub trait Lanes: Copy {
    type Word: Word;
    const WIDTH: usize;

    /// Runs `body` with the instruction set enabled. It must be `#[inline(always)]` to gain from it.
    fn enable<R>(body: impl FnOnce() -> R) -> R;

    fn splat(word: Self::Word) -> Self;
    fn load(words: &[Self::Word]) -> Self;
    fn store(self, words: &mut [Self::Word]);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn subtract(self, other: Self) -> Self;
    fn shift_down(self, bits: Self) -> Self;
    fn reverse_bits(self) -> Self;
    fn count_ones(self) -> Self;
    /// `self` in the lanes where `a` and `b` share a bit, and empty elsewhere.
    fn if_shared(self, a: Self, b: Self) -> Self;
    /// Bit i tells whether lane i is empty.
    fn empty_lanes(self) -> u32;
    /// Writes the lanes that `chosen` marks to the front of `words`, and anything behind them.
    fn compress(self, chosen: u32, words: &mut [Self::Word]);
    /// Bit i tells whether entry i equals `wanted` in the bits of `mask`.
    fn matches(bucket: &Bucket, mask: u64, wanted: u64) -> u32;
}

/// Starts to fetch a bucket, so that the misses of all options overlap.
#[inline(always)]
pub fn prefetch(bucket: *const Bucket) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing and cannot fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(bucket.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = bucket;
}

/// Defines methods that are one expression of intrinsics on values.
#[cfg(target_arch = "x86_64")]
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:tt)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $result {
            // SAFETY: these touch no memory, and the type is in use only if the processor has them.
            unsafe { $body }
        }
    )*};
}
#[cfg(target_arch = "x86_64")]
pub(super) use intrinsics;
