//! Works on several proofs at once, within one allowance of threads and memory.

use crate::resources::Resources;
use anyhow::Result;
use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// With less than this each, proofs would only be cut into more parts.
const LEAST_MEMORY: u64 = 512 << 20;

/// How many of so many jobs may run at once.
pub fn count(jobs: usize, resources: Resources) -> usize {
    resources.threads.min(jobs).min((resources.memory / LEAST_MEMORY) as usize).max(1)
}

/// The results in the order of the jobs. After an error no further job starts.
pub fn map<J: Sync, T: Send>(
    jobs: &[J],
    positions: impl Fn(&J) -> u64,
    resources: Resources,
    work: impl Fn(&J, Resources) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let workers = count(jobs.len(), resources);
    let mut queue: Vec<_> = jobs.iter().map(|job| positions(job) as f64).enumerate().collect();
    let total = queue.iter().map(|(_, size)| size).sum::<f64>().max(1.0);
    let share = |size: f64| Resources {
        threads: ((resources.threads as f64 * size / total).ceil() as usize)
            .clamp(resources.threads / workers, resources.threads),
        memory: resources.memory / workers as u64,
    };
    if workers > 1 {
        // Largest first, so that no thread starts a long job last.
        queue.sort_by_key(|&(_, size)| Reverse(size as u64));
    }

    let next = AtomicUsize::new(0);
    let (results, received) = std::sync::mpsc::channel();
    let take_turns = || {
        while let Some(&(index, size)) = queue.get(next.fetch_add(1, Relaxed)) {
            let result = work(&jobs[index], share(size));
            let _ = results.send((index, result.inspect_err(|_| next.store(queue.len(), Relaxed))));
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..workers {
            // A thread that cannot start leaves its share to the others.
            let _ = std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, take_turns);
        }
        take_turns();
    });
    let mut results: Vec<_> = received.try_iter().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
