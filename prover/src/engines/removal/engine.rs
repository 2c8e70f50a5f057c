//! Answers a question about a removal game, and writes the proof whole or in parts.

use super::error::Error;
use super::lines::{Lines, Part};
use super::memory_plan::MemoryPlan;
use super::rules::Description;
use super::search_run::{status_of, with_hints};
use super::solver::Solver;
use super::splitter::Splitter;
use crate::engines::interface::{Engine, Session, Written};
use crate::resources::Resources;
use crate::task::{Question, Task};
use crate::writer::Claim;
use anyhow::Result;
use gamecert_check::Verified;
use std::sync::atomic::Ordering::Relaxed;

pub struct RemovalSearch {
    pub(super) task: Task,
    pub(super) description: Description,
    pub(super) plan: MemoryPlan,
    in_parts: bool,
}

impl RemovalSearch {
    pub fn new(
        task: &Task,
        description: Description,
        resources: Resources,
        in_parts: bool,
    ) -> Result<Self> {
        let plan = MemoryPlan::new(resources, &description)?;
        Ok(Self { task: task.clone(), description, plan, in_parts })
    }

    /// The indices of the opening moves, cheapest first.
    pub fn openings(&self) -> Vec<u32> {
        Lines::new(&self.description).openings()
    }

    fn solve(&self, solver: &dyn Solver, session: &Session) -> Result<Written> {
        session.monitor.watch(status_of(solver));
        let claim = match self.task.question {
            Question::Grundy => Claim::Value { line: Vec::new(), value: solver.value()? },
            _ if solver.holds(&Part::default())? => Part::default().into(),
            _ => Claim::Win { line: Vec::new() },
        };
        let written = self.write_proof(solver, &claim, session)?;
        Ok(Written { nodes: Some(solver.counters().nodes.load(Relaxed)), ..written })
    }

    fn write_proof(
        &self,
        solver: &dyn Solver,
        claim: &Claim,
        session: &Session,
    ) -> Result<Written> {
        let whole = || solver.certificate(claim, &[], self.plan.for_whole(solver));
        let Some(disk) = session.disk else { return Ok(whole()?.into()) };
        // Parts on the disk mean that an earlier run found the proof too large.
        if !self.in_parts && !disk.parts.folder.exists() {
            match whole() {
                Err(Error::TooLarge) => {}
                whole => return Ok(whole?.into()),
            }
        }
        let splitter =
            Splitter::new(solver, &self.description, disk.parts, self.plan, session.monitor);
        let bytes = splitter.certificate(claim)?;
        Ok(Written { checking: splitter.checking_time(), ..bytes.into() })
    }
}

impl Engine for RemovalSearch {
    fn label(&self) -> String {
        match self.description.sum {
            Some(k) if self.task.setup.start.is_none() => format!("k={k}"),
            _ => self.task.to_string(),
        }
    }

    fn is_answered_by(&self, claim: &Verified) -> bool {
        self.task.is_answered_by(claim)
    }

    fn checkers_for(&self, positions: u64) -> usize {
        self.plan.checkers_for(positions)
    }

    fn write(&self, session: &Session) -> Result<Written> {
        let solve = |solver: &dyn Solver| self.solve(solver, session);
        let (written, earlier_runs) = with_hints(
            &self.task,
            &self.description,
            self.plan.settings,
            session,
            &self.label(),
            solve,
        )?;
        Ok(Written { earlier_runs, ..written })
    }
}
