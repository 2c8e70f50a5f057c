//! How far a search has come, for the monitor.

use crate::progress::{Status, TICK};
use indicatif::{HumanBytes, HumanCount, HumanDuration};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

const WHOLE: u64 = 1_000_000;

/// What another thread can watch, and the one thing that it can ask.
#[derive(Default)]
pub struct Counters {
    pub openings: AtomicU64,
    pub settled: AtomicU64,
    /// The estimated share of the search that is done if no opening wins, out of `WHOLE`.
    pub share_done: AtomicU64,
    /// Positions expanded and endgames solved.
    pub nodes: AtomicU64,
    /// Positions in the proof that is being written.
    pub written: AtomicU64,
    pub table_bytes: AtomicU64,
    pub cancel: AtomicBool,
}

impl Counters {
    /// Takes how many threads each opening can keep busy, and whether it is settled.
    pub(super) fn show_openings(&self, openings: impl Iterator<Item = (f64, bool)> + Clone) {
        // In A361457 the work grows about as this power of that number. The dearest openings are last.
        const POWER: i32 = 5;
        let cost = |(room, _): (f64, bool)| room.powi(POWER);
        let settled = openings.clone().filter(|&(_, is_settled)| is_settled);
        let share =
            settled.clone().map(cost).sum::<f64>() / openings.clone().map(cost).sum::<f64>();
        self.openings.store(openings.count() as u64, Relaxed);
        self.settled.store(settled.count() as u64, Relaxed);
        self.share_done.store((share * WHOLE as f64) as u64, Relaxed);
    }
}

/// The status of a search, for a monitor to watch.
pub(super) fn status_of(counters: Arc<Counters>) -> impl FnMut() -> Status + Send {
    // A resumed run begins above zero.
    let mut first_look: Option<Look> = None;
    move || {
        let now = Look::at(&counters);
        // The openings are gone through once for each value that is ruled out.
        let first =
            *first_look.insert(first_look.filter(|first| first.share <= now.share).unwrap_or(now));
        let elapsed = first.time.elapsed();
        let rate = (now.nodes - first.nodes) as f64 / elapsed.max(TICK).as_secs_f64() / 1e6;
        let estimate = match now.share - first.share {
            0 => "no estimate yet".to_owned(),
            done => {
                let left = elapsed.mul_f64(WHOLE.saturating_sub(now.share) as f64 / done as f64);
                format!("about {} more if none wins", HumanDuration(left))
            }
        };
        let openings =
            format!("{}/{}", counters.settled.load(Relaxed), counters.openings.load(Relaxed));
        let memory = HumanBytes(counters.table_bytes.load(Relaxed));
        match counters.written.load(Relaxed) {
            0 => {
                let words =
                    format!("{openings} openings, {rate:.2}M nodes/s, {memory}, {estimate}");
                Status { done: now.share, steps: WHOLE, words }
            }
            written => {
                let words = format!("writing the proof: {} positions", HumanCount(written));
                Status { done: 1, steps: 1, words }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Look {
    time: Instant,
    nodes: u64,
    share: u64,
}

impl Look {
    fn at(counters: &Counters) -> Self {
        Self {
            time: Instant::now(),
            nodes: counters.nodes.load(Relaxed),
            share: counters.share_done.load(Relaxed),
        }
    }
}
