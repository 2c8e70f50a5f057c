//! The instruction sets that the hot loops are compiled for. All give the same results.
//!
//! AVX-512 is not among them: the vectors are too short to gain from it, and it slows some
//! processors down.

use anyhow::Context;
use gamecert_input::wording::joined;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstructionSet {
    Plain,
    /// Vectors of 128 bits: NEON, or SSE4.
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    Portable(HasVectors),
    #[cfg(target_arch = "x86_64")]
    Avx2(HasAvx2),
}

impl InstructionSet {
    /// From the plain one to the fastest.
    pub fn available() -> Vec<Self> {
        let sets = [
            Some(Self::Plain),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            HasVectors::detect().map(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            HasAvx2::detect().map(Self::Avx2),
        ];
        sets.into_iter().flatten().collect()
    }

    pub fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self::Plain)
    }

    /// The fastest, unless the environment names another for a test or a benchmark.
    pub fn chosen() -> anyhow::Result<Self> {
        let available = Self::available();
        let name = std::env::var_os("GAMECERT_INSTRUCTIONS");
        let is_wanted = |set: &&Self| name.as_ref().is_none_or(|name| name == set.name());
        available.iter().rfind(is_wanted).copied().with_context(|| {
            let names = joined(available.iter().map(|set| set.name()), ", ");
            format!("GAMECERT_INSTRUCTIONS must be one of {names} here")
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Self::Portable(_) => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
        }
    }

    /// Runs `body` with the instructions that count and find bits. It must be `#[inline(always)]`
    /// to gain from them.
    #[inline(always)]
    pub fn enable<R>(self, body: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if let Self::Avx2(token) = self {
            return token.enable(body);
        }
        out_of_line(body)
    }
}

/// So that the other paths do not set up its frame.
#[inline(never)]
pub(super) fn out_of_line<R>(body: impl FnOnce() -> R) -> R {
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
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch reads nothing and cannot fault.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) place, options(nostack, preserves_flags, readonly));
    }
    let _ = place;
}

/// Defines a token that the processor has some features. Only its `detect` makes one.
macro_rules! token {
    ($name:ident: $is_detected:ident, $($feature:tt),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(());

        impl $name {
            fn detect() -> Option<Self> {
                ($(std::arch::$is_detected!($feature))&&+).then_some(Self(()))
            }

            #[inline(always)]
            pub fn enable<R>(self, body: impl FnOnce() -> R) -> R {
                #[inline(never)]
                $(#[target_feature(enable = $feature)])+
                fn with_features<R>(body: impl FnOnce() -> R) -> R {
                    body()
                }
                // SAFETY: the token shows that the processor has these features.
                unsafe { with_features(body) }
            }
        }
    };
}

#[cfg(target_arch = "aarch64")]
token!(HasVectors: is_aarch64_feature_detected, "neon");
#[cfg(target_arch = "x86_64")]
token!(HasVectors: is_x86_feature_detected, "sse4.2", "popcnt");
#[cfg(target_arch = "x86_64")]
token!(HasAvx2: is_x86_feature_detected, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");

#[cfg(target_arch = "x86_64")]
impl HasAvx2 {
    /// AMD's processors before Zen 3, and Hygon's, run `pext` in microcode.
    #[allow(unused_unsafe, reason = "`__cpuid` is safe only in newer versions of Rust")]
    pub fn extracts_bits_quickly(self) -> bool {
        // A virtual machine takes microseconds to answer.
        static IS_QUICK: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            // SAFETY: every x86-64 has these two leaves.
            let [vendor, model] = [0, 1].map(|leaf| unsafe { std::arch::x86_64::__cpuid(leaf) });
            let family = ((model.eax >> 8) & 15) + ((model.eax >> 20) & 255);
            family >= 0x19 || ![b"Auth", b"Hygo"].contains(&&vendor.ebx.to_le_bytes())
        });
        *IS_QUICK
    }
}
