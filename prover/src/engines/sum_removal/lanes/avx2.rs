//! Four lanes, for Haswell, Zen and later.

use super::vector::{Lanes, intrinsics};
use crate::engines::sum_removal::buckets::Bucket;
use std::arch::{asm, x86_64::*};

#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn enabled<R>(body: impl FnOnce() -> R) -> R {
    body()
}

#[inline]
#[target_feature(enable = "avx2")]
fn load_entries(bucket: &Bucket) -> (Avx2, Avx2) {
    let (low, high);
    // SAFETY: a bucket is 64 aligned bytes. In assembly the loads act as eight relaxed atomic
    // loads, where intrinsics would race with other threads' stores.
    unsafe {
        asm!("vmovdqa {0}, [{2}]", "vmovdqa {1}, [{2} + 32]",
            out(ymm_reg) low, out(ymm_reg) high, in(reg) bucket,
            options(readonly, nostack, preserves_flags));
    }
    (Avx2(low), Avx2(high))
}

/// For each choice of lanes, the 32-bit halves that bring them to the front.
static COMPRESSIONS: [[u64; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut index = 0;
    while index < 64 {
        let chosen = index / 4;
        let lane = index as u64 % 4;
        if (chosen >> lane) & 1 == 1 {
            let before = (chosen & ((1 << lane) - 1)) as u32;
            table[chosen][before.count_ones() as usize] = (2 * lane) | ((2 * lane + 1) << 32);
        }
        index += 1;
    }
    table
};

impl Avx2 {
    intrinsics! {
        fn look_up_nibbles(self, table: [u8; 16]) -> (__m256i, __m256i) {
            let table = u128::from_le_bytes(table);
            let table = _mm256_broadcastsi128_si256(_mm_set_epi64x((table >> 64) as i64, table as i64));
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_and_si256(self.0, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi64::<4>(self.0), nibble);
            (_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
        }
        fn all_ones_if_empty(self) -> __m256i { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) }
    }
}

impl Lanes for Avx2 {
    type Word = u64;
    const WIDTH: usize = 4;

    #[inline(always)]
    fn enable<R>(body: impl FnOnce() -> R) -> R {
        // SAFETY: the type is in use only if `is_available`.
        unsafe { enabled(body) }
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the slice has four words.
        Self(unsafe { _mm256_loadu_si256(words[..4].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the slice has four words.
        unsafe { _mm256_storeu_si256(words[..4].as_mut_ptr().cast(), self.0) }
    }

    intrinsics! {
            fn splat(word: u64) -> Self { Self(_mm256_set1_epi64x(word as i64)) }
            fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
            fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
            fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
            fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
            fn add(self, other: Self) -> Self { Self(_mm256_add_epi64(self.0, other.0)) }
            fn subtract(self, other: Self) -> Self { Self(_mm256_sub_epi64(self.0, other.0)) }
            fn shift_down(self, bits: Self) -> Self { Self(_mm256_srlv_epi64(self.0, bits.0)) }
            fn reverse_bits(self) -> Self {
                let bytes = _mm_set_epi64x(0x0809_0A0B_0C0D_0E0F, 0x0001_0203_0405_0607);
                let swapped = Self(_mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(bytes)));
                let reversed = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
                let (low, high) = swapped.look_up_nibbles(reversed);
                Self(_mm256_or_si256(_mm256_slli_epi64::<4>(low), high))
            }
            fn count_ones(self) -> Self {
                let (low, high) = self.look_up_nibbles([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
                Self(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()))
            }
            fn if_shared(self, a: Self, b: Self) -> Self {
                Self(_mm256_andnot_si256(a.and(b).all_ones_if_empty(), self.0))
            }
            fn empty_lanes(self) -> u32 {
                _mm256_movemask_pd(_mm256_castsi256_pd(self.all_ones_if_empty())) as u32
            }
            fn compress(self, chosen: u32, words: &mut [u64]) -> () {
                let order = Self::load(&COMPRESSIONS[chosen as usize & 15]);
                Self(_mm256_permutevar8x32_epi32(self.0, order.0)).store(words)
            }
            fn matches(bucket: &Bucket, mask: u64, wanted: u64) -> u32 {
                let mask = Self::splat(mask);
    let wanted = Self::splat(wanted);
                let (low, high) = load_entries(bucket);
                low.xor(wanted).and(mask).empty_lanes() | (high.xor(wanted).and(mask).empty_lanes() << 4)
            }
        }
}
