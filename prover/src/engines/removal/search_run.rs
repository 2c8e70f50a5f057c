//! Starts a solver from what a pack and earlier runs found, and shows its progress.

use super::error::{Error, lock};
use super::journal::Journal;
use super::rules::Description;
use super::search::Counters;
use super::solver::{Settings, Solver, solver};
use crate::engines::interface::Session;
use crate::progress::{Status, TICK, note};
use crate::task::Task;
use anyhow::{Context, Result};
use indicatif::{HumanBytes, HumanCount, HumanDuration};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Gives `work` a solver that has the hints of the session. If they prove false, starts anew.
/// Also returns how long the earlier runs took.
pub fn with_hints<T>(
    task: &Task,
    description: &Description,
    settings: Settings,
    session: &Session,
    label: &str,
    work: impl Fn(&dyn Solver) -> Result<T>,
) -> Result<(T, Duration)> {
    let Some(disk) = session.disk else {
        return Ok((work(&*solver(description, settings)?)?, Duration::ZERO));
    };
    let file = disk.resume_state.try_clone().context("cannot open the resume state")?;
    let journal = Arc::new(Mutex::new(Journal::new(file, task, description.layout.items.len())));
    let mut given = session.hints;
    loop {
        let mut solver = solver(description, settings)?;
        given.iter().try_for_each(|&hint| solver.take_hint(hint))?;
        let resumed = lock(&journal).replay(|hint| solver.take_hint(hint))?;
        solver.keep_journal(journal.clone());
        if lock(&journal).was_damaged() {
            note(&format!("{label}: the resume state is damaged; redoing that work"));
        }
        if resumed > 0 {
            note(&format!("{label}: resuming with {resumed} positions"));
        }
        let had_hints = resumed > 0 || !given.is_empty();
        match work(&*solver) {
            Err(error)
                if had_hints && matches!(error.downcast_ref(), Some(Error::Contradiction)) =>
            {
                let source = if given.is_empty() { "resume state" } else { "pack" };
                note(&format!("{label}: the {source} is wrong; starting anew"));
                given = &[];
                lock(&journal).clear()?;
            }
            outcome => return Ok((outcome?, lock(&journal).earlier_time())),
        }
    }
}

/// The status of a solver, for a monitor to watch.
pub fn status_of(solver: &dyn Solver) -> impl FnMut() -> Status + Send + use<> {
    let counters = solver.counters().clone();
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
                let left =
                    elapsed.mul_f64(1_000_000u64.saturating_sub(now.share) as f64 / done as f64);
                format!("about {} more if none wins", HumanDuration(left))
            }
        };
        let openings =
            format!("{}/{}", counters.settled.load(Relaxed), counters.openings.load(Relaxed));
        let memory = HumanBytes(counters.table_bytes.load(Relaxed));
        match counters.written.load(Relaxed) {
            0 => {
                let words =
                    format!("{openings} openings, {rate:.1}M nodes/s, {memory}, {estimate}");
                Status { done: now.share, steps: 1_000_000, words }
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
