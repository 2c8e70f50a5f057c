//! The solver and the checker together, on every game but A361457's winners.

mod forged;
mod naive;
mod normal_forms;
mod pairs;
mod random;
mod tables;
mod terms;
mod values;

use gamecert_check::{Failure, Limits, Verified, verify};
use gamecert_solver::{Budget, Question, Task};

const BUDGET: Budget = Budget { memory: 1 << 30, progress: &|_| () };

/// A certificate, and the verified table that it cites.
struct Proved {
    file: Vec<u8>,
    cited: Vec<Verified>,
}

impl Proved {
    fn new(task: &Task) -> Self {
        let cited = Vec::from_iter(task.prerequisite().unwrap().as_ref().map(certified));
        Self { file: task.prove(cited.first(), &BUDGET).unwrap(), cited }
    }

    fn verdict(&self) -> Result<Verified, Failure> {
        verify(&self.file, &self.cited, &Limits::default())
    }
}

fn certified(task: &Task) -> Verified {
    Proved::new(task).verdict().unwrap_or_else(|failure| panic!("{task:?}: {failure}"))
}

fn grundy(game: &str, parameters: &str, start: Option<&[u32]>) -> Task {
    Task::new(game, parameters, start.map(<[u32]>::to_vec), Question::Grundy)
}

fn table(game: &str, parameters: &str, corner: &[u32]) -> Task {
    Task::new(game, parameters, None, Question::Table(corner.to_vec()))
}

/// `1,2,3`, or `-` for none.
fn numbers(text: &str) -> Vec<u32> {
    text.split(',').filter(|_| text != "-").map(|number| number.parse().unwrap()).collect()
}
