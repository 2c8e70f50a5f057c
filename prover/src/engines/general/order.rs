//! What a search learns as it goes: which moves succeed, and how much work lies below each depth.
//!
//! The first is the relative history heuristic of Winands and others (2004): a move's successes
//! over its tries. Successes alone would favour whichever move was tried first, for good. The second
//! tells, without knowing the game, where it pays to look at each option before choosing one, and
//! where threads can share. The constants were tuned on the boards of `tests/bench/boards.py`.

use crate::engines::runtime::Queue;

/// Labels of moves are taken modulo this.
const LABELS: usize = 1 << 14;
/// A position counts by the work of its success, up to this, so that the few large ones do not drown
/// the rest.
const GREATEST_WEIGHT: u64 = 1000;
/// The power of the tries, in tenths. Below 1 the order stays steady, so that lines of play meet.
const POWER_OF_TRIES: u32 = 9;
/// Keeps a cost above 0.
const COST_IF_UNTRIED: u32 = 64 * 256;
/// Deeper positions all count as at the last depth, and are not shared.
const DEPTHS: usize = 128;
/// So many positions keep one thread busy for long enough to outweigh telling the others.
const NODES_PER_THREAD: f32 = 64.0;
/// Below fewer positions than this, counting the replies to each option costs more than it saves.
const SIZED_FROM: f32 = 16.0;
/// Half the replies outweigh this many doublings of a move's history.
const WEIGHT_OF_SIZE: u32 = 32;

#[derive(Clone, Copy)]
struct History {
    successes: u64,
    tries: u64,
    /// It is read far more often than it changes.
    cost: u32,
}

impl History {
    const UNTRIED: Self = Self { successes: 0, tries: 0, cost: COST_IF_UNTRIED };

    #[inline(always)]
    fn count(&mut self, has_succeeded: bool, weight: u64) {
        self.successes += u64::from(has_succeeded) * weight;
        self.tries += weight;
        self.cost = COST_IF_UNTRIED + log(self.tries) * POWER_OF_TRIES / 10 - log(self.successes);
    }
}

pub struct Order {
    /// For each label. It is empty until there is a success.
    history: Vec<History>,
    /// For each depth, a moving average of the positions that were searched below one there.
    work: [f32; DEPTHS],
}

impl Default for Order {
    fn default() -> Self {
        Self { history: Vec::new(), work: [f32::INFINITY; DEPTHS] }
    }
}

impl Order {
    /// Notes that an option has succeeded, as so many nodes showed, after those that the queue has
    /// closed. Where all options fail there was no better order, and so nothing to learn.
    #[inline(always)]
    pub fn learn(&mut self, labels: &[u32], succeeded: usize, queue: &Queue, nodes: u64) {
        let weight = 1 + nodes.min(GREATEST_WEIGHT);
        self.history.resize(LABELS, History::UNTRIED);
        self.history[labels[succeeded] as usize % LABELS].count(true, weight);
        for index in queue.closed() {
            self.history[labels[index] as usize % LABELS].count(false, weight);
        }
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
        let history = self.history.get(label as usize % LABELS);
        WEIGHT_OF_SIZE * log(size.into()) + history.map_or(COST_IF_UNTRIED, |history| history.cost)
    }
}

/// About 256 times the binary logarithm of one more than the number.
#[inline(always)]
pub fn log(number: u64) -> u32 {
    ((number as i64 as f32 + 1.0).to_bits() - 1f32.to_bits()) >> 15
}

#[test]
fn a_move_that_often_fails_falls_behind_one_with_fewer_successes() {
    let (mut order, mut queue) = (Order::default(), Queue::default());
    let labels = [7, 8];
    for round in 0..100 {
        queue.clear();
        (0..2).for_each(|index| queue.push(index, 0));
        queue.rewind(2);
        // The first succeeds 60 times in 100, and the second all 40 times that it is tried.
        if round % 5 >= 3 {
            queue.close(0);
        }
        let (index, _) = queue.first().unwrap();
        order.learn(&labels, index, &queue, 0);
    }
    assert!(order.cost(8, 0) < order.cost(7, 0));
    assert!(order.cost(8, 0) < order.cost(9, 0), "it also goes before one that is untried");
}
