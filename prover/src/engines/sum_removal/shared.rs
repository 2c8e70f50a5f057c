//! What the threads of a search report to, and why a search fails.

use super::journal::Journal;
use super::lanes::Lanes;
use super::search::Search;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

/// What another thread can watch, and the one thing that it can ask.
#[derive(Default)]
pub struct Counters {
    pub openings: AtomicU64,
    pub settled: AtomicU64,
    pub nodes: AtomicU64,
    pub lost: AtomicU64,
    pub table_bytes: AtomicU64,
    pub cancel: AtomicBool,
}

#[derive(Debug)]
pub enum Error {
    /// The proof has more positions than were allowed.
    TooLarge,
    Cancelled,
    /// The claim is false, or the table held something false.
    Contradiction,
    Memory(io::Error),
    Journal(io::Error),
}

#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub threads: usize,
    pub counters: &'a Counters,
    pub journal: Option<&'a Mutex<Journal>>,
    /// How many lost positions the table takes before it should grow.
    pub room: u64,
}

impl Shared<'_> {
    /// Takes over a thread's counts and finds. Returns whether the table should grow.
    pub fn report<L: Lanes>(&self, search: &mut Search<L>) -> Result<bool, Error> {
        if self.counters.cancel.load(Relaxed) {
            return Err(Error::Cancelled);
        }
        self.counters.nodes.fetch_add(std::mem::take(&mut search.nodes), Relaxed);
        let lost = std::mem::take(&mut search.lost);
        let lost = self.counters.lost.fetch_add(lost, Relaxed) + lost;
        if let Some(journal) = self.journal.filter(|_| !search.found.is_empty()) {
            lock(journal).append(&search.found).map_err(Error::Journal)?;
            search.found.clear();
        }
        Ok(lost > self.room)
    }
}

pub fn lock(journal: &Mutex<Journal>) -> MutexGuard<'_, Journal> {
    journal.lock().unwrap_or_else(PoisonError::into_inner)
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Memory(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(out, "the proof does not fit in one file"),
            Self::Cancelled => write!(out, "the search was cancelled"),
            Self::Contradiction => write!(out, "the search contradicts itself"),
            Self::Memory(error) => write!(out, "cannot get memory: {error}"),
            Self::Journal(error) => write!(out, "cannot keep the resume state: {error}"),
        }
    }
}

impl std::error::Error for Error {}
