//! How threads share out the large positions.
//!
//! Every thread runs the same search from the same root, and they meet in the table. They go down
//! the same line until a position looks lost, and there take different options: a lost position
//! needs all of them, whereas in a won one all work past the winning option is wasted.

use crate::engines::removal::error::lock;
use foldhash::HashMap;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

/// What the threads of one search know of each other.
#[derive(Default)]
pub struct Team {
    /// Set once the root is settled or a thread has failed.
    pub stop: AtomicBool,
    /// Whether there is more than one thread.
    pub has_company: bool,
    /// By the hash of a part.
    busy: Mutex<HashMap<u64, Activity>>,
}

#[derive(Default)]
struct Activity {
    threads: usize,
    looks_lost: bool,
}

/// A thread's wish to search an option of a part.
pub struct Visit {
    pub part: u64,
    pub option: u64,
    /// Whether so many of the part's options are refuted that all may be.
    pub looks_lost: bool,
    /// How many threads the option can keep busy.
    pub room_for: usize,
    /// Whether the thread has left it to others before, and found nothing else to do.
    pub was_deferred: bool,
}

impl Team {
    pub fn new(threads: usize) -> Self {
        Self { has_company: threads > 1, ..Self::default() }
    }

    /// Takes up an option, unless it is better left to the threads that are on it.
    pub fn enter(&self, visit: &Visit) -> bool {
        let mut busy = lock(&self.busy);
        if visit.looks_lost
            && let Some(own) = busy.get_mut(&visit.part)
        {
            own.looks_lost = true;
        }
        let activity = busy.entry(visit.option).or_default();
        let can_help =
            activity.threads < visit.room_for && (activity.looks_lost || !visit.looks_lost);
        let enters = activity.threads == 0 || visit.was_deferred || can_help;
        activity.threads += usize::from(enters);
        enters
    }

    pub fn leave(&self, option: u64) {
        let mut busy = lock(&self.busy);
        let activity = busy.entry(option).or_default();
        activity.threads -= 1;
        if activity.threads == 0 {
            busy.remove(&option);
        }
    }
}

/// Runs `work` on this thread and on as many others as can start.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let start = |_| std::thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
