//! The engine as the pipeline of single tasks calls it.

use super::engine::RemovalEngine;
use super::jobs::Jobs;
use crate::engines::engine::{self, Hints};
use crate::engines::interface::{Engine, Session, Written};
use crate::engines::items::Items;
use crate::engines::runtime::{self, Error};
use crate::progress::note;
use crate::resources::Resources;
use crate::task::{Question, Task};
use crate::writer::collection::seal;
use anyhow::Result;
use gamecert_check::Verified;
use gamecert_rules::Kind;
use std::path::Path;

pub struct RemovalSearch {
    pub task: Task,
    pub items: Items,
    pub resources: Resources,
    pub in_parts: bool,
    pub merges: bool,
}

impl RemovalSearch {
    fn attempt(&self, session: &Session, hints: &Hints) -> Result<Written> {
        let setup = &self.task.setup;
        let mut engine: Box<dyn engine::Engine> = match self.merges {
            true => Box::new(Jobs::new(setup)?),
            false => Box::new(RemovalEngine::new(setup, self.items.clone())?),
        };
        let session = &engine::Session {
            resources: self.resources,
            in_parts: self.in_parts,
            monitor: session.monitor,
            resume: session.disk.map(|disk| disk.resume_state),
            parts: session.disk.map(|disk| disk.parts),
            hints,
        };
        let kind = if self.task.question == Question::Grundy { Kind::Grundy } else { Kind::Wins };
        engine.answer(kind, &[self.items.spelled(self.items.start(setup)?)], session)?;
        let bytes = seal(&engine.prove(session)?);
        let engine::Costs { nodes, earlier_runs, checking } = engine.costs();
        Ok(Written { bytes, earlier_runs, checking, nodes })
    }
}

impl Engine for RemovalSearch {
    fn label(&self) -> String {
        match &self.task.setup {
            setup if setup.game == "sum-removal" && setup.start.is_none() => {
                setup.parameters.clone()
            }
            _ => self.task.to_string(),
        }
    }

    fn is_answered_by(&self, claim: &Verified) -> bool {
        self.task.is_answered_by(claim)
    }

    fn checkers_for(&self, positions: u64) -> usize {
        runtime::checkers_for(self.resources, positions)
    }

    fn write(&self, session: &Session) -> Result<Written> {
        match self.attempt(session, &Hints { values: session.hints.to_vec(), entries: vec![] }) {
            Err(error) if matches!(error.downcast_ref(), Some(Error::Contradiction)) => {
                let source = if session.hints.is_empty() { "resume state" } else { "pack" };
                note(&format!("{}: the {source} is wrong; starting anew", self.label()));
                session.disk.inspect(|disk| disk.resume_state.clear());
                self.attempt(session, Hints::NONE)
            }
            written => written,
        }
    }
}

pub fn searched_task(resume_file: &Path) -> Option<Task> {
    let runtime::Searched { setup, kind, .. } = runtime::searched(resume_file)?;
    let question = if kind == Kind::Grundy { Question::Grundy } else { Question::Winner };
    Some(Task { setup, question }).filter(|task| task.game().is_ok())
}
