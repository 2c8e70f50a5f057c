//! The engine for games on heaps: every value in a box, options first.

use super::allowance::Allowance;
use super::interface::{Engine, Session, Written};
use crate::task::{Question, Task};
use crate::writer::{Body, Claim};
use anyhow::Result;
use gamecert_check::games::heaps::Heaps;
use gamecert_check::games::heaps::table::{BYTES_PER_CELL, Table, cells};
use gamecert_check::{Limits, Verified};
use gamecert_input::wording::grouped;

const WORK_BETWEEN_REPORTS: u64 = 1 << 22;

pub struct TableFill {
    pub task: Task,
    pub game: Heaps,
    pub corner: Vec<u32>,
    pub memory: u64,
}

impl Engine for TableFill {
    fn label(&self) -> String {
        self.task.to_string()
    }

    fn is_answered_by(&self, claim: &Verified) -> bool {
        self.task.is_answered_by(claim)
    }

    fn prerequisite(&self) -> Option<Task> {
        let table = Question::Table(self.corner.clone());
        self.game.cites.map(|game| Task::new(game, &self.task.setup.parameters, None, table))
    }

    fn write(&self, session: &Session) -> Result<Written> {
        let progress = &|words| session.monitor.stage(words);
        Ok(self.fill(session.prerequisite, &Allowance { memory: self.memory, progress })?.into())
    }
}

impl TableFill {
    fn fill(
        &self,
        cited: Option<&Verified>,
        allowance: &Allowance,
    ) -> super::allowance::Result<Vec<u8>> {
        let Self { task, game, corner, .. } = self;
        let cells = cells(corner);
        allowance.allow(cells.saturating_mul(BYTES_PER_CELL))?;
        let mut limits = Limits::default();
        limits.max_memory = allowance.memory;
        let mut table = Table::new(game, corner, cited.map_or(&[], Verified::table), &limits)?;

        let mut body = Body::default();
        let mut reported = 0;
        for done in 0..cells {
            let choices = table.choices();
            body.choose(table.fill_next()?, choices);
            if table.work - reported > WORK_BETWEEN_REPORTS {
                reported = table.work;
                (allowance.progress)(format!("{} of {} positions", grouped(done), grouped(cells)));
            }
        }

        let whole = Claim::Table { corner: corner.clone() };
        let claim = match (&task.question, &task.setup.start) {
            (Question::Table(_), _) | (_, None) => whole.clone(),
            (_, Some(start)) => {
                Claim::Value { line: vec![], value: game.value_of(start, &table.values) }
            }
        };
        let mut header = task.header(claim, cells, 0);
        header.assumed.extend(cited.map(|part| (whole, part.digest())));
        Ok(body.seal(&header))
    }
}
