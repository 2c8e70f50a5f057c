//! Several sets at once, on the widest vectors that the processor has.
//!
//! The vector types are private to this module. The rest of the crate meets them only as the type
//! argument of [`Job::run`], after [`InstructionSet`] has confirmed that the processor has them.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use crate::buckets::Bucket;
use crate::word::Word;

pub type Portable = portable::Single<u64>;
/// Holds every k, on every processor.
pub type Wide = portable::Single<u128>;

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

/// Work that is generic over the lanes.
pub trait Job {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstructionSet(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl InstructionSet {
    /// From the portable one to the fastest.
    pub fn available() -> Vec<Self> {
        let kinds = [
            (Kind::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, avx2::is_available()),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx512, avx512::is_available()),
        ];
        kinds.into_iter().filter_map(|(kind, present)| present.then_some(Self(kind))).collect()
    }

    pub fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self(Kind::Portable))
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Kind::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => "avx512",
        }
    }

    pub(crate) fn run<J: Job>(self, k: u32, job: J) -> J::Output {
        match self.0 {
            _ if k >= u64::BITS => job.run::<Wide>(),
            Kind::Portable => job.run::<Portable>(),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => job.run::<avx2::Avx2>(),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => job.run::<avx512::Avx512>(),
        }
    }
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
use intrinsics;
