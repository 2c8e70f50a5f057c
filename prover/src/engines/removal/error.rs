//! Why a search fails.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

#[derive(Debug)]
pub enum Error {
    /// The proof takes more memory or has more positions than were allowed.
    TooLarge,
    Cancelled,
    /// The claim is false, or the table held something false.
    Contradiction,
    Memory(io::Error),
    Journal(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Memory(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(out, "the proof does not fit in memory: raise --memory"),
            Self::Cancelled => write!(out, "the search was cancelled"),
            Self::Contradiction => write!(out, "the search contradicts itself"),
            Self::Memory(error) => write!(out, "cannot get memory: {error}"),
            Self::Journal(error) => write!(out, "cannot keep the resume state: {error}"),
        }
    }
}

impl std::error::Error for Error {}

/// A thread that panicked passes the panic on when it is joined, so its lock need not.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
