//! The instruction sets that the hot loops are compiled for. All give the same results.

use super::lanes::{self, Kernel};
use anyhow::Context;
use gamecert_input::wording::joined;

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
            (Kind::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx512, x86::has_avx2() && x86::has_avx512()),
        ];
        kinds.into_iter().filter_map(|(kind, present)| present.then_some(Self(kind))).collect()
    }

    pub fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self(Kind::Portable))
    }

    /// The fastest, unless the environment names another for a test or a benchmark.
    pub fn chosen() -> anyhow::Result<Self> {
        let Some(name) = std::env::var_os("GAMECERT_INSTRUCTIONS") else {
            return Ok(Self::fastest());
        };
        let available = Self::available();
        let names = joined(available.iter().map(|set| set.name()), ", ");
        let chosen = available.into_iter().find(|set| name == set.name());
        chosen.with_context(|| format!("GAMECERT_INSTRUCTIONS must be one of {names} here"))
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

    /// Whether AVX2 and BMI2 may be used, and `pext` takes one cycle.
    #[cfg(target_arch = "x86_64")]
    pub fn extracts_bits_quickly(self) -> bool {
        static IS_SLOW: std::sync::LazyLock<bool> = std::sync::LazyLock::new(x86::has_slow_pext);
        self.0 != Kind::Portable && !*IS_SLOW
    }

    /// Runs a kernel on the widest vectors.
    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Kind::Portable => portable(|| kernel.run::<lanes::Portable>()),
            // SAFETY: a value of this kind exists only if the processor has these features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe {
                x86::with_avx2(
                    #[inline(always)]
                    || kernel.run::<lanes::Avx2>(),
                )
            },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe {
                x86::with_avx512(
                    #[inline(always)]
                    || kernel.run::<lanes::Avx512>(),
                )
            },
        }
    }

    /// Runs `body` with the instructions that count and find bits. It must be `#[inline(always)]`
    /// to gain from them.
    #[inline(always)]
    pub fn enable<R>(self, body: impl FnOnce() -> R) -> R {
        match self.0 {
            Kind::Portable => portable(body),
            // SAFETY: a value of these kinds exists only if the processor has these features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 | Kind::Avx512 => unsafe { x86::with_avx2(body) },
        }
    }
}

/// Kept out of line, so that the other paths do not set up its frame.
#[inline(never)]
fn portable<R>(body: impl FnOnce() -> R) -> R {
    body()
}

/// Starts to fetch a cache line, so that the misses of all options overlap.
#[inline(always)]
pub fn prefetch<T>(place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing and cannot fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = place;
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::__cpuid;

    pub fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }

    pub fn has_avx512() -> bool {
        is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
    }

    /// AMD's processors before Zen 3, and Hygon's, run it in microcode.
    #[allow(unused_unsafe, reason = "`__cpuid` is safe only in newer versions of Rust")]
    pub fn has_slow_pext() -> bool {
        // SAFETY: every x86-64 has these two leaves.
        let [vendor, model] = [0, 1].map(|leaf| unsafe { __cpuid(leaf) });
        let family = ((model.eax >> 8) & 15) + ((model.eax >> 20) & 255);
        [b"Auth", b"Hygo"].contains(&&vendor.ebx.to_le_bytes()) && family < 0x19
    }

    #[inline(never)]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn with_avx2<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(never)]
    #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn with_avx512<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}
