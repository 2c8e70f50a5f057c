//! What all threads of a search share: the rules, the table, the counts and the resume state.

use super::knowledge::Knowledge;
use super::table::Table;
use crate::engines::removal::bits::Bits;
use crate::engines::removal::error::{Error, lock};
use crate::engines::removal::journal::Journal;
use crate::engines::removal::rules::Rules;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard};

/// What another thread can watch, and the one thing that it can ask.
#[derive(Default)]
pub struct Counters {
    pub openings: AtomicU64,
    pub settled: AtomicU64,
    /// The estimated share of the search that is done if no opening wins, in millionths.
    pub share_done: AtomicU64,
    /// Positions expanded and endgames solved.
    pub nodes: AtomicU64,
    /// Positions in the proof that is being written.
    pub written: AtomicU64,
    pub table_bytes: AtomicU64,
    pub cancel: AtomicBool,
}

impl Counters {
    /// Takes the size of each opening, and whether it is settled.
    pub(super) fn show_openings(&self, openings: impl Iterator<Item = (u32, bool)> + Clone) {
        // The dearest openings come last. Their cost grows about as this power of their moves.
        const POWER: i32 = 15;
        let cost = |(size, _): (u32, bool)| f64::from(size + 1).powi(POWER);
        let settled = openings.clone().filter(|&(_, is_settled)| is_settled);
        let share =
            settled.clone().map(cost).sum::<f64>() / openings.clone().map(cost).sum::<f64>();
        self.openings.store(openings.count() as u64, Relaxed);
        self.settled.store(settled.count() as u64, Relaxed);
        self.share_done.store((share * 1e6) as u64, Relaxed);
    }
}

pub struct Shared<const W: usize> {
    pub rules: Rules<W>,
    pub counters: Arc<Counters>,
    pub journal: Option<Arc<Mutex<Journal>>>,
    /// What the table may take, also while it grows.
    pub most_table_bytes: AtomicU64,
    /// Every worker holds it for reading, and lets go when the table is due to grow.
    table: RwLock<Table>,
    /// Held to decide on growth. A second thread that queued for the table itself would wait there
    /// for as long as the first went on reading.
    growing: Mutex<()>,
    entries: AtomicU64,
    /// The count of entries at which the table is due to grow.
    room: AtomicU64,
}

impl<const W: usize> Shared<W> {
    pub fn new(rules: Rules<W>, table_bytes: u64) -> Result<Self, Error> {
        let table = Table::new()?;
        let counters = Counters { table_bytes: table.bytes().into(), ..Counters::default() };
        Ok(Self {
            rules,
            counters: Arc::new(counters),
            journal: None,
            most_table_bytes: table_bytes.into(),
            room: table.room().into(),
            table: RwLock::new(table),
            growing: Mutex::new(()),
            entries: AtomicU64::new(0),
        })
    }

    /// Takes a part to have this value. A false hint ends in a `Contradiction` or does no harm,
    /// since writing a proof follows every line to its end.
    pub fn take_hint(&self, part: Bits<W>, value: u32) -> Result<(), Error> {
        let moves = self.rules.legal(part).count();
        let is_new = value as usize <= moves
            && self.table().put(part.hash(), Knowledge::exact(value), moves);
        // A hint that is forgotten costs a search, so hints get twice the room.
        if self.count_entries(2 * u64::from(is_new)) { self.grow() } else { Ok(()) }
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

    pub fn flush_journal(&self) -> Result<(), Error> {
        self.journal.iter().try_for_each(|journal| lock(journal).flush()).map_err(Error::Journal)
    }
}
