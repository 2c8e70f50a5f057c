//! The engine for any game on items: a search for Grundy values, under the checker's rules.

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
use anyhow::{Result, bail};
use gamecert_check::Verified;
use gamecert_check::games::Game;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::items::removal::Removal;

pub struct NimberSearch {
    pub task: Task,
    pub game: Game,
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
        let bytes = match &self.game {
            Game::Sums(rules) => self.prove(rules, allowance),
            Game::Sliding(rules) => self.prove(rules, allowance),
            Game::Removal(layout) => match layout.items.len() {
                0..=64 => self.prove(&Removal::<1>::new(layout), allowance),
                65..=128 => self.prove(&Removal::<2>::new(layout), allowance),
                _ => self.prove(&Removal::<4>::new(layout), allowance),
            },
            _ => bail!("this is no game on items"),
        };
        Ok(bytes?.into())
    }
}

impl NimberSearch {
    fn prove<R>(&self, rules: &R, allowance: &Allowance) -> allowance::Result<Vec<u8>>
    where
        R: ItemRules + Searchable,
    {
        prove_under(&self.task, rules, rules.start(&self.task.setup)?, allowance)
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
