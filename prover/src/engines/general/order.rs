//! What a search learns as it goes: which moves succeed, and how much work lies below each depth.
//!
//! The first is the history heuristic of Schaeffer (1989). The second tells, without knowing the
//! game, where it pays to look at each option before choosing one, and where threads can share.
//! The constants were tuned on the boards of `tests/bench/boards.py`.

/// Labels of moves are taken modulo this.
const LABELS: usize = 1 << 14;
/// One success counts for no more work than this, so that the few large ones do not drown the rest.
const GREATEST_REWARD: u64 = 1000;
/// Deeper positions all count as at the last depth, and are not shared.
const DEPTHS: usize = 128;
/// So many positions keep one thread busy for long enough to outweigh telling the others.
const NODES_PER_THREAD: f32 = 64.0;
/// Below fewer positions than this, counting the replies to each option costs more than it saves.
const SIZED_FROM: f32 = 16.0;
/// Half the replies outweigh this many doublings of a move's history.
const WEIGHT_OF_SIZE: u32 = 32;

pub struct Order {
    /// For each label, the work that its successes stood for. It is empty until there is one.
    history: Vec<u64>,
    /// For each depth, a moving average of the positions that were searched below one there.
    work: [f32; DEPTHS],
}

impl Default for Order {
    fn default() -> Self {
        Self { history: Vec::new(), work: [f32::INFINITY; DEPTHS] }
    }
}

impl Order {
    #[inline(always)]
    pub fn reward(&mut self, label: u32, nodes: u64) {
        self.history.resize(LABELS, 0);
        self.history[label as usize % LABELS] += 1 + nodes.min(GREATEST_REWARD);
    }

    #[inline(always)]
    pub fn note_work(&mut self, depth: usize, nodes: u64) {
        let work = &mut self.work[depth.min(DEPTHS - 1)];
        *work = if work.is_finite() { *work + (nodes as f32 - *work) / 16.0 } else { nodes as f32 };
    }

    /// Whether so much work lies below this depth that the sizes of the options are worth finding.
    #[inline(always)]
    pub fn wants_sizes(&self, depth: usize) -> bool {
        self.work[depth.min(DEPTHS - 1)] >= SIZED_FROM
    }

    /// How many threads a position at this depth can keep busy.
    #[inline(always)]
    pub fn room_for(&self, depth: usize) -> f64 {
        self.work.get(depth).map_or(0.0, |work| f64::from(work / NODES_PER_THREAD).min(1e6))
    }

    #[inline(always)]
    pub fn cost(&self, label: u32, size: u32) -> u32 {
        let merit = self.history.get(label as usize % LABELS).copied().unwrap_or(0);
        WEIGHT_OF_SIZE * log(size.into()) + log(u64::MAX >> 1) - log(merit)
    }
}

/// About 256 times the binary logarithm of one more than the number.
#[inline(always)]
pub fn log(number: u64) -> u32 {
    ((number as i64 as f32 + 1.0).to_bits() - 1f32.to_bits()) >> 15
}
