//! Why a search fails.

use gamecert_check::Failure;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

#[derive(Debug)]
pub enum Error {
    /// The proof takes more memory or has more positions than were allowed.
    TooLarge,
    Cancelled,
    /// The claim is false, or the table held something false.
    Contradiction,
    /// The search for an outcome met its limit. Other questions about the game may still be settled.
    Undecided(String),
    /// The rules failed, or the game passes a limit.
    Game(String),
    Memory(io::Error),
    Journal(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Memory(error)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Game(failure.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(out, "the proof does not fit in memory: raise --memory"),
            Self::Cancelled => write!(out, "the search was cancelled"),
            Self::Contradiction => write!(out, "the search contradicts itself"),
            Self::Undecided(words) | Self::Game(words) => out.write_str(words),
            Self::Memory(error) => write!(out, "cannot get memory: {error}"),
            Self::Journal(error) => write!(out, "cannot keep the resume state: {error}"),
        }
    }
}

impl std::error::Error for Error {}

/// Why one thread's search of a position ended without an answer.
pub enum Interrupt {
    /// Another thread settled a position on the way here.
    Overtaken,
    /// Another thread settled the start, or failed.
    Stopped,
    /// Boxed, since a thin error keeps the search's results in registers.
    Failed(Box<Error>),
}

impl From<Error> for Interrupt {
    fn from(error: Error) -> Self {
        Self::Failed(Box::new(error))
    }
}

impl From<Interrupt> for Error {
    fn from(interrupt: Interrupt) -> Self {
        match interrupt {
            Interrupt::Failed(error) => *error,
            Interrupt::Overtaken | Interrupt::Stopped => Self::Cancelled,
        }
    }
}

/// A thread that panicked passes the panic on when it is joined, so its lock need not.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
