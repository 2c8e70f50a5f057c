//! The engine for what only a collection can claim: misère wins, periods, and play on a digraph.

use super::allowance::Allowance;
use super::answers;
use super::interface::{Engine, Session, Written};
use super::solver::{self, Searches, Solver};
use crate::store::no_limits;
use crate::task::{Question, Task};
use crate::writer::collection::{Section, seal};
use anyhow::Result;
use gamecert_check::Verified;
use gamecert_check::games::Game;
use gamecert_check::kernel::graph::Graph;

pub struct Collected {
    pub task: Task,
    pub game: Game,
    pub memory: u64,
}

impl Engine for Collected {
    fn label(&self) -> String {
        self.task.to_string()
    }

    fn is_answered_by(&self, claim: &Verified) -> bool {
        match self.task.question {
            Question::Period { .. } => answers::period(&self.task, claim).is_some(),
            _ => answers::answers(&self.task, claim).is_some(),
        }
    }

    fn write(&self, session: &Session) -> Result<Written> {
        let monitor = session.monitor;
        let allowance = &Allowance { memory: self.memory, progress: &|words| monitor.stage(words) };
        Ok(seal(&self.sections(allowance)?).into())
    }
}

impl Collected {
    fn sections(&self, allowance: &Allowance) -> Result<Vec<Section>> {
        let Self { task, game, .. } = self;
        let starts = task.positions(game).into_iter().map(|at| Task::spelled(game, &at));
        if let Game::Digraph(digraph) = game {
            let graph = Graph::new(Box::new(digraph.clone()), &no_limits());
            let mut solver = Searches::new(&task.setup, graph);
            let wants_value = *task.question.of_each() == Question::Grundy;
            for start in starts {
                // A finite value gives the outcome too.
                if !wants_value || solver.generalized_grundy(&start, allowance)?.is_none() {
                    solver.outcome(&start, allowance)?;
                }
            }
            return Ok(solver.sections(allowance)?);
        }

        let mut solver = solver::built_in(&task.setup)?;
        if let Question::Period { limit } = task.question {
            solver.period(limit, allowance)?;
        } else {
            for start in starts {
                solver.wins(&start, true, allowance)?;
            }
        }
        Ok(solver.sections(allowance)?)
    }
}
