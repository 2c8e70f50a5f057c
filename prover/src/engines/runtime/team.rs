//! How threads share out the starts and the large positions.
//!
//! Every thread runs the same search, and they meet in the table. With many starts each begins at
//! another place in the list. On one start they go down the same line until a position looks lost,
//! and there take different options: a lost position needs all of them, whereas in a won one all
//! work past the winning option is wasted.

use super::buckets::home;
use super::error::{Error, Interrupt, lock};
use super::journal::Journal;
use super::shared::Runtime;
use super::status::status_of;
use super::worker::Worker;
use crate::engines::engine::Hints;
use crate::progress::Monitor;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

/// A search of fewer positions is over before other threads would have started.
const NODES_ALONE: u64 = 1024;

/// What the threads of one search know of each other.
#[derive(Default)]
pub(super) struct Team {
    threads: usize,
    has_failed: AtomicBool,
    /// By the key of a position: how many threads are on it, and `LOOKS_LOST`. A clash of keys or a
    /// race only steers a thread less well. Most searches end before they need it.
    busy: OnceLock<Box<[AtomicU32]>>,
}

const LOOKS_LOST: u32 = 1 << 31;
const PLACES_PER_THREAD: usize = 1 << 10;

/// A thread's wish to search an option of a position.
pub(super) struct Visit {
    pub position: u64,
    pub option: u64,
    /// Whether so many of the position's options are refuted that all may be.
    pub looks_lost: bool,
    /// How many threads the option can keep busy.
    pub room_for: f64,
    /// Whether the thread has left it to others before, and found nothing else to do.
    pub was_deferred: bool,
}

impl Team {
    pub fn has_company(&self) -> bool {
        self.threads > 1
    }

    fn activity(&self, key: u64) -> &AtomicU32 {
        let places = self.threads * PLACES_PER_THREAD;
        let busy = self.busy.get_or_init(|| (0..places).map(|_| AtomicU32::new(0)).collect());
        &busy[home(key, places)]
    }

    /// Takes up an option, unless it is better left to the threads that are on it.
    pub fn enter(&self, visit: &Visit) -> bool {
        let mark =
            |own| (visit.looks_lost && (1..LOOKS_LOST).contains(&own)).then_some(own | LOOKS_LOST);
        let _ = self.activity(visit.position).fetch_update(Relaxed, Relaxed, mark);
        let join = |activity: u32| {
            let threads = activity % LOOKS_LOST;
            let has_room = threads < visit.room_for as u32;
            let can_help = has_room && (activity >= LOOKS_LOST || !visit.looks_lost);
            (threads == 0 || visit.was_deferred || can_help).then_some(activity + 1)
        };
        self.activity(visit.option).fetch_update(Relaxed, Relaxed, join).is_ok()
    }

    pub fn leave(&self, option: u64) {
        let left = |activity| Some(if activity % LOOKS_LOST > 1 { activity - 1 } else { 0 });
        let _ = self.activity(option).fetch_update(Relaxed, Relaxed, left);
    }
}

/// One thread's place in a team.
pub(super) struct Member<'a> {
    pub team: &'a Team,
    pub journal: &'a dyn Fn(&Hints) -> io::Result<()>,
    /// Of the start that it is searching.
    answer: &'a OnceLock<i64>,
    /// Starts the other threads. Only the first thread has it, and only until it has called it.
    recruit: Option<&'a dyn Fn()>,
}

impl Member<'_> {
    pub fn look(&mut self, nodes: u64) -> Result<(), Interrupt> {
        if let Some(recruit) = self.recruit.take_if(|_| nodes >= NODES_ALONE) {
            recruit();
        }
        let is_pointless = self.answer.get().is_some() || self.team.has_failed.load(Relaxed);
        if is_pointless { Err(Interrupt::Stopped) } else { Ok(()) }
    }
}

/// One thread's way to answer the start with a given index.
pub type Ask<'a> = dyn FnMut(&mut Worker, usize) -> Result<i64, Interrupt> + 'a;

/// Answers so many starts on up to so many threads. `asker` makes each thread's search, given the
/// thread's number.
pub fn answer_each<'a>(
    runtime: &Runtime,
    journal: Option<Journal>,
    monitor: &Monitor,
    threads: usize,
    starts: usize,
    asker: &(dyn Fn(usize) -> Box<Ask<'a>> + Sync),
) -> Result<Vec<i64>, Error> {
    let team = Team { threads, ..Team::default() };
    let answers = vec![OnceLock::new(); starts];
    let failure = OnceLock::new();
    let journal = journal.map(Mutex::new);
    let append = |found: &Hints| journal.iter().try_for_each(|journal| lock(journal).append(found));
    let work = |thread: usize, recruit: Option<&dyn Fn()>| {
        let mut ask = asker(thread);
        let mut worker = Worker::new(runtime);
        let mut recruit = recruit;
        let first = thread * starts / threads;
        let mut answer_all = || {
            for start in (first..starts).chain(0..first) {
                if team.has_failed.load(Relaxed) {
                    break;
                } else if answers[start].get().is_some() {
                    continue;
                }
                worker.member = Some(Member {
                    team: &team,
                    journal: &append,
                    answer: &answers[start],
                    recruit,
                });
                match ask(&mut worker, start) {
                    Ok(answer) => drop(answers[start].set(answer)),
                    Err(Interrupt::Failed(error)) => return Err(*error),
                    Err(Interrupt::Overtaken | Interrupt::Stopped) => {}
                }
                recruit = worker.member.as_ref().and_then(|member| member.recruit);
            }
            worker.report()
        };
        if let Err(error) = answer_all() {
            let _ = failure.set(error);
            team.has_failed.store(true, Relaxed);
        }
    };
    runtime.counters.written.store(0, Relaxed);
    std::thread::scope(|scope| {
        let recruit = || {
            monitor.watch(status_of(runtime.counters.clone()));
            // The search goes on with those that can start.
            for thread in 1..threads {
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || work(thread, None));
            }
        };
        work(0, Some(&recruit));
    });
    if let Some(journal) = &journal {
        lock(journal).finish().map_err(Error::Journal)?;
    }
    match failure.into_inner() {
        Some(error) => Err(error),
        None => {
            answers.into_iter().map(|found| found.into_inner().ok_or(Error::Cancelled)).collect()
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
