//! Passes each question to its search, notes the claims that the answers need, and proves them.

use super::alpha_beta::{AlphaBeta, Threshold};
use super::game::{Family, Game};
use super::options::Options;
use super::player::Player;
use super::proof::{Claim, Draft, Judgement, prove_forcing, prove_values};
use super::retrograde::Retrograde;
use super::searches::Searches;
use crate::engines::engine::{Costs, Engine, Session};
use crate::engines::runtime::{
    Ask, Error, InstructionSet, MemoryPlan, Runtime, Searching, Worker, answer_each, lock,
    on_threads,
};
use crate::engines::values::Search;
use crate::writer::collection::{Section, Start};
use anyhow::{Result, ensure};
use foldhash::HashSet;
use gamecert_check::kernel::Setup;
use gamecert_check::kernel::graph::Graph;
use gamecert_rules::Kind;
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard};

/// A thread's history of moves, its rules and the first levels of its search.
const BYTES_PER_THREAD: u64 = 1 << 20;
/// For a position of a proof: its mark while it is written, and then the checker's memory.
const BYTES_PER_POSITION: u64 = 64;
/// The checker's `digraph` has no larger one.
const LARGEST_NIM_HEAP: usize = 256;
const DRAW: i64 = 2;

pub struct GeneralEngine {
    setup: Setup,
    runtime: Runtime,
    searches: Searches,
    retrograde: Retrograde,
    unproved: BTreeMap<Judgement, Vec<Claim>>,
    /// Whether one is a Grundy value. Below a mere win few values are known, and lemmas do not pay.
    has_unproved_value: bool,
    /// The unproved claims, each by the hash of its start.
    claimed: HashSet<(Judgement, u64, Option<u32>)>,
}

impl GeneralEngine {
    pub fn new(setup: &Setup, game: Box<dyn Game>) -> Result<Self> {
        let player = Player::new(game, InstructionSet::chosen()?);
        Ok(Self {
            setup: setup.clone(),
            runtime: Runtime::new(player.family != Family::Graph)?,
            searches: Searches::new(player),
            retrograde: Retrograde::default(),
            unproved: BTreeMap::new(),
            has_unproved_value: false,
            claimed: HashSet::default(),
        })
    }

    fn first(&self) -> MutexGuard<'_, Search<Player>> {
        self.searches.of(0)
    }

    /// Shares out the memory among as many threads as the rules can serve.
    fn plan(&mut self, session: &Session) -> MemoryPlan {
        let mut plan = MemoryPlan::new(session.resources, BYTES_PER_THREAD);
        plan.free = plan.free.saturating_sub(self.retrograde.bytes());
        MemoryPlan { threads: self.searches.allow(plan.threads), ..plan }
    }

    /// Answers any question but an outcome.
    fn search(
        &mut self,
        kind: Kind,
        starts: &[Start],
        positions: &[Vec<u64>],
        session: &Session,
    ) -> Result<Vec<i64>> {
        let plan = self.plan(session);
        // A graph takes several times the memory of its entries in the table.
        let beside_table = match self.first().game.family {
            Family::Graph => plan.for_proof(&self.runtime)?,
            _ => plan.for_search(&self.runtime),
        };
        let Self { setup, runtime, searches, .. } = self;
        let journal = runtime.resume(session, Searching { setup, kind, starts }, &|_| None)?;
        let asker = |thread: usize| -> Box<Ask> {
            let mut search = searches.of(thread);
            search.game.line.most_bytes = beside_table / plan.threads as u64;
            let mut last_score = 0;
            Box::new(move |worker, index| {
                let start = &Options::whole(search.game.width, &positions[index]);
                let mut reaches = |search: &mut Search<Player>, threshold| {
                    AlphaBeta::new(&mut search.game, threshold).reaches(worker, start)
                };
                Ok(match kind {
                    Kind::Misere => reaches(&mut search, Threshold::misere())?.into(),
                    Kind::CanForce => reaches(&mut search, Threshold::of(1))?.into(),
                    Kind::Grundy => search.value(worker, start, 0)?.into(),
                    Kind::Wins | Kind::Outcome => (!search.has_value(worker, start, 0, 0)?).into(),
                    // Successive starts tend to have like scores.
                    Kind::Score => {
                        last_score = AlphaBeta::new(&mut search.game, Threshold::of(0))
                            .score(worker, start, last_score)?;
                        last_score
                    }
                })
            })
        };
        Ok(answer_each(runtime, journal, session.monitor, plan.threads, positions.len(), &asker)?)
    }

    fn outcome(&mut self, position: &[u64], session: &Session) -> Result<i64, Error> {
        let player = &mut self.searches.of(0).game;
        let memory = session.resources.memory.saturating_sub(self.runtime.bytes());
        let start = Options::whole(player.width, position);
        let mover_wins = self.retrograde.mover_wins(player, &start, memory, session.monitor)?;
        Ok(mover_wins.map_or(DRAW, i64::from))
    }

    /// The n for which a start of `digraph` is lost beside a Nim heap of n, or -1 for infinity.
    fn generalized_grundy(&mut self, start: &Start, session: &Session) -> Result<i64> {
        let mut options = Options::default();
        let position = self.first().game.game.read(start)?;
        self.first().game.list(&position, &mut options)?;
        let mut sums = Vec::new();
        for heap in 0..=options.count().min(LARGEST_NIM_HEAP) {
            let sum = [&start[..], &[format!("*{heap}")]].concat();
            let position = self.first().game.game.read(&sum)?;
            if self.outcome(&position, session)? == 0 {
                self.claim(
                    Judgement::Wins { misere: false, endless: false },
                    &sum,
                    &position,
                    Some(0),
                );
                return Ok(heap as i64);
            }
            sums.push((sum, position));
        }
        ensure!(
            options.count() <= LARGEST_NIM_HEAP,
            "only positions of up to {LARGEST_NIM_HEAP} options can be shown to have an infinite value"
        );
        for (sum, position) in &sums {
            self.claim(Judgement::Wins { misere: false, endless: true }, sum, position, Some(1));
        }
        self.answer(Kind::Outcome, std::slice::from_ref(start), session)?;
        Ok(-1)
    }

    /// Notes the claims that give this answer (format-rules §4).
    fn claim_answer(&mut self, kind: Kind, start: &Start, position: &[u64], answer: i64) {
        let wins = |misere, endless| Judgement::Wins { misere, endless };
        let bound = |at_least, score| (Judgement::Bound { at_least, score }, Some(0));
        let value = Some(answer as u32);
        let claims: &[_] = match kind {
            Kind::Grundy => &[(Judgement::Values, value)],
            Kind::Wins => &[(Judgement::Values, value.filter(|_| answer == 0))],
            Kind::Misere => &[(wins(true, false), value)],
            Kind::Outcome if answer == DRAW => {
                &[Some(1), Some(0)].map(|flag| (wins(false, true), flag))
            }
            Kind::Outcome => &[(wins(false, false), value)],
            Kind::Score => &[bound(true, answer), bound(false, answer)],
            Kind::CanForce => &[bound(answer == 1, answer)],
        };
        for &(judgement, value) in claims {
            self.claim(judgement, start, position, value);
        }
    }

    fn claim(&mut self, judgement: Judgement, start: &Start, position: &[u64], value: Option<u32>) {
        let key = self.claimed.hasher().hash_one(start);
        if self.claimed.insert((judgement, key, value)) {
            let claim = Claim { start: start.clone(), position: position.to_vec(), value };
            self.unproved.entry(judgement).or_default().push(claim);
        }
    }
}

impl Engine for GeneralEngine {
    fn answer(&mut self, kind: Kind, starts: &[Start], session: &Session) -> Result<Vec<i64>> {
        if kind == Kind::Grundy && self.setup.game == "digraph" {
            return starts.iter().map(|start| self.generalized_grundy(start, session)).collect();
        }
        let first = self.first();
        let kind = match kind {
            Kind::Outcome if first.game.family == Family::Items => Kind::Wins,
            Kind::Wins if self.setup.game == "digraph" => Kind::Outcome,
            kind => kind,
        };
        let positions = starts.iter().map(|start| first.game.game.read(start));
        let positions = positions.collect::<Result<Vec<_>, _>>()?;
        drop(first);
        let answers = match kind {
            Kind::Outcome => {
                let outcomes = positions.iter().map(|position| self.outcome(position, session));
                outcomes.collect::<Result<_, _>>()?
            }
            _ => self.search(kind, starts, &positions, session)?,
        };
        for ((start, position), &answer) in starts.iter().zip(&positions).zip(&answers) {
            self.claim_answer(kind, start, position, answer);
        }
        self.has_unproved_value |= kind == Kind::Grundy;
        Ok(answers)
    }

    fn prove(&mut self, session: &Session) -> Result<Vec<Section>> {
        self.runtime.end_resuming();
        self.claimed.clear();
        let wants_lemmas = std::mem::take(&mut self.has_unproved_value);
        let plan = self.plan(session);
        let nodes = self.runtime.costs().nodes.unwrap_or(0);
        let threads = plan.threads.min(self.unproved.len()).min(1 + nodes as usize / 1024).max(1);
        let family = self.first().game.family;
        let bytes = match family {
            Family::Board => plan.for_proof(&self.runtime)?,
            _ => plan.for_whole_proof(&self.runtime)?,
        };
        let bytes = bytes.saturating_sub(self.first().game.game.bytes());
        let mut most_positions = bytes / threads as u64 / BYTES_PER_POSITION;
        if session.in_parts && family == Family::Board {
            most_positions = most_positions.min(16 + nodes / 16);
        }

        // Each thread takes one judgement after another.
        let unproved = Mutex::new(std::mem::take(&mut self.unproved));
        let numbers = Mutex::new(0..threads);
        let work = || {
            let mut proved = Vec::new();
            let thread = lock(&numbers).next().expect("there is one for each thread");
            let search = &mut *self.searches.of(thread);
            loop {
                let Some((judgement, claims)) = lock(&unproved).pop_first() else {
                    return Ok(proved);
                };
                let draft = Draft::new(&self.setup, judgement, most_positions.max(1))?;
                let worker = Worker::new(&self.runtime);
                proved.push((
                    judgement,
                    match judgement {
                        Judgement::Values => {
                            prove_values(search, worker, draft, claims, wants_lemmas)?
                        }
                        _ => prove_forcing(
                            &mut search.game,
                            worker,
                            &self.retrograde,
                            draft,
                            claims,
                        )?,
                    },
                ));
            }
        };
        let proved = on_threads(threads, work).into_iter().collect::<Result<Vec<_>, Error>>()?;
        Ok(BTreeMap::from_iter(proved.into_iter().flatten()).into_values().flatten().collect())
    }

    fn bytes(&self) -> u64 {
        self.runtime.bytes() + self.retrograde.bytes() + self.first().game.game.bytes()
    }

    fn costs(&self) -> Costs {
        self.runtime.costs()
    }

    fn graph(&mut self) -> Option<&mut Graph> {
        self.searches.first_mut().game.game.graph()
    }
}
