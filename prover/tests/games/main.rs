//! The engines and the checker together, on every game.

mod digraphs;
mod forged;
mod naive;
mod normal_forms;
mod pairs;
mod random;
mod tables;
mod terms;
mod values;

use gamecert_check::{Failure, Limits, Verified, verify};
use gamecert_prover::{Prover, Question, Resources, Task};

fn prover(memory: u64) -> Prover {
    Prover::new(Resources { threads: 1, memory })
}

/// A certificate, and the verified table that it cites.
struct Proved {
    file: Vec<u8>,
    cited: Vec<Verified>,
}

impl Proved {
    fn new(task: &Task) -> Self {
        let made = prover(1 << 30).prove_in_memory(task).unwrap();
        Self { file: made.bytes, cited: made.cited.into_iter().map(|cited| cited.claim).collect() }
    }

    fn verdict(&self) -> Result<Verified, Failure> {
        verify(&self.file, &self.cited, &Limits::default())
    }
}

fn certified(task: &Task) -> Verified {
    prover(1 << 30)
        .prove_in_memory(task)
        .unwrap_or_else(|error| panic!("{task:?}: {error:#}"))
        .claim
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
