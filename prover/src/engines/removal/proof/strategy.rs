//! Has all threads choose the replies of a proof, within its share of the memory.

use super::chooser::{Chooser, Open, Scratch, Stop};
use super::claimed::{Claim, Claimed, key};
use super::pool::Pool;
use super::records::{Records, Walk};
use crate::engines::removal::bits::Bits;
use crate::engines::removal::error::{Error, lock};
use crate::engines::removal::lines::Key;
use crate::engines::removal::search::{Shared, Worker, on_threads};
use std::collections::BTreeSet;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard};

/// Keeps a file near 50 MB, and what an interruption can lose under a minute or two.
const MAX_POSITIONS: u32 = 15_000_000;
/// For the index of the last pass, and the body.
const WALK_BYTES_PER_POSITION: u64 = 14;
/// So many positions are written between two looks at the other threads.
const BATCH: usize = 32;

/// What writing one file may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub threads: usize,
    pub bytes: u64,
}

pub struct Strategy<'a, const W: usize> {
    shared: &'a Shared<W>,
    allowance: Allowance,
    /// A thread takes this before the table, and lets go of both to make it grow.
    claimed: RwLock<Claimed>,
    /// Held to decide on growth, as for the table.
    growing: Mutex<()>,
    recorded_bytes: AtomicU64,
    /// The assumed parts have the numbers below this.
    assumed: usize,
    root: Records,
    open: Vec<Open<W>>,
}

/// What one thread writes with.
struct Desk<'a, const W: usize> {
    worker: Worker<'a, W>,
    scratch: Scratch<W>,
    records: Records,
}

impl<'a, const W: usize> Strategy<'a, W> {
    /// Begins the proof that `position` has this value, or with `None` that it is won. The `assumed`
    /// parts and their values need no proof.
    pub fn new(
        shared: &'a Shared<W>,
        position: Bits<W>,
        value: Option<u32>,
        assumed: &[Key<W>],
        allowance: Allowance,
    ) -> Result<Self, Error> {
        let mut claimed = Claimed::new()?;
        for &(part, value) in assumed {
            while let Claim::NoRoom = claimed.claim(key(part, value)) {
                claimed.grow()?;
            }
        }
        let mut strategy = Self {
            shared,
            allowance,
            claimed: RwLock::new(claimed),
            growing: Mutex::new(()),
            recorded_bytes: AtomicU64::new(0),
            assumed: assumed.len(),
            root: Records::default(),
            open: Vec::new(),
        };
        let mut desk = strategy.desk();
        let mut open = Vec::new();
        while !strategy.write(&mut desk, &mut open, |chooser| chooser.root(position, value))? {
            desk.records.0.clear();
        }
        strategy.root = desk.records;
        strategy.open = open;
        Ok(strategy)
    }

    /// What the claim rests on after a win's move, or else after one round: the indices of the
    /// assumed parts, and the new ones.
    pub fn next_positions(self, is_win: bool) -> Result<(BTreeSet<usize>, Vec<Key<W>>), Error> {
        let mut next = if is_win { self.open.clone() } else { Vec::new() };
        let mut desk = self.desk();
        for &open in self.open.iter().filter(|_| !is_win) {
            while !self.write(&mut desk, &mut next, |chooser| chooser.position(open))? {}
        }
        let met = self.root.parts().chain(desk.records.parts());
        let assumed = met.filter(|&number| number < self.assumed).collect();
        Ok((assumed, next.iter().map(|open| (open.part, open.value)).collect()))
    }

    pub fn finish(mut self) -> Result<Walk, Error> {
        let pool = Pool::new(std::mem::take(&mut self.open));
        let records = on_threads(self.allowance.threads, || self.work(&pool));
        let records = records.into_iter().collect::<Result<Vec<_>, _>>()?;
        let count = self.claimed.into_inner().unwrap_or_else(PoisonError::into_inner).count();
        Ok(Walk::new(&self.root, &records, count))
    }

    fn work(&self, pool: &Pool<Open<W>>) -> Result<Records, Error> {
        let mut desk = self.desk();
        let mut share = pool.join();
        while desk.worker.without_table(|| share.balance()) {
            self.write(&mut desk, &mut share.work, |chooser| {
                for _ in 0..BATCH {
                    let Some(open) = chooser.open.pop() else { break };
                    chooser.position(open).inspect_err(|_| chooser.open.push(open))?;
                }
                Ok(())
            })?;
        }
        Ok(desk.records)
    }

    fn desk(&self) -> Desk<'a, W> {
        Desk {
            worker: Worker::new(self.shared, None),
            scratch: Scratch::new(self.shared.rules.moves.len()),
            records: Records::default(),
        }
    }

    fn claimed(&self) -> RwLockReadGuard<'_, Claimed> {
        self.claimed.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn make_room(&self) -> io::Result<()> {
        let _turn = lock(&self.growing);
        if !self.claimed().is_full() {
            return Ok(());
        }
        self.claimed.write().unwrap_or_else(PoisonError::into_inner).grow()
    }

    /// Runs `choose`. Returns false if it stopped for lack of room, which there is now.
    fn write(
        &self,
        Desk { worker, scratch, records }: &mut Desk<W>,
        open: &mut Vec<Open<W>>,
        choose: impl FnOnce(&mut Chooser<W>) -> Result<(), Stop>,
    ) -> Result<bool, Error> {
        let claimed = worker.without_table(|| self.claimed());
        let length = records.0.len();
        let outcome = choose(&mut Chooser { worker, claimed: &claimed, records, open, scratch });
        worker.report()?;

        let added = records.0.len().saturating_sub(length) as u64;
        let recorded = self.recorded_bytes.fetch_add(added, Relaxed) + added;
        let count = claimed.count();
        self.shared.counters.written.store(count.into(), Relaxed);
        let beside = claimed.bytes().max(u64::from(count) * WALK_BYTES_PER_POSITION);
        let growing = if outcome.is_ok() { 0 } else { claimed.next_bytes() };
        match outcome {
            Err(Stop::Failed(error)) => Err(error),
            _ if count > MAX_POSITIONS || recorded + beside + growing > self.allowance.bytes => {
                Err(Error::TooLarge)
            }
            Ok(()) => Ok(true),
            Err(Stop::NoRoom) => {
                drop(claimed);
                worker.without_table(|| self.make_room())?;
                Ok(false)
            }
        }
    }
}
