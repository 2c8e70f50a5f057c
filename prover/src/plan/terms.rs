//! The files that settle terms of a built-in sequence.

use super::job::Job;
use super::naming::{self, DEFAULT};
use crate::packs;
use crate::pipeline::{Proved, Prover};
use crate::task::{Question, Task};
use anyhow::{Result, ensure};
use gamecert_check::sequences::{Origin, Sequence, Shape};
use gamecert_input::wording::joined;
use std::path::Path;

/// Bounds the list that a range expands to. The rules bound most k further.
pub const MAX_K: u64 = 1_000_000;

/// Proves these k into `out/ID/`, and stops at the first error.
pub fn prove(prover: &Prover, sequence: &Sequence, ks: &[u64], out: &Path) -> Result<Vec<Proved>> {
    let jobs = jobs(sequence, ks, false)?;
    jobs.iter().map(|job| packs::prove(prover, &job.task, &out.join(&job.file))).collect()
}

/// The largest k that the rules allow, whatever it would cost.
pub fn largest_k(sequence: &Sequence) -> u64 {
    let Origin::Start { game, prefix } = sequence.origin else { return MAX_K };
    let mut allowed = sequence.first_k;
    let mut refused = MAX_K + 1;
    while refused - allowed > 1 {
        let k = allowed.midpoint(refused);
        match Task::new(game, &format!("{prefix}{k}"), None, Question::Winner).game() {
            Ok(_) => allowed = k,
            Err(_) => refused = k,
        }
    }
    allowed
}

/// Whether the file for one k settles every k below it too.
pub fn shares_one_file(sequence: &Sequence) -> bool {
    !matches!(sequence.origin, Origin::Start { .. })
}

/// What settles these k.
pub fn jobs(sequence: &Sequence, ks: &[u64], grundy: bool) -> Result<Vec<Job>> {
    let Sequence { id, first_k: least, .. } = *sequence;
    let most = largest_k(sequence);
    for k in ks {
        ensure!(
            (least..=most).contains(k),
            "k={k} is out of range: k must be from {least} to {most}"
        );
    }
    let arguments = |k: u64| {
        let game = (id != DEFAULT.id).then_some(["--game", id]).into_iter().flatten();
        let flags = game.chain(grundy.then_some("--grundy")).map(str::to_owned);
        flags.chain([k.to_string()]).collect()
    };
    let Some(&last) = ks.iter().max() else { return Ok(Vec::new()) };
    let corner = match sequence.origin {
        Origin::Start { game, prefix } => {
            let needs_value = grundy || sequence.shape == Shape::Values;
            let question = if needs_value { Question::Grundy } else { Question::Winner };
            let job = |&k: &u64| Job {
                task: Task::new(game, &format!("{prefix}{k}"), None, question.clone()),
                file: naming::of_term(id, k),
                arguments: arguments(k),
            };
            return Ok(ks.iter().map(job).collect());
        }
        Origin::WythoffValues => [((8 * last + 1).isqrt() - 1) / 2; 2],
        // 13/8 is a little more than the golden ratio. The checker finds the pairs in the box.
        Origin::WythoffPairs { .. } => [last * 13 / 8, last * 21 / 8],
    };
    let table = Question::Table(corner.map(|most| most as u32).to_vec());
    Ok(vec![Job {
        task: Task::new("wythoff", "", None, table),
        file: Path::new(id).join(format!("to-{}.gcert", joined(corner, "_"))),
        arguments: arguments(last),
    }])
}
