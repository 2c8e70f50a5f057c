//! A search for Grundy values under any of the checker's rules: for games that remove no items, and
//! for many questions about one game.

mod foundations;
mod knowledge;
mod proof;
mod search;
mod values;

pub use super::guide::Searchable;
pub use values::Values;

use super::allowance::{self, Allowance};
use super::interface::{Engine, Session, Written};
use crate::task::{Question, Task};
use crate::writer::Claim;
use anyhow::Result;
use gamecert_check::Verified;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::items::sliding::Sliding;

pub struct NimberSearch {
    pub task: Task,
    pub rules: Sliding,
    pub memory: u64,
}

impl Engine for NimberSearch {
    fn label(&self) -> String {
        self.task.to_string()
    }

    fn is_answered_by(&self, claim: &Verified) -> bool {
        self.task.is_answered_by(claim)
    }

    fn write(&self, session: &Session) -> Result<Written> {
        let monitor = session.monitor;
        let allowance = &Allowance { memory: self.memory, progress: &|words| monitor.stage(words) };
        let start = self.rules.start(&self.task.setup)?;
        Ok(prove_under(&self.task, &self.rules, start, allowance)?.into())
    }
}

/// Searches from `start` under any rules. The task's setup only labels the file.
pub fn prove_under<R: Searchable>(
    task: &Task,
    rules: &R,
    start: R::Position,
    allowance: &Allowance,
) -> allowance::Result<Vec<u8>> {
    let mut values = Values::default();
    let needs_value =
        task.question == Question::Grundy || values.is_lost(rules, start, allowance)?;
    let value = needs_value.then(|| values.value(rules, start, allowance)).transpose()?;
    let (_, steps) = values.prove(rules, vec![(Vec::new(), start, value)], allowance)?;
    drop(values);
    let claim = match value {
        Some(value) => Claim::Value { line: vec![], value },
        None => Claim::Win { line: vec![] },
    };
    Ok(steps.body.seal(&task.header(claim, steps.positions, steps.replies)))
}
