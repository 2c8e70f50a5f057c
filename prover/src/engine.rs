//! One k: its table, its threads and its resume state.

use crate::game::Game;
use crate::journal::Journal;
use crate::lanes::{InstructionSet, Job, Lanes};
use crate::lines::{Lines, Part};
use crate::options::Options;
use crate::order::Order;
use crate::proof::Proof;
use crate::proved::Proved;
use crate::search::Search;
use crate::table::Table;
use crate::team::{Interrupt, Team, Worker};
use crate::word::Word;
use crate::writer::{Body, Claim, Header};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

#[derive(Clone, Copy)]
pub struct Settings {
    pub threads: usize,
    pub table_bytes: u64,
    pub instructions: InstructionSet,
}

/// What another thread can watch, and the one thing that it can ask.
#[derive(Default)]
pub struct Progress {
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

pub struct Engine {
    k: u32,
    pub(crate) settings: Settings,
    pub progress: Arc<Progress>,
    pub lines: Lines,
    order: Order,
    table: Table,
    journal: Option<Arc<Mutex<Journal>>>,
}

impl Engine {
    pub fn new(k: u32, settings: Settings) -> Result<Self, Error> {
        assert!(k <= crate::MAX_K);
        let (lines, order, table) =
            (Lines::new(k), Order::new(k), Table::new(settings.table_bytes)?);
        Ok(Self { k, settings, progress: Arc::default(), lines, order, table, journal: None })
    }

    /// Learns what the journal holds, and adds to it from now on. Returns how many positions it held.
    pub fn resume(&mut self, journal: Arc<Mutex<Journal>>) -> Result<u64, Error> {
        // The smaller positions, which were not kept, will need room too.
        const FOUND_PER_KEPT: u64 = 2;
        let mut count = 0;
        let learn = |position: u128, size: u8| {
            count += 1;
            if count * FOUND_PER_KEPT > self.table.room() {
                self.table.grow();
            }
            self.table.view().insert(position, size.into(), true);
        };
        lock(&journal).replay(learn).map_err(Error::Journal)?;
        self.progress.lost.store(count * FOUND_PER_KEPT, Relaxed);
        self.journal = Some(journal);
        Ok(count)
    }

    /// Searches on all threads. True if the claim holds, so that the player to move loses.
    pub fn holds(&mut self, part: &Part) -> Result<bool, Error> {
        let position = self.lines.position(part).ok_or(Error::Contradiction)?;
        loop {
            self.progress.table_bytes.store(self.table.bytes(), Relaxed);
            let job = Solve { engine: self, position };
            if let Some(lost) = self.settings.instructions.run(self.k, job)? {
                self.journal
                    .iter()
                    .try_for_each(|journal| lock(journal).flush())
                    .map_err(Error::Journal)?;
                return Ok(lost);
            }
            // The search starts over in a larger table, and is soon back where it was.
            while self.progress.lost.load(Relaxed) > self.table.room() {
                self.table.grow();
            }
        }
    }

    /// The certificate of a true claim, which takes the `assumed` parts as proved.
    pub fn certificate(
        &self,
        claim: &Claim,
        assumed: &[(Part, [u8; 32])],
        max_positions: u64,
    ) -> Result<Vec<u8>, Error> {
        let given: Vec<_> = assumed.iter().map(|(part, _)| part.clone()).collect();
        let job = Write { engine: self, claim, given: &given, max_positions, shallow: false };
        let Written { body, positions, replies, .. } =
            self.settings.instructions.run(self.k, job)?;
        Ok(body.seal(&Header {
            game: "sum-removal".to_owned(),
            revision: 1,
            parameters: format!("k={}", self.k),
            start: None,
            claim: claim.clone(),
            assumed: assumed.iter().map(|(part, digest)| (part.clone().into(), *digest)).collect(),
            positions,
            replies,
        }))
    }

    /// Parts from which a true claim follows in one round of play. It picks
    /// positions among the `ready` ones if it can.
    pub fn split(&self, claim: &Claim, ready: &[Part]) -> Result<Vec<Part>, Error> {
        let job =
            Write { engine: self, claim, given: ready, max_positions: u64::MAX, shallow: true };
        let mut parts = self.settings.instructions.run(self.k, job)?.parts;
        let mut seen = std::collections::HashSet::new();
        parts.retain(|part| self.lines.key(part).is_some_and(|key| seen.insert(key)));
        Ok(parts)
    }

    /// Takes over a thread's counts and finds. Returns whether the table should grow.
    pub(crate) fn report<L: Lanes>(&self, search: &mut Search<L>) -> Result<bool, Error> {
        if self.progress.cancel.load(Relaxed) {
            return Err(Error::Cancelled);
        }
        self.progress.nodes.fetch_add(std::mem::take(&mut search.nodes), Relaxed);
        let lost = std::mem::take(&mut search.lost);
        let lost = self.progress.lost.fetch_add(lost, Relaxed) + lost;
        if let Some(journal) = self.journal.as_ref().filter(|_| !search.found.is_empty()) {
            lock(journal).append(&search.found).map_err(Error::Journal)?;
            search.found.clear();
        }
        Ok(lost > self.table.room())
    }

    fn worker<'a, L: Lanes>(
        &'a self,
        game: &'a Game<L::Word>,
        team: Option<&'a Team>,
    ) -> Worker<'a, L> {
        // Smaller positions are many and quickly found again. The bound rises with k to spare the disk.
        let journalled = self.journal.is_some() && team.is_some();
        let keep_from =
            if journalled { (self.k as usize).saturating_sub(38).max(8) } else { usize::MAX };
        let (order, table) = (&self.order, self.table.view());
        let search = Search { game, order, table, nodes: 0, lost: 0, keep_from, found: Vec::new() };
        Worker::new(self, search, team)
    }
}

fn lock(journal: &Mutex<Journal>) -> MutexGuard<'_, Journal> {
    journal.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether a position is lost, or `None` if the table must grow first.
struct Solve<'a> {
    engine: &'a Engine,
    position: u128,
}

impl Job for Solve<'_> {
    type Output = Result<Option<bool>, Error>;

    fn run<L: Lanes>(self) -> Self::Output {
        let (engine, game, team) = (self.engine, Game::new(self.engine.k), Team::default());
        let root = game.reduced::<L>(L::Word::narrow(self.position));
        let work = || {
            let mut worker = engine.worker::<L>(&game, Some(&team));
            let outcome = worker.winning_move(root, &mut Options::stack(engine.k));
            team.stop.store(true, Relaxed);
            engine.report(&mut worker.search)?;
            match outcome {
                Ok(winning) => Ok(Some(winning.is_none())),
                Err(Interrupt::Overtaken) => Ok(worker.known(root.position).map(|won| !won)),
                Err(Interrupt::Stopped) => Ok(None),
                Err(Interrupt::Failed(error)) => Err(error),
            }
        };
        std::thread::scope(|scope| {
            // A thread that cannot start leaves its share to the others.
            let start = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..engine.settings.threads).map_while(start).collect();
            let mut outcome = work();
            for other in others {
                let theirs = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                outcome = outcome.and_then(|lost| Ok(lost.or(theirs?)));
            }
            outcome
        })
    }
}

struct Write<'a> {
    engine: &'a Engine,
    claim: &'a Claim,
    given: &'a [Part],
    max_positions: u64,
    shallow: bool,
}

struct Written {
    body: Body,
    positions: u64,
    replies: u64,
    /// What a shallow proof rests on.
    parts: Vec<Part>,
}

impl Job for Write<'_> {
    type Output = Result<Written, Error>;

    fn run<L: Lanes>(self) -> Self::Output {
        let (lines, game) = (&self.engine.lines, Game::new(self.engine.k));
        let subject = match self.claim.clone() {
            Claim::Value { line, value } => Part { line, value },
            Claim::Win { line } => Part { line, value: 0 },
            Claim::Table { .. } => return Err(Error::Contradiction),
        };
        let position = L::Word::narrow(lines.position(&subject).ok_or(Error::Contradiction)?);
        let mut proof = Proof::<L> {
            worker: self.engine.worker(&game, None),
            proved: Proved::new(self.max_positions.saturating_add(self.given.len() as u64))?,
            body: Body::default(),
            positions: 0,
            replies: 0,
            max_positions: self.max_positions,
            deferred: self.shallow.then(Vec::new),
        };
        for key in self.given.iter().filter_map(|part| lines.key(part)) {
            proof.proved.insert(L::Word::narrow(key))?;
        }
        let (mut stack, reduced) = (Options::stack(self.engine.k), game.reduced::<L>(position));
        match self.claim {
            Claim::Win { .. } => proof.won(game.node(position), &mut stack)?,
            _ if reduced.position == L::Word::EMPTY => {}
            _ if reduced.position == L::Word::SPARE => return Err(Error::Contradiction),
            _ => proof.lost(reduced, &mut stack)?,
        }
        let extend = |moves: [L::Word; 2]| lines.extend(subject.clone(), moves.map(Into::into));
        let parts = proof.deferred.into_iter().flatten().map(extend).collect();
        Ok(Written { body: proof.body, positions: proof.positions, replies: proof.replies, parts })
    }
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
