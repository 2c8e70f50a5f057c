//! One thread's hold on the table, and what it reports.

use super::knowledge::Knowledge;
use super::shared::Shared;
use super::table::Table;
use super::team::Team;
use crate::engines::interface::Hint;
use crate::engines::removal::bits::Bits;
use crate::engines::removal::endgame::{self, Endgames};
use crate::engines::removal::error::{Error, lock};
use crate::engines::removal::rules::{Options, Sum};
use std::sync::RwLockReadGuard;
use std::sync::atomic::Ordering::Relaxed;

/// A smaller endgame is quicker solved again than looked up.
const STORED_FROM: u32 = 17;
/// That a smaller part of a dense game has not some value is found again at once.
const REFUTATIONS_STORED_FROM: u32 = 39;
/// A smaller part of a sparse game is soon found again, so the resume state leaves it out.
const JOURNALLED_FROM: usize = 16;
const NODES_BETWEEN_REPORTS: u64 = 256;

/// Why a search ended without an answer.
pub enum Interrupt {
    /// Another thread settled a position on the way here.
    Overtaken,
    /// The root is settled.
    Stopped,
    Failed(Box<Error>),
}

impl From<Error> for Interrupt {
    fn from(error: Error) -> Self {
        Self::Failed(Box::new(error))
    }
}

pub struct Worker<'a, const W: usize> {
    pub shared: &'a Shared<W>,
    /// `None` while a proof is written, which no one may interrupt.
    pub(super) team: Option<&'a Team>,
    pub endgames: Endgames,
    /// The large parts on the way here, each with what is asked of it.
    pub(super) path: Vec<(u64, Option<u32>)>,
    /// `None` only while it waits.
    table: Option<RwLockReadGuard<'a, Table>>,
    nodes: u64,
    new_entries: u64,
    found: Vec<Hint>,
}

impl<'a, const W: usize> Worker<'a, W> {
    pub fn new(shared: &'a Shared<W>, team: Option<&'a Team>) -> Self {
        let rules = &shared.rules;
        let moves_in_endgames = if rules.is_dense { rules.moves.len() } else { 0 };
        Self {
            shared,
            team,
            endgames: Endgames::new(rules.instructions, moves_in_endgames),
            path: Vec::new(),
            table: Some(shared.table()),
            nodes: 0,
            new_entries: 0,
            found: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn table(&self) -> &Table {
        self.table.as_ref().expect("a worker holds the table while it works")
    }

    /// Whether this question about a part is an endgame's, once the part is small enough.
    #[inline(always)]
    pub(super) fn suits_endgames(&self, asked: Option<u32>) -> bool {
        self.shared.rules.is_dense && asked.is_some_and(|value| value <= 1)
    }

    /// Whether it takes microseconds to tell if a position with so many moves has this value.
    #[inline(always)]
    pub fn is_endgame(&self, moves: usize, value: u32) -> bool {
        self.suits_endgames(Some(value)) && moves <= endgame::MAX_MOVES
    }

    /// Whether the table is worth a look for a part of this size.
    #[inline(always)]
    pub(super) fn may_be_stored(&self, size: u32, asked: Option<u32>) -> bool {
        size >= STORED_FROM || !self.suits_endgames(asked)
    }

    #[inline(always)]
    pub fn prefetch(&self, sum: &Sum<W>, asked: Option<u32>) {
        if self.may_be_stored(sum.size, asked) {
            self.table().prefetch(sum.last.hash());
        }
    }

    #[inline(always)]
    pub fn stored_value(&self, part: Bits<W>) -> Option<u32> {
        self.table().get(part.hash()).value()
    }

    /// The value of a sum, if the table has those of its parts.
    #[inline(always)]
    pub fn known_value(
        &self,
        options: &Options<W>,
        sum: &Sum<W>,
        asked: Option<u32>,
    ) -> Option<u32> {
        if sum.last.is_empty() {
            return Some(sum.known);
        }
        if !self.may_be_stored(sum.size, asked) {
            return None;
        }
        let value = sum.known ^ self.stored_value(sum.last)?;
        options
            .others(sum)
            .iter()
            .try_fold(value, |value, &part| Some(value ^ self.stored_value(part)?))
    }

    #[inline(always)]
    pub(super) fn is_worth_storing(
        &self,
        moves: usize,
        asked: Option<u32>,
        is_exact: bool,
    ) -> bool {
        let least = if is_exact { STORED_FROM } else { REFUTATIONS_STORED_FROM };
        moves >= least as usize || !self.suits_endgames(asked)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, part: Bits<W>, knowledge: Knowledge, moves: usize) {
        self.new_entries += u64::from(self.table().put(part.hash(), knowledge, moves));
    }

    #[inline(always)]
    pub(super) fn note_for_journal(&mut self, part: Bits<W>, knowledge: Knowledge, moves: usize) {
        let least =
            if self.shared.rules.is_dense { endgame::MAX_MOVES + 1 } else { JOURNALLED_FROM };
        if let Some(value) = knowledge.value().filter(|_| moves >= least) {
            self.found.push(Hint { items: part.resized().0, value });
        }
    }

    #[inline(always)]
    pub(super) fn count_node(&mut self) -> Result<(), Interrupt> {
        self.nodes += 1;
        if self.nodes >= NODES_BETWEEN_REPORTS { Ok(self.report()?) } else { Ok(()) }
    }

    /// Hands over the counts and the finds, and lets the table grow if it is due to.
    pub fn report(&mut self) -> Result<(), Error> {
        let shared = self.shared;
        if shared.counters.cancel.load(Relaxed) {
            return Err(Error::Cancelled);
        }
        shared.counters.nodes.fetch_add(std::mem::take(&mut self.nodes), Relaxed);
        if let Some(journal) = shared.journal.as_ref().filter(|_| !self.found.is_empty()) {
            lock(journal).append(&self.found).map_err(Error::Journal)?;
        }
        self.found.clear();
        if shared.count_entries(std::mem::take(&mut self.new_entries)) {
            self.without_table(|| shared.grow())?;
        }
        Ok(())
    }

    /// Lets go of the table while `wait` runs, so that another thread can make it grow.
    pub fn without_table<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.table = None;
        let outcome = wait();
        self.table = Some(self.shared.table());
        outcome
    }
}
