//! Starts a solver from what earlier runs found, and shows its progress.

use super::journal::Journal;
use super::shared::{Counters, Error, lock};
use super::solver::{Settings, Solver};
use crate::engines::interface::Session;
use crate::progress::{Status, TICK, note};
use anyhow::{Context, Result};
use indicatif::{HumanBytes, HumanDuration};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Gives `work` a solver that has the hints of the session. If they prove false, starts anew.
/// Also returns how long the earlier runs took.
pub fn with_hints<T>(
    k: u32,
    settings: Settings,
    session: &Session,
    label: &str,
    work: impl Fn(Solver) -> Result<T>,
) -> Result<(T, Duration)> {
    let Some(disk) = session.disk else {
        return Ok((work(Solver::new(k, settings)?)?, Duration::ZERO));
    };
    let file = disk.resume_state.try_clone().context("cannot open the resume state")?;
    let journal = Arc::new(Mutex::new(Journal::new(file, k)));
    let mut given = session.hints;
    loop {
        let mut solver = Solver::new(k, settings)?;
        solver.take_hints(given);
        let hints = solver.resume(journal.clone())?;
        if lock(&journal).was_damaged() {
            note(&format!("{label}: the resume state is damaged; redoing that work"));
        }
        if hints > 0 {
            note(&format!("{label}: resuming with {hints} positions"));
        }
        match work(solver) {
            Err(error)
                if (hints > 0 || !given.is_empty())
                    && matches!(error.downcast_ref(), Some(Error::Contradiction)) =>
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
pub fn status_of(solver: &Solver) -> impl FnMut() -> Status + Send + 'static {
    let counters = solver.counters.clone();
    // A resumed run begins above zero.
    let mut first_look = None;
    move || {
        let now = Look::at(&counters);
        let first = *first_look.get_or_insert(now);
        let elapsed = first.time.elapsed();
        let openings = counters.openings.load(Relaxed);
        let rate = (now.nodes - first.nodes) as f64 / elapsed.max(TICK).as_secs_f64() / 1e6;
        let estimate = match now.settled - first.settled {
            0 => "no estimate yet".to_owned(),
            done => {
                let share = openings.saturating_sub(now.settled) as f64 / done as f64;
                format!("about {} more if none wins", HumanDuration(elapsed.mul_f64(share)))
            }
        };
        let memory = HumanBytes(counters.table_bytes.load(Relaxed));
        let done = now.settled;
        let words = format!("{done}/{openings} openings, {rate:.1}M nodes/s, {memory}, {estimate}");
        Status { done, steps: openings, words }
    }
}

#[derive(Clone, Copy)]
struct Look {
    time: Instant,
    nodes: u64,
    settled: u64,
}

impl Look {
    fn at(counters: &Counters) -> Self {
        Self {
            time: Instant::now(),
            nodes: counters.nodes.load(Relaxed),
            settled: counters.settled.load(Relaxed),
        }
    }
}
