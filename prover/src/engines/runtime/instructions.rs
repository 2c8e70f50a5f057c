//! The instruction sets that the hot loops are compiled for. All give the same results.

use anyhow::Context;
use gamecert_input::wording::joined;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstructionSet(pub(super) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::HasAvx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::HasAvx512),
}

impl InstructionSet {
    /// From the portable one to the fastest.
    pub fn available() -> Vec<Self> {
        let kinds = [
            Some(Kind::Portable),
            #[cfg(target_arch = "x86_64")]
            x86::HasAvx2::detect().map(Kind::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::HasAvx512::detect().map(Kind::Avx512),
        ];
        kinds.into_iter().flatten().map(Self).collect()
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
            Kind::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(_) => "avx512",
        }
    }

    /// Whether AVX2 and BMI2 may be used, and `pext` takes one cycle.
    #[cfg(target_arch = "x86_64")]
    pub fn extracts_bits_quickly(self) -> bool {
        static IS_SLOW: std::sync::LazyLock<bool> = std::sync::LazyLock::new(x86::has_slow_pext);
        self.0 != Kind::Portable && !*IS_SLOW
    }

    /// Runs `body` with the instructions that count and find bits. It must be `#[inline(always)]`
    /// to gain from them.
    #[inline(always)]
    pub fn enable<R>(self, body: impl FnOnce() -> R) -> R {
        match self.0 {
            Kind::Portable => portable(body),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(avx2) | Kind::Avx512(x86::HasAvx512 { avx2, .. }) => avx2.enable(body),
        }
    }
}

/// Kept out of line, so that the other paths do not set up its frame.
#[inline(never)]
pub(super) fn portable<R>(body: impl FnOnce() -> R) -> R {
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
pub(super) mod x86 {
    use std::arch::x86_64::__cpuid;

    /// A token that the processor has AVX2, BMI1, BMI2, LZCNT and POPCNT. Only `detect` makes one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct HasAvx2(());

    /// Likewise for the parts F, BW, DQ and VL of AVX-512.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct HasAvx512 {
        pub avx2: HasAvx2,
        is_detected: (),
    }

    impl HasAvx2 {
        pub fn detect() -> Option<Self> {
            let has_all = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt");
            has_all.then_some(Self(()))
        }

        #[inline(always)]
        pub fn enable<R>(self, body: impl FnOnce() -> R) -> R {
            // SAFETY: the token shows that the processor has these features.
            unsafe { with_avx2(body) }
        }
    }

    impl HasAvx512 {
        pub fn detect() -> Option<Self> {
            let has_all = is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512dq")
                && is_x86_feature_detected!("avx512vl");
            HasAvx2::detect().filter(|_| has_all).map(|avx2| Self { avx2, is_detected: () })
        }

        #[inline(always)]
        pub fn enable<R>(self, body: impl FnOnce() -> R) -> R {
            // SAFETY: the token shows that the processor has these features.
            unsafe { with_avx512(body) }
        }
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
    fn with_avx2<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(never)]
    #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn with_avx512<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}
