//! How `--memory` is shared between the table, the writing of proofs and the checker.

use super::instructions::InstructionSet;
use super::proof::Allowance;
use super::rules::Description;
use super::solver::{Settings, Solver};
use crate::resources::Resources;
use anyhow::{Result, ensure};

/// The program, its buffers and the parts' headers.
const FIXED_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy)]
pub struct MemoryPlan {
    pub settings: Settings,
    /// What the table and the proofs share.
    free: u64,
    checking_bytes_per_position: u64,
}

impl MemoryPlan {
    pub fn new(
        Resources { threads, memory }: Resources,
        description: &Description,
    ) -> Result<Self> {
        let words = description.layout.items.len().div_ceil(64).max(1).next_power_of_two() as u64;
        // A hundred lists of moves and options, for the levels of a search and the replies of a proof.
        let per_thread =
            (64 << 10) + description.layout.moves.len() as u64 * 100 * (32 + 24 * words);
        let least = (2 * FIXED_BYTES).max(4 * per_thread);
        if let Some(k) = description.sum.filter(|_| description.setup.start.is_none()) {
            ensure!(
                memory >= least,
                "--memory must be at least {}M for k={k}",
                least.div_ceil(1 << 20)
            );
        }
        // The other games have always taken any cap.
        let memory = memory.max(least);
        let threads = (threads as u64).min(memory / 4 / per_thread).min(1024);
        let free = memory - FIXED_BYTES - threads * per_thread;
        let instructions = InstructionSet::chosen()?;
        Ok(Self {
            settings: Settings {
                threads: threads as usize,
                table_bytes: free / 5 * 3,
                instructions,
            },
            free,
            checking_bytes_per_position: if words == 4 { 66 } else { 36 },
        })
    }

    /// For one file that all threads write. The table is gone by the time that it is checked.
    pub fn for_whole(&self, solver: &dyn Solver) -> Allowance {
        let bytes = self.free - solver.limit_table(self.free / 4);
        Allowance { threads: self.settings.threads, bytes }
    }

    /// For a part. Every thread writes and checks one beside the table.
    pub fn for_part(&self, solver: &dyn Solver) -> Allowance {
        Allowance { threads: 1, bytes: self.for_whole(solver).bytes / self.settings.threads as u64 }
    }

    /// How many old files of this size can be checked at once, before there is a table.
    pub fn checkers_for(&self, positions: u64) -> usize {
        let fitting = self.free / self.checking_bytes_per_position / positions.max(1);
        fitting.min(self.settings.threads as u64) as usize
    }
}
