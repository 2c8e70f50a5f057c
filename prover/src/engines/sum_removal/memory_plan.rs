//! How `--memory` is shared between the table, the writing of proofs and the checker.

use super::lanes::InstructionSet;
use super::options::bytes_per_thread;
use super::solver::Settings;
use crate::resources::Resources;
use anyhow::{Result, ensure};

/// The program, its buffers and the parts' headers.
const FIXED_BYTES: u64 = 8 << 20;
/// Per position, while a proof is written and while it is checked.
const WRITING_BYTES: u64 = 20;
const CHECKING_BYTES: u64 = 36;
/// Keeps a file near 50 MB, and what an interruption can lose under a minute or two.
const MAX_POSITIONS_PER_FILE: u64 = 15_000_000;

#[derive(Clone, Copy)]
pub struct MemoryPlan {
    pub settings: Settings,
    /// The most positions in a proof without parts. The table is gone when that is checked.
    pub whole_positions: u64,
    /// The most in a part. Every thread writes and checks one beside the table.
    pub part_positions: u64,
    checkable_positions: u64,
}

impl MemoryPlan {
    pub fn new(Resources { threads, memory }: Resources, k: u32) -> Result<Self> {
        let per_thread = bytes_per_thread(k);
        let least = (2 * FIXED_BYTES).max(4 * per_thread);
        ensure!(
            memory >= least,
            "--memory must be at least {}M for k={k}",
            least.div_ceil(1 << 20)
        );
        let threads = (threads as u64).min(memory / 4 / per_thread).min(1024);
        let free = memory - FIXED_BYTES - threads * per_thread;
        let for_proofs = (free / 5 * 2).min(threads * MAX_POSITIONS_PER_FILE * CHECKING_BYTES);
        let table_bytes = free - for_proofs;
        let instructions = InstructionSet::chosen()?;
        Ok(Self {
            settings: Settings { threads: threads as usize, table_bytes, instructions },
            whole_positions: (for_proofs / WRITING_BYTES).min(MAX_POSITIONS_PER_FILE),
            part_positions: for_proofs / threads / CHECKING_BYTES,
            checkable_positions: free / CHECKING_BYTES,
        })
    }

    /// How many old files of this size can be checked at once, before there is a table.
    pub fn checkers_for(&self, positions: u64) -> usize {
        (self.checkable_positions / positions.max(1)).min(self.settings.threads as u64) as usize
    }
}
