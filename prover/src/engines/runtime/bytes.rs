//! Two halves of sixteen bytes each, on AVX2, SSE4 and NEON.
//!
//! As with `Lanes`, a vector can only be made from a token that the processor has its instructions.

/// Every implementation gives the same results, byte by byte.
pub trait Bytes: Copy {
    type Token: Copy;

    /// Runs `body`, which must be `#[inline(always)]`, with these instructions.
    fn enable<R>(token: Self::Token, body: impl FnOnce() -> R) -> R;
    /// From the lowest byte of the first word on.
    fn of(token: Self::Token, words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// All ones in the bytes that are equal, and 0 in the others.
    fn equals(self, other: Self) -> Self;
    /// The bytes at these places below 16 of the same half, or 0 for the place `NOWHERE`.
    fn at(self, places: Self) -> Self;
    fn count_ones(self) -> Self;
    /// A bit for each byte that is all ones. The others must be 0.
    fn bits(self) -> u32;
    /// The least byte of the first half.
    fn least(self) -> u8;
}

pub const NOWHERE: u8 = 0x80;

/// Implements `Bytes` for an array of registers, from what one register does.
macro_rules! bytes {
    (
        $name:ident: [$register:ty; $count:literal], $token:ty,
        $and:expr, $or:expr, $add:expr, $equals:expr, $at:expr, $count_ones:expr, $bits:expr, $least:expr
    ) => {
        #[derive(Clone, Copy)]
        pub struct $name([$register; $count]);

        impl super::Bytes for $name {
            type Token = $token;

            #[inline(always)]
            fn enable<R>(token: $token, body: impl FnOnce() -> R) -> R {
                token.enable(body)
            }
            #[inline(always)]
            fn of(_: $token, words: [u64; 4]) -> Self {
                // SAFETY: both are 32 plain bytes.
                Self(unsafe { std::mem::transmute::<[u64; 4], [$register; $count]>(words) })
            }
            #[inline(always)]
            fn words(self) -> [u64; 4] {
                // SAFETY: both are 32 plain bytes.
                unsafe { std::mem::transmute::<[$register; $count], [u64; 4]>(self.0) }
            }
            each_register!(and(self, other) at => $and(self.0[at], other.0[at]));
            each_register!(or(self, other) at => $or(self.0[at], other.0[at]));
            each_register!(add(self, other) at => $add(self.0[at], other.0[at]));
            each_register!(equals(self, other) at => $equals(self.0[at], other.0[at]));
            each_register!(at(self, places) at => $at(self.0[at], places.0[at]));
            each_register!(count_ones(self) at => $count_ones(self.0[at]));
            #[inline(always)]
            fn bits(self) -> u32 {
                // SAFETY: it touches no memory, and the vector vouches for the instructions.
                unsafe { $bits(self.0) }
            }
            #[inline(always)]
            fn least(self) -> u8 {
                // SAFETY: as for `bits`.
                unsafe { $least(self.0[0]) }
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub use x86::{Narrow, Wide};
#[cfg(target_arch = "x86_64")]
mod x86 {
    use crate::engines::runtime::instructions::{HasAvx2, HasVectors};
    use std::arch::x86_64::*;

    bytes!(
        Narrow: [__m128i; 2],
        HasVectors,
        _mm_and_si128,
        _mm_or_si128,
        _mm_add_epi8,
        _mm_cmpeq_epi8,
        _mm_shuffle_epi8,
        count_ones_128,
        bits_128,
        least_128
    );
    bytes!(
        Wide: [__m256i; 1],
        HasAvx2,
        _mm256_and_si256,
        _mm256_or_si256,
        _mm256_add_epi8,
        _mm256_cmpeq_epi8,
        _mm256_shuffle_epi8,
        count_ones_256,
        bits_256,
        least_256
    );

    #[inline]
    #[target_feature(enable = "sse4.2")]
    fn ones_of_nibbles() -> __m128i {
        _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
    }

    #[inline]
    #[target_feature(enable = "sse4.2")]
    fn count_ones_128(bytes: __m128i) -> __m128i {
        let count =
            |low| _mm_shuffle_epi8(ones_of_nibbles(), _mm_and_si128(low, _mm_set1_epi8(15)));
        _mm_add_epi8(count(bytes), count(_mm_srli_epi16::<4>(bytes)))
    }

    #[inline]
    #[target_feature(enable = "sse4.2")]
    fn bits_128([first, second]: [__m128i; 2]) -> u32 {
        (_mm_movemask_epi8(first) | _mm_movemask_epi8(second) << 16) as u32
    }

    #[inline]
    #[target_feature(enable = "sse4.2")]
    fn least_128(bytes: __m128i) -> u8 {
        _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu8(bytes, _mm_srli_epi16::<8>(bytes)))) as u8
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn count_ones_256(bytes: __m256i) -> __m256i {
        let ones = _mm256_broadcastsi128_si256(ones_of_nibbles());
        let count = |low| _mm256_shuffle_epi8(ones, _mm256_and_si256(low, _mm256_set1_epi8(15)));
        _mm256_add_epi8(count(bytes), count(_mm256_srli_epi16::<4>(bytes)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn bits_256([bytes]: [__m256i; 1]) -> u32 {
        _mm256_movemask_epi8(bytes) as u32
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn least_256(bytes: __m256i) -> u8 {
        least_128(_mm256_castsi256_si128(bytes))
    }
}

#[cfg(target_arch = "aarch64")]
pub use arm::Narrow;
#[cfg(target_arch = "aarch64")]
mod arm {
    use crate::engines::runtime::instructions::HasVectors;
    use std::arch::aarch64::*;

    bytes!(
        Narrow: [uint8x16_t; 2],
        HasVectors,
        vandq_u8,
        vorrq_u8,
        vaddq_u8,
        vceqq_u8,
        vqtbl1q_u8,
        vcntq_u8,
        bits,
        vminvq_u8
    );

    /// Each byte keeps its own bit, and three sums of neighbours gather eight into one.
    #[inline]
    #[target_feature(enable = "neon")]
    fn bits([first, second]: [uint8x16_t; 2]) -> u32 {
        let own = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
        let twos = vpaddq_u8(vandq_u8(first, own), vandq_u8(second, own));
        let fours = vpaddq_u8(twos, twos);
        vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(fours, fours)))
    }
}
