//! Has all threads choose the replies of a proof, within its share of the memory.

use super::chooser::{Chooser, Open, Scratch, Stop, key};
use super::pool::Pool;
use super::records::{Records, walk};
use crate::engines::bits::Bits;
use crate::engines::removal::game::Removal;
use crate::engines::removal::lines::Key;
use crate::engines::removal::rules::Rules;
use crate::engines::runtime::{Error, Number, Numbering, Runtime, Worker, lock, on_threads};
use crate::engines::values::Search;
use crate::writer::collection::Steps;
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
/// A smaller proof is written before other threads would have started.
const POSITIONS_ALONE: u32 = 256;

/// What writing one file may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub threads: usize,
    pub bytes: u64,
}

pub struct Strategy<'a, const W: usize> {
    runtime: &'a Runtime,
    rules: &'a Rules<W>,
    allowance: Allowance,
    /// A thread takes this before the table, and lets go of both to make it grow.
    claimed: RwLock<Numbering>,
    /// Held to decide on growth, as for the table.
    growing: Mutex<()>,
    recorded_bytes: AtomicU64,
    /// The assumed components have the numbers below this.
    assumed: usize,
    root: Records,
    open: Vec<Open<W>>,
}

/// What one thread writes with.
struct Desk<'a, const W: usize> {
    worker: Worker<'a>,
    search: Search<Removal<'a, W>>,
    scratch: Scratch<W>,
    records: Records,
}

impl<'a, const W: usize> Strategy<'a, W> {
    /// Begins the proof that each position has its value, or with `None` that it is won. The `assumed`
    /// components and their values need no proof.
    pub fn new(
        runtime: &'a Runtime,
        rules: &'a Rules<W>,
        goals: &[(Bits<4>, Option<u32>)],
        assumed: &[Key],
        allowance: Allowance,
    ) -> Result<Self, Error> {
        let mut claimed = Numbering::new()?;
        for &(component, value) in assumed {
            while let Number::NoRoom = claimed.add(key(component.resized::<W>(), value)) {
                claimed.grow()?;
            }
        }
        let mut strategy = Self {
            runtime,
            rules,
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
        for &(position, value) in goals {
            let length = desk.records.0.len();
            let root = |chooser: &mut Chooser<W>| chooser.root(position.resized(), value);
            while !strategy.write(&mut desk, &mut open, &root)? {
                desk.records.0.truncate(length);
            }
        }
        strategy.root = desk.records;
        strategy.open = open;
        Ok(strategy)
    }

    /// What the claim rests on after a win's move, or else after one round: the indices of the
    /// assumed components, and the new ones.
    pub fn next_positions(self, is_win: bool) -> Result<(BTreeSet<usize>, Vec<Key>), Error> {
        let mut next = if is_win { self.open.clone() } else { Vec::new() };
        let mut desk = self.desk();
        for &open in self.open.iter().filter(|_| !is_win) {
            while !self.write(&mut desk, &mut next, &|chooser| chooser.position(open))? {}
        }
        let met = self.root.components().chain(desk.records.components());
        let assumed = met.filter(|&number| number < self.assumed).collect();
        Ok((assumed, next.iter().map(|open| (open.component.resized(), open.value)).collect()))
    }

    pub fn finish(mut self) -> Result<Steps, Error> {
        let mut open = std::mem::take(&mut self.open);
        let mut desk = self.desk();
        while !open.is_empty() && self.claimed().count() < POSITIONS_ALONE {
            self.write(&mut desk, &mut open, &write_batch)?;
        }
        let Desk { records, worker, .. } = desk;
        drop(worker);
        let threads = if open.is_empty() { 1 } else { self.allowance.threads };
        let pool = Pool::new(open);
        let others = on_threads(threads, || self.work(&pool));
        let records = others.into_iter().chain([Ok(records)]).collect::<Result<Vec<_>, _>>()?;
        let count = self.claimed.into_inner().unwrap_or_else(PoisonError::into_inner).count();
        Ok(walk(&self.root, &records, count))
    }

    fn work(&self, pool: &Pool<Open<W>>) -> Result<Records, Error> {
        let mut desk = self.desk();
        let mut share = pool.join();
        while desk.worker.without_table(|| share.balance()) {
            self.write(&mut desk, &mut share.work, &write_batch)?;
        }
        Ok(desk.records)
    }

    fn desk(&self) -> Desk<'a, W> {
        Desk {
            worker: Worker::new(self.runtime),
            search: Search::new(Removal::new(self.rules)),
            scratch: Scratch::new(self.rules.moves.len()),
            records: Records::default(),
        }
    }

    fn claimed(&self) -> RwLockReadGuard<'_, Numbering> {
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
        Desk { worker, search, scratch, records }: &mut Desk<'a, W>,
        open: &mut Vec<Open<W>>,
        choose: &dyn Fn(&mut Chooser<W>) -> Result<(), Stop>,
    ) -> Result<bool, Error> {
        let claimed = worker.without_table(|| self.claimed());
        let length = records.0.len();
        let chosen =
            choose(&mut Chooser { worker, search, claimed: &claimed, records, open, scratch });
        worker.report()?;

        let added = records.0.len().saturating_sub(length) as u64;
        let recorded = self.recorded_bytes.fetch_add(added, Relaxed) + added;
        let count = claimed.count();
        self.runtime.counters.written.store(count.into(), Relaxed);
        let beside = claimed.bytes().max(u64::from(count) * WALK_BYTES_PER_POSITION);
        let growing = if chosen.is_ok() { 0 } else { claimed.next_bytes() };
        match chosen {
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

fn write_batch<const W: usize>(chooser: &mut Chooser<W>) -> Result<(), Stop> {
    for _ in 0..BATCH {
        let Some(open) = chooser.open.pop() else { break };
        chooser.position(open).inspect_err(|_| chooser.open.push(open))?;
    }
    Ok(())
}
