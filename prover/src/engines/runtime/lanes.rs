//! Eight words at once, on each instruction set.
//!
//! A vector can only be made from a token that the processor has its instructions. So a vector
//! is itself such a token, and the operations on it are safe.

use super::instructions::{InstructionSet, out_of_line};

pub const LANES: usize = 8;

/// Every implementation gives the same results, lane by lane.
pub trait Lanes: Copy {
    type Token: Copy;

    fn splat(token: Self::Token, word: u64) -> Self;
    fn load(token: Self::Token, words: [u64; LANES]) -> Self;
    fn words(self) -> [u64; LANES];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// All ones, which is -1, in the lanes that are 0, and 0 in the others.
    fn is_zero(self) -> Self;
    /// A bit for each lane that is all ones. The others must be 0.
    fn bits(self) -> u32;
}

/// A loop that is generic over the lanes. Its `run` must be `#[inline(always)]`.
pub trait Kernel {
    type Output;
    fn run<L: Lanes>(self, token: L::Token) -> Self::Output;
}

impl InstructionSet {
    /// Runs a kernel on the widest vectors.
    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Plain => out_of_line(|| kernel.run::<Plain>(())),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Self::Portable(token) => token.enable(
                #[inline(always)]
                || kernel.run::<vectors::Narrow>(token),
            ),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(token) => token.enable(
                #[inline(always)]
                || kernel.run::<vectors::Wide>(token),
            ),
        }
    }
}

/// A method that does the same to each register of a vector.
macro_rules! each_register {
    ($method:ident($own:ident $(, $other:ident)?) $at:ident => $result:expr) => {
        #[inline(always)]
        fn $method(mut $own $(, $other: Self)?) -> Self {
            for $at in 0..$own.0.len() {
                // SAFETY: it touches no memory, and the vector vouches for the instruction.
                $own.0[$at] = unsafe { $result };
            }
            $own
        }
    };
}

/// Implements `Lanes` for an array of registers, from what one register does.
macro_rules! lanes {
    ($name:ident: [$register:ty; $count:literal], $token:ty, $splat:expr, $and:expr, $or:expr, $not_and:expr, $add:expr, $is_zero:expr, $bits:expr) => {
        #[derive(Clone, Copy)]
        pub struct $name([$register; $count]);

        #[allow(unused_unsafe, clippy::useless_transmute, reason = "the plain lanes are words")]
        impl Lanes for $name {
            type Token = $token;

            #[inline(always)]
            fn splat(_: $token, word: u64) -> Self {
                // SAFETY: it touches no memory, and the token vouches for the instruction.
                Self([unsafe { $splat(word as _) }; $count])
            }
            #[inline(always)]
            fn load(_: $token, words: [u64; LANES]) -> Self {
                // SAFETY: both are 64 plain bytes.
                Self(unsafe { std::mem::transmute::<[u64; LANES], [$register; $count]>(words) })
            }
            #[inline(always)]
            fn words(self) -> [u64; LANES] {
                // SAFETY: both are 64 plain bytes.
                unsafe { std::mem::transmute::<[$register; $count], [u64; LANES]>(self.0) }
            }
            each_register!(and(self, other) at => $and(self.0[at], other.0[at]));
            each_register!(or(self, other) at => $or(self.0[at], other.0[at]));
            each_register!(without(self, other) at => $not_and(other.0[at], self.0[at]));
            each_register!(add(self, other) at => $add(self.0[at], other.0[at]));
            each_register!(is_zero(self) at => $is_zero(self.0[at]));
            #[inline(always)]
            fn bits(self) -> u32 {
                let mut bits = 0;
                for at in 0..$count {
                    // SAFETY: it touches no memory, and the vector vouches for the instruction.
                    bits |= (unsafe { $bits(self.0[at]) } as u32) << (at * LANES / $count);
                }
                bits
            }
        }
    };
}

lanes!(
    Plain: [u64; 8],
    (),
    std::convert::identity::<u64>,
    std::ops::BitAnd::bitand,
    std::ops::BitOr::bitor,
    |one: u64, other: u64| !one & other,
    u64::wrapping_add,
    |word: u64| u64::from(word == 0).wrapping_neg(),
    |word: u64| word % 2
);

#[cfg(target_arch = "x86_64")]
mod vectors {
    use super::{LANES, Lanes};
    use crate::engines::runtime::instructions::{HasAvx2, HasVectors};
    use std::arch::x86_64::*;

    lanes!(
        Narrow: [__m128i; 4],
        HasVectors,
        _mm_set1_epi64x,
        _mm_and_si128,
        _mm_or_si128,
        _mm_andnot_si128,
        _mm_add_epi64,
        is_zero_128,
        |words| _mm_movemask_pd(_mm_castsi128_pd(words))
    );
    lanes!(
        Wide: [__m256i; 2],
        HasAvx2,
        _mm256_set1_epi64x,
        _mm256_and_si256,
        _mm256_or_si256,
        _mm256_andnot_si256,
        _mm256_add_epi64,
        is_zero_256,
        bits_256
    );

    #[inline]
    #[target_feature(enable = "sse4.2")]
    fn is_zero_128(words: __m128i) -> __m128i {
        _mm_cmpeq_epi64(words, _mm_setzero_si128())
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn is_zero_256(words: __m256i) -> __m256i {
        _mm256_cmpeq_epi64(words, _mm256_setzero_si256())
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn bits_256(words: __m256i) -> i32 {
        _mm256_movemask_pd(_mm256_castsi256_pd(words))
    }
}

#[cfg(target_arch = "aarch64")]
mod vectors {
    use super::{LANES, Lanes};
    use crate::engines::runtime::instructions::HasVectors;
    use std::arch::aarch64::*;

    lanes!(
        Narrow: [uint64x2_t; 4],
        HasVectors,
        vdupq_n_u64,
        vandq_u64,
        vorrq_u64,
        |one, other| vbicq_u64(other, one),
        vaddq_u64,
        vceqzq_u64,
        |words| vgetq_lane_u64::<0>(words) & 1 | vgetq_lane_u64::<1>(words) & 2
    );
}
