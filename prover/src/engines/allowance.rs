//! What a search that keeps all it finds may use, and why it stopped.

use gamecert_check::Failure;
use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

/// The checker follows proofs no deeper than this.
pub const MAX_DEPTH: usize = 10_000;

pub type Result<T> = std::result::Result<T, Error>;

/// A limit.
#[derive(Debug)]
pub struct Error(Box<Cause>);

/// Boxed, since a thin error keeps the search's results in registers.
#[derive(Debug)]
struct Cause {
    words: String,
    is_undecided: bool,
}

impl Error {
    #[cold]
    pub fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Cause { words: cause.into(), is_undecided: false }))
    }

    /// The search for an outcome met its limit. Other questions about the game may still be settled.
    pub fn undecided(words: String) -> Self {
        Self(Box::new(Cause { words, is_undecided: true }))
    }

    pub fn is_undecided(&self) -> bool {
        self.0.is_undecided
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.words)
    }
}

impl std::error::Error for Error {}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::new(failure.to_string())
    }
}

pub struct Allowance<'a> {
    /// Bytes for the remembered positions.
    pub memory: u64,
    /// Takes the progress in words, every few milliseconds.
    pub progress: &'a (dyn Fn(String) + Sync),
}

impl Allowance<'_> {
    /// What is left beside these bytes.
    pub fn without(&self, bytes: u64) -> Self {
        Self { memory: self.memory.saturating_sub(bytes), progress: self.progress }
    }

    #[inline]
    pub fn allow(&self, bytes: u64) -> Result<()> {
        if bytes <= self.memory {
            return Ok(());
        }
        Err(Error::new(format!("needs more than {} bytes of memory: raise --memory", self.memory)))
    }

    /// Makes room for one more entry, while `other` bytes are in use elsewhere.
    #[inline]
    pub fn make_room<K: Eq + Hash, V>(&self, map: &mut Map<K, V>, other: u64) -> Result<()> {
        if map.len() == map.capacity() {
            // The old table and one of twice its size are both alive for a moment.
            self.allow(3 * bytes_of(map) + other)?;
            map.try_reserve(1).map_err(|_| Error::new("out of memory"))?;
        }
        Ok(())
    }
}

pub type Map<K, V> = HashMap<K, V, foldhash::fast::FixedState>;

pub fn bytes_of<K, V>(map: &Map<K, V>) -> u64 {
    map.capacity() as u64 * 8 / 7 * (size_of::<(K, V)>() as u64 + 1)
}
