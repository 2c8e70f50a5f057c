//! One k: its table, its threads and its resume state.

use super::game::Game;
use super::journal::Journal;
use super::lanes::{InstructionSet, Job, Lanes};
use super::lines::{GAME, Lines, Part};
use super::options::Options;
use super::order::Order;
use super::proof::Proof;
use super::proved::Proved;
use super::search::Search;
use super::shared::{Counters, Error, Shared, lock};
use super::team::{Interrupt, Team, Worker, on_threads};
use super::transpositions::Transpositions;
use super::word::Word;
use crate::engines::interface::Hint;
use crate::writer::{Body, Claim, Header};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

/// The largest k whose numbers fit the widest word.
pub const MAX_K: u32 = 128;

#[derive(Clone, Copy)]
pub struct Settings {
    pub threads: usize,
    pub table_bytes: u64,
    pub instructions: InstructionSet,
}

pub struct Solver {
    k: u32,
    settings: Settings,
    pub counters: Arc<Counters>,
    pub lines: Lines,
    order: Order,
    table: Transpositions,
    journal: Option<Arc<Mutex<Journal>>>,
}

impl Solver {
    pub fn new(k: u32, settings: Settings) -> Result<Self, Error> {
        assert!(k <= MAX_K);
        Ok(Self {
            k,
            settings,
            counters: Arc::default(),
            lines: Lines::new(k),
            order: Order::new(k),
            table: Transpositions::new(settings.table_bytes)?,
            journal: None,
        })
    }

    /// Takes a reduced position that has `size` moves as lost. A false hint ends in a
    /// `Contradiction` or does no harm, since writing a proof follows every line to its end.
    pub fn take_hint(&mut self, position: u128, size: u8) {
        // The smaller positions, which no hint gives, will need room too.
        const FOUND_PER_HINT: u64 = 2;
        let lost = self.counters.lost.fetch_add(FOUND_PER_HINT, Relaxed) + FOUND_PER_HINT;
        if lost > self.table.room() {
            self.table.grow();
        }
        self.table.view().insert(position, size.into(), true);
    }

    pub fn take_hints(&mut self, hints: &[Hint]) {
        let game = Game::<u128>::new(self.k);
        for Hint { items, value } in hints.iter().filter(|hint| hint.value <= 1) {
            let numbers = (u128::from(items[1]) << 65) | (u128::from(items[0]) << 1);
            let size = game.moves().iter().filter(|&played| played & !numbers == 0).count();
            self.take_hint(numbers | u128::from(*value), size.min(255) as u8);
        }
    }

    /// Learns what the journal holds, and adds to it from now on. Returns how many positions it held.
    pub fn resume(&mut self, journal: Arc<Mutex<Journal>>) -> Result<u64, Error> {
        let mut count = 0;
        let learn = |position, size| {
            count += 1;
            self.take_hint(position, size);
        };
        lock(&journal).replay(learn).map_err(Error::Journal)?;
        self.journal = Some(journal);
        Ok(count)
    }

    /// Searches on all threads. True if the claim holds, so that the player to move loses.
    pub fn holds(&mut self, part: &Part) -> Result<bool, Error> {
        let position = self.lines.position(part).ok_or(Error::Contradiction)?;
        loop {
            self.counters.table_bytes.store(self.table.bytes(), Relaxed);
            let job = Solve { solver: self, position };
            if let Some(lost) = self.settings.instructions.run(self.k, job)? {
                self.journal
                    .iter()
                    .try_for_each(|journal| lock(journal).flush())
                    .map_err(Error::Journal)?;
                return Ok(lost);
            }
            // The search starts over in a larger table, and is soon back where it was.
            while self.counters.lost.load(Relaxed) > self.table.room() {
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
        let job = Write { solver: self, claim, given: &given, max_positions, shallow: false };
        let Walked { body, positions, replies, .. } =
            self.settings.instructions.run(self.k, job)?;
        Ok(body.seal(&Header {
            game: GAME.to_owned(),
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
            Write { solver: self, claim, given: ready, max_positions: u64::MAX, shallow: true };
        let mut parts = self.settings.instructions.run(self.k, job)?.parts;
        let mut seen = std::collections::HashSet::new();
        parts.retain(|part| self.lines.key(part).is_some_and(|key| seen.insert(key)));
        Ok(parts)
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
        let order = &self.order;
        let table = self.table.view();
        let search = Search { game, order, table, nodes: 0, lost: 0, keep_from, found: Vec::new() };
        let shared = Shared {
            threads: self.settings.threads,
            counters: &self.counters,
            journal: self.journal.as_deref(),
            room: self.table.room(),
        };
        Worker::new(shared, search, team)
    }
}

/// Whether a position is lost, or `None` if the table must grow first.
struct Solve<'a> {
    solver: &'a Solver,
    position: u128,
}

impl Job for Solve<'_> {
    type Output = Result<Option<bool>, Error>;

    fn run<L: Lanes>(self) -> Self::Output {
        let solver = self.solver;
        let game = Game::new(self.solver.k);
        let team = Team::default();
        let root = game.reduced::<L>(L::Word::narrow(self.position));
        let work = || {
            let mut worker = solver.worker::<L>(&game, Some(&team));
            let outcome = worker.winning_move(root, &mut Options::stack(solver.k));
            team.stop.store(true, Relaxed);
            worker.shared.report(&mut worker.search)?;
            match outcome {
                Ok(winning) => Ok(Some(winning.is_none())),
                Err(Interrupt::Overtaken) => Ok(worker.known(root.position).map(|won| !won)),
                Err(Interrupt::Stopped) => Ok(None),
                Err(Interrupt::Failed(error)) => Err(error),
            }
        };
        let mut outcomes = on_threads(solver.settings.threads, work).into_iter();
        outcomes.try_fold(None, |lost, outcome| Ok(lost.or(outcome?)))
    }
}

struct Write<'a> {
    solver: &'a Solver,
    claim: &'a Claim,
    given: &'a [Part],
    max_positions: u64,
    shallow: bool,
}

struct Walked {
    body: Body,
    positions: u64,
    replies: u64,
    /// What a shallow proof rests on.
    parts: Vec<Part>,
}

impl Job for Write<'_> {
    type Output = Result<Walked, Error>;

    fn run<L: Lanes>(self) -> Self::Output {
        let lines = &self.solver.lines;
        let game = Game::new(self.solver.k);
        let subject = match self.claim.clone() {
            Claim::Value { line, value } => Part { line, value },
            Claim::Win { line } => Part { line, value: 0 },
            Claim::Table { .. } => return Err(Error::Contradiction),
        };
        let position = L::Word::narrow(lines.position(&subject).ok_or(Error::Contradiction)?);
        let mut proof = Proof::<L> {
            worker: self.solver.worker(&game, None),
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
        let mut stack = Options::stack(self.solver.k);
        let reduced = game.reduced::<L>(position);
        match self.claim {
            Claim::Win { .. } => proof.won(game.node(position), &mut stack)?,
            _ if reduced.position == L::Word::EMPTY => {}
            _ if reduced.position == L::Word::SPARE => return Err(Error::Contradiction),
            _ => proof.lost(reduced, &mut stack)?,
        }
        let extend = |moves: [L::Word; 2]| lines.extend(subject.clone(), moves.map(Into::into));
        let parts = proof.deferred.into_iter().flatten().map(extend).collect();
        Ok(Walked { body: proof.body, positions: proof.positions, replies: proof.replies, parts })
    }
}
