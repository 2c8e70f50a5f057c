//! Finds the winner of one k, and writes the proof whole or in parts.

use super::lines::{GAME, Part};
use super::memory_plan::MemoryPlan;
use super::search_run::{status_of, with_hints};
use super::shared::Error;
use super::solver::{MAX_K, Solver};
use super::splitter::Splitter;
use crate::engines::interface::{Engine, Session, Written};
use crate::resources::Resources;
use crate::task::{Question, Task};
use crate::writer::Claim;
use anyhow::Result;
use gamecert_check::Verified;

pub struct WinnerSearch {
    pub(super) k: u32,
    pub(super) plan: MemoryPlan,
    in_parts: bool,
}

/// The k whose winner the task asks for, if that is all it asks.
pub fn k_of(task: &Task) -> Option<u32> {
    let k = task.setup.parameters.strip_prefix("k=")?.parse().ok()?;
    ((1..=MAX_K).contains(&k) && *task == task_for(k)).then_some(k)
}

pub(super) fn task_for(k: u32) -> Task {
    Task::new(GAME, &format!("k={k}"), None, Question::Winner)
}

impl WinnerSearch {
    pub fn new(k: u32, resources: Resources, in_parts: bool) -> Result<Self> {
        Ok(Self { k, plan: MemoryPlan::new(resources, k)?, in_parts })
    }

    fn solve(&self, mut solver: Solver, session: &Session) -> Result<Written> {
        session.monitor.watch(status_of(&solver));
        let claim = match solver.holds(&Part::default())? {
            true => Part::default().into(),
            false => Claim::Win { line: Vec::new() },
        };

        session.monitor.stage("writing the proof");
        let Some(disk) = session.disk else {
            return Ok(solver.certificate(&claim, &[], self.plan.whole_positions)?.into());
        };
        // Parts on the disk mean that an earlier run found the proof too large.
        if !self.in_parts && !disk.parts.folder.exists() {
            match solver.certificate(&claim, &[], self.plan.whole_positions) {
                Err(Error::TooLarge) => {}
                whole => return Ok(whole?.into()),
            }
        }
        let splitter = Splitter::new(&solver, disk.parts, self.plan, session.monitor);
        let bytes = splitter.certificate(&claim)?;
        Ok(Written { checking: splitter.checking_time(), ..bytes.into() })
    }
}

impl Engine for WinnerSearch {
    fn label(&self) -> String {
        format!("k={}", self.k)
    }

    fn is_answered_by(&self, claim: &Verified) -> bool {
        task_for(self.k).is_answered_by(claim)
    }

    fn checkers_for(&self, positions: u64) -> usize {
        self.plan.checkers_for(positions)
    }

    fn write(&self, session: &Session) -> Result<Written> {
        let solve = |solver| self.solve(solver, session);
        let (written, earlier_runs) =
            with_hints(self.k, self.plan.settings, session, &self.label(), solve)?;
        Ok(Written { earlier_runs, ..written })
    }
}
