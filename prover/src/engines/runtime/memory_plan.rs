//! How `--memory` is shared between the threads, the table, the writing of proofs and the checker.

use super::buckets::Buckets;
use super::error::Error;
use super::shared::Runtime;
use crate::resources::Resources;

/// The program, its buffers and the parts' headers.
const FIXED_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy)]
pub struct MemoryPlan {
    pub threads: usize,
    /// What the table and the proofs share.
    pub free: u64,
}

impl MemoryPlan {
    /// Threads get a quarter of the memory at most. A cap too small for one is exceeded.
    pub fn new(Resources { threads, memory }: Resources, per_thread: u64) -> Self {
        let memory = memory.max(2 * FIXED_BYTES).max(4 * per_thread);
        let threads = (threads as u64).min(memory / 4 / per_thread).min(1024);
        Self { threads: threads as usize, free: memory - FIXED_BYTES - threads * per_thread }
    }

    /// Lets the table grow for a search, and returns the bytes that are left.
    pub fn for_search(&self, runtime: &Runtime) -> u64 {
        // A table that cannot shrink afterwards must leave room for the proof.
        let eighths = if Buckets::DRAINS_GRADUALLY { 7 } else { 5 };
        self.free.saturating_sub(runtime.limit_table(self.free / 8 * eighths))
    }

    /// Cuts a large table down to half the memory, and stops one of a quarter from growing. Returns
    /// the bytes that are left to write a proof.
    pub fn for_proof(&self, runtime: &Runtime) -> Result<u64, Error> {
        runtime.shrink_table(self.free / 2)?;
        Ok(self.free.saturating_sub(runtime.limit_table(self.free / 4)))
    }

    /// The same for a proof that cannot be cut, for which the table comes down to a quarter.
    pub fn for_whole_proof(&self, runtime: &Runtime) -> Result<u64, Error> {
        runtime.shrink_table(self.free / 4)?;
        self.for_proof(runtime)
    }
}
