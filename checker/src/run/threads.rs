//! Checks the sections of one file on several threads.

use crate::verdict::collection::{Proved, check_together};
use crate::verdict::kernel::{Limits, Result, Section, on_deep_stack};
use crate::verdict::verified::Verified;
use crate::verdict::verify::verify_among;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// As `verify`, with up to `threads` sections at once. The limits hold for each.
pub fn verify_on(
    threads: usize,
    file: &[u8],
    earlier: &[Verified],
    limits: &Limits,
) -> Result<Verified> {
    let by_digest: foldhash::HashMap<_, _> =
        earlier.iter().map(|part| (part.digest(), part)).collect();
    let find = |digest: &_| by_digest.get(digest).copied();
    verify_among(file, find, limits, &|jobs, job| spread(threads, jobs, job))
}

/// Checks some sections as if they were a file. A board's must come with all that it follows.
pub fn check_sections(
    threads: usize,
    sections: Vec<(Section, &[u8])>,
    limits: &Limits,
) -> Result<Vec<Proved>> {
    check_together(sections, limits, &|jobs, job| spread(threads, jobs, job))
}

/// Begins the jobs in order, until one fails. This thread has a deep stack already.
pub(super) fn spread(threads: usize, jobs: usize, job: &(dyn Fn(usize) -> bool + Sync)) {
    let next = AtomicUsize::new(0);
    let work = || {
        let mine = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        if !mine.take_while(|&at| at < jobs).all(job) {
            next.store(jobs, Relaxed);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        for _ in 1..threads.min(jobs) {
            // A thread that cannot start leaves its share to the others.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || on_deep_stack(work));
        }
        let _ = work();
    });
}
