//! The engines and the checker together, on every game.

mod digraphs;
mod forged;
mod heaps;
mod naive;
mod normal_forms;
mod random;
mod tables;
mod terms;
mod values;

use gamecert_check::{Failure, Limits, Verified, verify};
use gamecert_prover::{Prover, Question, Resources, Task};

/// The file in a scratch folder, which goes with it.
fn proved_within(
    memory: u64,
    task: &Task,
) -> anyhow::Result<(gamecert_prover::Proved, tempfile::TempDir)> {
    let folder = tempfile::tempdir()?;
    let prover = Prover::new(Resources { threads: 1, memory });
    Ok((prover.prove(task, &folder.path().join("new.gcert"), Default::default())?, folder))
}

/// A certificate, and the verified table that it cites.
struct Proved {
    file: Vec<u8>,
    cited: Vec<Verified>,
}

impl Proved {
    fn new(task: &Task) -> Self {
        let (made, _folder) = proved_within(1 << 30, task).unwrap();
        let parts = made.file.with_extension("parts").read_dir().into_iter().flatten().flatten();
        let read = |path| std::fs::read(path).unwrap();
        let cited = parts.map(|part| verify(&read(part.path()), &[], &Limits::default()).unwrap());
        Self { cited: cited.collect(), file: read(made.file) }
    }

    fn verdict(&self) -> Result<Verified, Failure> {
        verify(&self.file, &self.cited, &Limits::default())
    }
}

fn certified(task: &Task) -> Verified {
    proved_within(1 << 30, task).unwrap_or_else(|error| panic!("{task:?}: {error:#}")).0.claim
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
