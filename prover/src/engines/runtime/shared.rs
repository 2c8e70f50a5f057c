//! What all threads of a game's searches share: the table, the counts and the journal.

use super::error::{Error, lock};
use super::journal::{self, Journal, Searching};
use super::status::Counters;
use super::table::Table;
use crate::engines::engine::{Costs, Entry, Hint, Hints, Session};
use crate::progress::note;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

pub struct Runtime {
    pub counters: Arc<Counters>,
    has_taken_hints: bool,
    has_resumed: bool,
    earlier_runs: Duration,
    /// What the table may take, also while it grows.
    most_table_bytes: AtomicU64,
    /// Every worker holds it for reading, and lets go when the table is due to grow.
    table: RwLock<Table>,
    /// Held to decide on growth. A second thread that queued for the table itself would wait there
    /// for as long as the first went on reading.
    growing: Mutex<()>,
    entries: AtomicU64,
    /// The count of entries at which the table is due to grow.
    room: AtomicU64,
}

impl Runtime {
    pub fn new(may_forget: bool) -> Result<Self, Error> {
        let table = Table::new(may_forget)?;
        Ok(Self {
            counters: Arc::new(Counters {
                table_bytes: table.bytes().into(),
                ..Counters::default()
            }),
            has_resumed: false,
            has_taken_hints: false,
            earlier_runs: Duration::ZERO,
            most_table_bytes: AtomicU64::new(0),
            room: table.room().into(),
            table: RwLock::new(table),
            growing: Mutex::new(()),
            entries: AtomicU64::new(0),
        })
    }

    /// Fills the table from the session's hints and resume state, unless it has done so before.
    /// `entry_for` turns a hint about a removal game into an entry.
    pub fn resume<'a>(
        &mut self,
        session: &Session<'a>,
        searching: Searching<'a>,
        entry_for: &dyn Fn(Hint) -> Option<Entry>,
    ) -> Result<Option<Journal<'a>>, Error> {
        if !session.hints.is_empty() && !std::mem::replace(&mut self.has_taken_hints, true) {
            self.take_hints(session.hints, entry_for)?;
        }
        let Some(lock) = session.resume else { return Ok(None) };
        if !self.has_resumed
            && let Some(file) = lock.state(false).map_err(Error::Journal)?
        {
            let learn = |hints| self.take_hints(&hints, entry_for);
            let replayed = journal::replay(file, searching.setup, learn)?;
            let label = session.monitor.label();
            if replayed.was_damaged {
                note(&format!("{label}: the resume state is damaged; redoing that work"));
            }
            if replayed.hints > 0 {
                note(&format!("{label}: resuming with {} positions", replayed.hints));
            }
            self.earlier_runs += replayed.time;
        }
        self.has_resumed = true;
        Ok(Some(Journal::new(lock, searching, self.earlier_runs)))
    }

    /// Says that the next question may come with another resume state.
    pub fn end_resuming(&mut self) {
        self.has_resumed = false;
    }

    /// Lets the table grow only as far as this from now on, and returns the most that it can take.
    pub fn limit_table(&self, bytes: u64) -> u64 {
        if self.most_table_bytes.swap(bytes, Relaxed) < bytes {
            self.room.store(self.table().room(), Relaxed);
        }
        bytes.max(self.bytes())
    }

    /// No worker may hold the table.
    pub fn shrink_table(&self, most_bytes: u64) -> Result<(), Error> {
        let mut table = self.table.write().unwrap_or_else(PoisonError::into_inner);
        table.shrink(most_bytes)?;
        self.counters.table_bytes.store(table.bytes(), Relaxed);
        Ok(())
    }

    pub fn bytes(&self) -> u64 {
        self.counters.table_bytes.load(Relaxed)
    }

    pub fn costs(&self) -> Costs {
        let nodes = Some(self.counters.nodes.load(Relaxed));
        Costs { nodes, earlier_runs: self.earlier_runs, ..Costs::default() }
    }

    /// A false hint ends in a `Contradiction` or does no harm, since writing a proof follows every
    /// line to its end.
    fn take_hints(
        &self,
        Hints { values, entries }: &Hints,
        entry_for: &dyn Fn(Hint) -> Option<Entry>,
    ) -> Result<(), Error> {
        let values = values.iter().filter_map(|&hint| entry_for(hint));
        for Entry { key, data } in values.chain(entries.iter().copied()) {
            let is_new = self.table().put(key, data);
            // A hint that is forgotten costs a search, so hints get twice the room.
            if self.count_entries(2 * u64::from(is_new)) {
                self.grow()?;
            }
        }
        Ok(())
    }

    pub(super) fn table(&self) -> RwLockReadGuard<'_, Table> {
        self.table.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether the table is due to grow.
    pub(super) fn count_entries(&self, new: u64) -> bool {
        self.entries.fetch_add(new, Relaxed) + new > self.room.load(Relaxed)
    }

    /// The caller must not hold the table.
    pub(super) fn grow(&self) -> Result<(), Error> {
        let _turn = lock(&self.growing);
        while self.count_entries(0) {
            let mut table = self.table.write().unwrap_or_else(PoisonError::into_inner);
            let has_grown = table.grow(self.most_table_bytes.load(Relaxed))?;
            self.room.store(if has_grown { table.room() } else { u64::MAX }, Relaxed);
            self.counters.table_bytes.store(table.bytes(), Relaxed);
        }
        Ok(())
    }
}
