//! Eight lanes, for Ice Lake, Zen 4 and later.

use super::vector::{Lanes, intrinsics};
use crate::engines::sum_removal::buckets::Bucket;
use std::arch::{asm, x86_64::*};

#[derive(Clone, Copy)]
pub struct Avx512(__m512i);

pub fn is_available() -> bool {
    super::avx2::is_available()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vpopcntdq")
        && is_x86_feature_detected!("gfni")
}

#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq,gfni")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn enabled<R>(body: impl FnOnce() -> R) -> R {
    body()
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load_entries(bucket: &Bucket) -> __m512i {
    let entries;
    // SAFETY: a bucket is 64 aligned bytes. In assembly the load acts as eight relaxed atomic
    // loads, where an intrinsic would race with other threads' stores.
    unsafe {
        asm!("vmovdqa64 {}, [{}]", out(zmm_reg) entries, in(reg) bucket,
            options(readonly, nostack, preserves_flags));
    }
    entries
}

impl Lanes for Avx512 {
    type Word = u64;
    const WIDTH: usize = 8;

    #[inline(always)]
    fn enable<R>(body: impl FnOnce() -> R) -> R {
        // SAFETY: the type is in use only if `is_available`.
        unsafe { enabled(body) }
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the slice has eight words.
        Self(unsafe { _mm512_loadu_si512(words[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the slice has eight words.
        unsafe { _mm512_storeu_si512(words[..8].as_mut_ptr().cast(), self.0) }
    }

    intrinsics! {
        fn splat(word: u64) -> Self { Self(_mm512_set1_epi64(word as i64)) }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi64(self.0, other.0)) }
        fn subtract(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) }
        fn shift_down(self, bits: Self) -> Self { Self(_mm512_srlv_epi64(self.0, bits.0)) }
        fn reverse_bits(self) -> Self {
            let bytes = _mm_set_epi64x(0x0809_0A0B_0C0D_0E0F, 0x0001_0203_0405_0607);
            let bits = _mm512_set1_epi64(0x8040_2010_0804_0201_u64 as i64);
            let swapped = _mm512_shuffle_epi8(self.0, _mm512_broadcast_i32x4(bytes));
            Self(_mm512_gf2p8affine_epi64_epi8::<0>(swapped, bits))
        }
        fn count_ones(self) -> Self { Self(_mm512_popcnt_epi64(self.0)) }
        fn if_shared(self, a: Self, b: Self) -> Self {
            Self(_mm512_maskz_mov_epi64(_mm512_test_epi64_mask(a.0, b.0), self.0))
        }
        fn empty_lanes(self) -> u32 { _mm512_testn_epi64_mask(self.0, self.0).into() }
        fn compress(self, chosen: u32, words: &mut [u64]) -> () {
            Self(_mm512_maskz_compress_epi64(chosen as u8, self.0)).store(words)
        }
        fn matches(bucket: &Bucket, mask: u64, wanted: u64) -> u32 {
            let differences = Self(load_entries(bucket)).xor(Self::splat(wanted));
            _mm512_testn_epi64_mask(differences.0, Self::splat(mask).0).into()
        }
    }
}
