//! Answers questions about a removal game, and writes their proofs whole or in parts.

use super::proof::Allowance;
use super::solver::{Goal, Solver, solver};
use super::splitter::Splitter;
use crate::engines::bits::Bits;
use crate::engines::engine::{Costs, Engine, Session};
use crate::engines::items::Items;
use crate::engines::runtime::{Error, InstructionSet, MemoryPlan, Runtime, Searching, answer_each};
use crate::writer::Claim;
use crate::writer::collection::{Claims, Section, Start};
use anyhow::Result;
use gamecert_check::kernel::Setup;
use gamecert_rules::Kind;
use std::collections::BTreeSet;
use std::time::Duration;

/// It takes normal play alone, and so `Kind::Grundy` or else the winner.
pub struct RemovalEngine {
    pub(super) setup: Setup,
    pub(super) items: Items,
    pub(super) solver: Box<dyn Solver>,
    pub(super) runtime: Runtime,
    pub(super) unproved: BTreeSet<Goal>,
    checking: Duration,
}

impl RemovalEngine {
    pub fn new(setup: &Setup, items: Items) -> Result<Self> {
        Ok(Self {
            setup: setup.clone(),
            solver: solver(&items, InstructionSet::chosen()?),
            items,
            runtime: Runtime::new(true)?,
            unproved: BTreeSet::new(),
            checking: Duration::ZERO,
        })
    }

    pub(super) fn plan(&self, session: &Session) -> MemoryPlan {
        let layout = &self.items.layout;
        let words = layout.items.len().div_ceil(64).max(1).next_power_of_two() as u64;
        // A hundred lists of moves and options, for the levels of a search and the replies of a proof.
        let per_thread = (64 << 10) + layout.moves.len() as u64 * 100 * (32 + 24 * words);
        MemoryPlan::new(session.resources, per_thread)
    }

    /// The answer for each position. `starts` only labels the resume state.
    pub(super) fn search(
        &mut self,
        kind: Kind,
        positions: &[Bits<4>],
        starts: &[Start],
        session: &Session,
    ) -> Result<Vec<i64>, Error> {
        let plan = self.plan(session);
        let Self { setup, solver, runtime, .. } = self;
        plan.for_search(runtime);
        let searching = Searching { setup, kind, starts };
        let journal = runtime.resume(session, searching, &|hint| solver.entry_for(hint))?;
        let asker = |_| solver.asker(positions, kind == Kind::Grundy);
        answer_each(runtime, journal, session.monitor, plan.threads, positions.len(), &asker)
    }

    /// One section for all these goals, or several if it would be too large.
    fn sections(&self, goals: &[Goal], allowance: Allowance) -> Result<Vec<Section>, Error> {
        let steps = match self.solver.steps(&self.runtime, goals, &[], allowance) {
            Err(Error::TooLarge) if goals.len() > 1 => {
                let halves = goals.chunks(goals.len().div_ceil(2));
                let halves = halves.map(|half| self.sections(half, allowance));
                return Ok(halves.collect::<Result<Vec<_>, _>>()?.concat());
            }
            steps => steps?,
        };
        let claims = goals.iter().map(|&(position, value)| (self.items.spelled(position), value));
        let mut section =
            Section::new(&(&self.setup).into(), Claims::Values(claims.collect()), steps);
        if let &[(position, value)] = goals {
            section.single = Some(self.items.single(&self.setup, position, Claim::of(&[], value)));
        }
        Ok(vec![section])
    }
}

impl Engine for RemovalEngine {
    fn answer(&mut self, kind: Kind, starts: &[Start], session: &Session) -> Result<Vec<i64>> {
        let positions = starts.iter().map(|start| self.items.read(start));
        let positions = positions.collect::<Result<Vec<_>, _>>()?;
        let answers = self.search(kind, &positions, starts, session)?;
        let value = |&answer: &i64| (kind == Kind::Grundy || answer == 0).then_some(answer as u32);
        self.unproved.extend(positions.into_iter().zip(answers.iter().map(value)));
        Ok(answers)
    }

    fn prove(&mut self, session: &Session) -> Result<Vec<Section>> {
        self.runtime.end_resuming();
        let goals = Vec::from_iter(std::mem::take(&mut self.unproved));
        let plan = self.plan(session);
        let allowance = Allowance::new(plan.threads, plan.for_proof(&self.runtime)?);
        let (goal, parts) = match (&goals[..], session.parts) {
            ([], _) => return Ok(Vec::new()),
            (&[goal], Some(parts)) => (goal, parts),
            _ => return Ok(self.sections(&goals, allowance)?),
        };
        // Parts on the disk mean that an earlier run found the proof too large.
        if !session.in_parts && !parts.folder.exists() {
            match self.sections(&goals, allowance.with_forecast()) {
                Err(Error::TooLarge) => {}
                whole => return Ok(whole?),
            }
        }
        let splitter = Splitter::new(self, goal.0, parts, session)?;
        let root = splitter.root(&[], goal.1)?;
        self.checking += splitter.checking_time();
        Ok(vec![root])
    }

    fn bytes(&self) -> u64 {
        self.runtime.bytes()
    }

    fn costs(&self) -> Costs {
        Costs { checking: self.checking, ..self.runtime.costs() }
    }
}
