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
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard};

/// Keeps a file near 50 MB, and what an interruption can lose under a minute or two.
const MAX_POSITIONS: u32 = 15_000_000;
/// For the index of the last pass, and the body.
const WALK_BYTES_PER_POSITION: u64 = 14;
/// So many positions are written between two looks at the other threads.
const BATCH: usize = 32;
/// A smaller proof is written before other threads would have started.
const POSITIONS_ALONE: u32 = 256;

/// The share of its room from which a proof's size is forecast.
const FORECAST_FROM: f64 = 1.0 / 16.0;
/// Later lines of play run into the earlier ones, so a forecast is too high by up to this factor.
const FORECAST_MARGIN: f64 = 3.0;

/// What writing one file may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    threads: usize,
    bytes: u64,
    /// Whether to give up as soon as the proof looks much too large, since parts can take its place.
    heeds_forecast: bool,
}

impl Allowance {
    pub fn new(threads: usize, bytes: u64) -> Self {
        Self { threads, bytes, heeds_forecast: false }
    }

    pub fn with_forecast(self) -> Self {
        Self { heeds_forecast: true, ..self }
    }
}

/// The positions one round of play from the claim. They have the lowest numbers, and each thread
/// finishes one before it begins another.
#[derive(Default)]
struct FirstRound {
    count: usize,
    numbers_below: u32,
    begun: AtomicUsize,
}

impl FirstRound {
    /// Whether a proof that has used this share of its room will need far more than all of it.
    fn forecasts_too_much(&self, used: f64) -> bool {
        let begun = self.begun.load(Relaxed).max(1) as f64;
        used > FORECAST_FROM && used * self.count as f64 / begun > FORECAST_MARGIN
    }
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
    first_round: FirstRound,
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
            first_round: FirstRound::default(),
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
        let mut desk = self.desk();
        let next = if is_win { self.open.clone() } else { self.write_round(&mut desk)? };
        let met = self.root.components().chain(desk.records.components());
        let assumed = met.filter(|&number| number < self.assumed).collect();
        Ok((assumed, next.iter().map(|open| (open.component.resized(), open.value)).collect()))
    }

    /// Writes the components of the claims, and returns the positions that they leave open.
    fn write_round(&self, desk: &mut Desk<'a, W>) -> Result<Vec<Open<W>>, Error> {
        let mut next = Vec::new();
        for &open in &self.open {
            while !self.write(desk, &mut next, &|chooser| chooser.position(open))? {}
        }
        Ok(next)
    }

    pub fn finish(mut self) -> Result<Steps, Error> {
        let mut desk = self.desk();
        let mut open = self.write_round(&mut desk)?;
        let numbers_below = self.claimed().count();
        self.first_round = FirstRound { count: open.len(), numbers_below, begun: 0.into() };
        while !open.is_empty() && self.claimed().count() < POSITIONS_ALONE {
            self.write(&mut desk, &mut open, &|chooser| self.write_batch(chooser))?;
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
            self.write(&mut desk, &mut share.work, &|chooser| self.write_batch(chooser))?;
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
        let used = f64::max(
            f64::from(count) / f64::from(MAX_POSITIONS),
            (recorded + beside + growing) as f64 / self.allowance.bytes as f64,
        );
        let is_hopeless = self.allowance.heeds_forecast
            && growing == 0
            && self.first_round.forecasts_too_much(used);
        match chosen {
            Err(Stop::Failed(error)) => Err(error),
            _ if used > 1.0 || is_hopeless => Err(Error::TooLarge),
            Ok(()) => Ok(true),
            Err(Stop::NoRoom) => {
                drop(claimed);
                worker.without_table(|| self.make_room())?;
                Ok(false)
            }
        }
    }

    fn write_batch(&self, chooser: &mut Chooser<W>) -> Result<(), Stop> {
        for _ in 0..BATCH {
            let Some(open) = chooser.open.pop() else { break };
            chooser.position(open).inspect_err(|_| chooser.open.push(open))?;
            if open.number < self.first_round.numbers_below {
                self.first_round.begun.fetch_add(1, Relaxed);
            }
        }
        Ok(())
    }
}

#[test]
fn a_proof_is_given_up_only_once_it_is_well_begun_and_far_too_large() {
    let round = |begun: usize| FirstRound { count: 100, numbers_below: 101, begun: begun.into() };
    assert!(!round(1).forecasts_too_much(0.06));
    assert!(round(2).forecasts_too_much(0.07));
    assert!(!round(10).forecasts_too_much(0.29));
    assert!(round(10).forecasts_too_much(0.31));
    assert!(!round(100).forecasts_too_much(0.99));
    assert!(!FirstRound::default().forecasts_too_much(0.99));
}
