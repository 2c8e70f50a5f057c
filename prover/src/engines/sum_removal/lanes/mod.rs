//! Several sets at once, on the widest vectors that the processor has.
//!
//! The vector types are private to this module. The rest of the engine meets them only as the type
//! argument of [`Job::run`], after [`InstructionSet`] has confirmed that the processor has them.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
mod vector;

use anyhow::Context;
use gamecert_input::wording::joined;
pub use vector::{Lanes, MAX_WIDTH, prefetch};

pub type Portable = portable::Single<u64>;
/// Holds every k, on every processor.
pub type Wide = portable::Single<u128>;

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
