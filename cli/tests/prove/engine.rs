//! The engine's paths against each other, and against the naive solver.

use crate::Work;
use gamecert_check::{Limits, Winner, check_paths, verify};
use gamecert_prover::engines::removal::{Allowance, Description, Error, InstructionSet, Part};
use gamecert_prover::engines::removal::{Settings, Solver, solver};
use gamecert_prover::writer::Claim;
use gamecert_prover::{Question, Task};
use gamecert_tests::naive;

fn engine(game: &str, parameters: &str, threads: usize, table_bytes: u64) -> Box<dyn Solver> {
    let task = Task::new(game, parameters, None, Question::Winner);
    let description = Description::new(&task.setup, &task.game().unwrap()).unwrap();
    let instructions = InstructionSet::fastest();
    solver(&description, Settings { threads, table_bytes, instructions }).unwrap()
}

fn sums(k: u32, threads: usize, table_bytes: u64) -> Box<dyn Solver> {
    engine("sum-removal", &format!("k={k}"), threads, table_bytes)
}

fn certificate(engine: &dyn Solver, claim: &Claim, threads: usize) -> Result<Vec<u8>, Error> {
    engine.certificate(claim, &[], Allowance { threads, bytes: u64::MAX })
}

/// Who wins after the line, by a certificate that the checker verifies.
fn winner(engine: Box<dyn Solver>, line: Vec<u32>, threads: usize) -> Winner {
    let part = Part { line, value: 0 };
    let claim =
        if engine.holds(&part).unwrap() { part.into() } else { Claim::Win { line: part.line } };
    let bytes = certificate(&*engine, &claim, threads).unwrap();
    verify(&bytes, &[], &Limits::default()).unwrap().winner().unwrap()
}

#[test]
fn one_thread_gives_the_same_bytes_on_every_instruction_set() {
    let digests = |instructions: InstructionSet| {
        let work = Work::new();
        for what in ["1..37", "--game A344227 9", "--game cram --params rows=4;cols=6 --grundy"] {
            let mut command = work.command(&format!("prove {what} --threads 1"));
            command.env("GAMECERT_INSTRUCTIONS", instructions.name());
            assert!(command.output().unwrap().status.success());
        }
        let reports = check_paths(&[work.0.path()], &Limits::default(), 1).into_iter();
        reports.map(|report| report.outcome.unwrap().blake3()).collect::<Vec<_>>()
    };
    let all: Vec<_> = InstructionSet::available().into_iter().map(digests).collect();
    assert!(all.iter().all(|digests| *digests == all[0] && digests.len() == 39));
}

/// A line of play that leaves at most so many moves, and the numbers that remain.
fn played_down(k: u32, stride: usize, most_moves: usize) -> (Vec<u32>, Vec<u32>) {
    let mut numbers = naive::start(k);
    let mut line = Vec::new();
    loop {
        let moves = naive::moves(k, &numbers);
        if moves.len() <= most_moves {
            return (line, numbers);
        }
        let index = (line.len() + 1) * stride % moves.len();
        numbers = naive::without(&numbers, &moves[index]);
        line.push(index as u32);
    }
}

#[test]
fn graphs_at_the_edges_of_a_word_agree_with_the_naive_solver() {
    for k in [62, 63, 64, 65, 66, 127, 128] {
        for (stride, most_moves) in [(37, 22), (59, 22), (83, 22), (37, 38), (59, 38)] {
            let (line, numbers) = played_down(k, stride, most_moves);
            let lost = naive::Naive::new(k).grundy(&numbers) == 0;
            assert_eq!(winner(sums(k, 1, 1 << 20), line, 1) == Winner::Second, lost, "k={k}");
        }
    }
}

#[test]
fn a_full_table_and_many_threads_still_give_proofs() {
    for threads in [1, 2, 7] {
        assert_eq!(winner(sums(32, threads, 0), Vec::new(), threads), Winner::Second);
        assert_eq!(winner(sums(38, threads, 0), Vec::new(), threads), Winner::First);

        let cram = engine("cram", "rows=5;cols=6", threads, 600_000);
        let claim = Claim::Value { line: Vec::new(), value: cram.value().unwrap() };
        let bytes = certificate(&*cram, &claim, threads).unwrap();
        assert_eq!(verify(&bytes, &[], &Limits::default()).unwrap().grundy(), Some(2));
    }
}

#[test]
fn a_false_claim_gets_no_certificate() {
    let written = |k, claim| certificate(&*sums(k, 1, 1 << 20), &claim, 2);
    for k in [5, 22] {
        assert!(matches!(written(k, Claim::Win { line: Vec::new() }), Err(Error::Contradiction)));
        assert!(matches!(written(k + 1, Part::default().into()), Err(Error::Contradiction)));
    }
}
