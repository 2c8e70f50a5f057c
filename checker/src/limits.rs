//! What one file may cost. A limit can withhold a verdict but never change one.

use crate::failure::{Failure, Result};

/// How deeply proofs of positions may nest. A game on items nests at most once per item.
pub const MAX_DEPTH: usize = 10_000;

/// Enough stack for `MAX_DEPTH` in an unoptimised build. Only the pages in use are resident.
pub const STACK_BYTES: usize = 128 << 20;

/// What checking one file may cost. Past a limit the file is left unjudged.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Bytes for the file and the positions that it proves.
    pub max_memory: u64,
    /// Moves looked at, which is about 15 for each reply in A361457.
    pub max_work: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { max_memory: 16 << 30, max_work: 1_000_000_000_000 }
    }
}

impl Limits {
    pub(crate) fn allow_memory(&self, bytes: u64) -> Result<()> {
        within(bytes, self.max_memory, "bytes of memory (--max-memory)")
    }

    #[inline]
    pub(crate) fn allow_work(&self, moves: u64) -> Result<()> {
        within(moves, self.max_work, "steps of work (--max-work)")
    }
}

#[inline]
pub(crate) fn within(needed: u64, limit: u64, unit: &str) -> Result<()> {
    if needed <= limit {
        return Ok(());
    }
    Err(Failure::unjudged(format!("needs more than the limit of {limit} {unit}")))
}
