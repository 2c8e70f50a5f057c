//! What one file may cost. All that is here can refuse a file, but nothing can accept one.

use super::failure::{Failure, Result, require};

/// How deeply proofs of positions may nest. A game on items nests at most once per item.
const MAX_DEPTH: u64 = 10_000;

/// Enough stack for `MAX_DEPTH` in an unoptimised build. Only the pages in use are resident.
const STACK_BYTES: usize = 128 << 20;

/// What checking one file may cost. Past a limit the file is left unjudged.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Bytes for the positions that the file proves. The file itself may be as large again.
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

    /// For the moves that unfinished proofs still hold. Their first MiB is not counted.
    #[inline]
    pub(crate) fn allow_pending<T>(&self, count: usize) -> Result<()> {
        self.allow_memory((count as u64 * size_of::<T>() as u64).saturating_sub(1 << 20))
    }

    #[inline]
    pub(crate) fn allow_work(&self, moves: u64) -> Result<()> {
        within(moves, self.max_work, "steps of work (--max-work)")
    }
}

#[inline]
pub fn within(needed: u64, limit: u64, unit: &str) -> Result<()> {
    if needed <= limit { Ok(()) } else { Err(past(limit, unit)) }
}

#[cold]
fn past(limit: u64, unit: &str) -> Failure {
    Failure::unjudged(format!("needs more than the limit of {limit} {unit}"))
}

/// Holds a proof to the counts in its header, and to the limits on work and depth (format §5.3).
pub struct Tally {
    pub(crate) limits: Limits,
    positions_left: u64,
    replies_left: u64,
    work: u64,
    depth: u64,
}

impl Tally {
    pub fn new(positions: u64, replies: u64, limits: &Limits) -> Result<Self> {
        limits.allow_work(replies)?;
        let limits = *limits;
        Ok(Self { limits, positions_left: positions, replies_left: replies, work: 0, depth: 0 })
    }

    pub fn positions_left(&self) -> u64 {
        self.positions_left
    }

    #[inline]
    pub fn count_position(&mut self) -> Result<()> {
        require(self.positions_left > 0, "more positions than the header declares")?;
        self.positions_left -= 1;
        Ok(())
    }

    #[inline]
    pub fn enter_position(&mut self) -> Result<()> {
        self.count_position()?;
        self.depth += 1;
        within(self.depth, MAX_DEPTH, "nested positions")
    }

    #[inline]
    pub fn leave_position(&mut self) {
        self.depth -= 1;
    }

    #[inline]
    pub fn count_reply(&mut self) -> Result<()> {
        require(self.replies_left > 0, "more replies than the header declares")?;
        self.replies_left -= 1;
        Ok(())
    }

    /// Counts the making of one list of moves.
    #[inline]
    pub fn count_work(&mut self, moves: usize) -> Result<()> {
        self.work += 1 + moves as u64;
        self.limits.allow_work(self.work)
    }

    pub fn finish(&self) -> Result<()> {
        require(self.positions_left == 0, "fewer positions than the header declares")?;
        require(self.replies_left == 0, "fewer replies than the header declares")
    }
}

/// Runs a recursive proof on a stack of known size, whatever stack the caller has.
pub fn on_deep_stack<T: Send>(proof: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    // WebAssembly has no threads, and the size of its one stack is set when it is linked.
    if cfg!(target_family = "wasm") {
        return proof();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, proof);
        let thread = thread.map_err(|_| Failure::unjudged("out of memory for a stack"))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
