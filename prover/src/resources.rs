//! The threads and the memory that a run may use.

use crate::machine;
use std::num::NonZeroUsize;

const MIB: u64 = 1 << 20;
const MEMORY_IF_UNKNOWN: u64 = 2048 * MIB;
/// Address space that a thread reserves and hardly touches: its own stack, the checker's stack,
/// its options and the allocator's arenas.
const RESERVED_PER_THREAD: u64 = 320 * MIB;
const RESERVED_ONCE: u64 = 128 * MIB;
/// So much is tried under any limit, as the reserves above are upper bounds.
const LEAST_MEMORY: u64 = 16 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resources {
    pub threads: usize,
    pub memory: u64,
}

impl Resources {
    /// What is not given is all cores, and half of the memory that the process may have.
    pub fn new(threads: Option<NonZeroUsize>, memory: Option<u64>) -> Self {
        let threads = threads.or(std::thread::available_parallelism().ok());
        let half = || machine::memory().map_or(MEMORY_IF_UNKNOWN, |bytes| bytes / 2);
        let asked =
            Self { threads: threads.map_or(1, usize::from), memory: memory.unwrap_or_else(half) };
        machine::address_space().map_or(asked, |limit| asked.within_address_space(limit))
    }

    /// Under `ulimit -v` reserved memory counts as if it were used.
    fn within_address_space(self, limit: u64) -> Self {
        let free = limit.saturating_sub(RESERVED_ONCE);
        let threads = (free / 2 / RESERVED_PER_THREAD).clamp(1, self.threads as u64);
        // A list that grows reserves twice what it holds.
        let memory = free.saturating_sub(threads * RESERVED_PER_THREAD) / 2;
        Self { threads: threads as usize, memory: self.memory.min(memory.max(LEAST_MEMORY)) }
    }
}

#[test]
fn a_limit_on_address_space_binds_only_what_would_not_fit() {
    let asked = Resources { threads: 64, memory: 8192 * MIB };
    assert_eq!(asked.within_address_space(1 << 40), asked);
    assert_eq!(asked.within_address_space(2048 * MIB), Resources { threads: 3, memory: 480 * MIB });
    assert_eq!(asked.within_address_space(0), Resources { threads: 1, memory: LEAST_MEMORY });
}
