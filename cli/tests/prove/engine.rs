//! The engine's paths against each other, and against the naive solver.

use crate::Work;
use gamecert_check::{Limits, Winner, verify};
use gamecert_prover::engines::sum_removal::{Error, InstructionSet, Part, Settings, Solver};
use gamecert_prover::writer::Claim;
use gamecert_tests::naive;

fn engine(k: u32, threads: usize, table_bytes: u64) -> Solver {
    Solver::new(k, Settings { threads, table_bytes, instructions: InstructionSet::fastest() })
        .unwrap()
}

/// Who wins after the line, by a certificate that the checker verifies.
fn winner(mut engine: Solver, line: Vec<u32>) -> Winner {
    let part = Part { line, value: 0 };
    let claim =
        if engine.holds(&part).unwrap() { part.into() } else { Claim::Win { line: part.line } };
    let bytes = engine.certificate(&claim, &[], u64::MAX).unwrap();
    verify(&bytes, &[], &Limits::default()).unwrap().winner().unwrap()
}

#[test]
fn one_thread_gives_the_same_bytes_on_every_instruction_set() {
    let digests = |instructions: InstructionSet| {
        let work = Work::new();
        let mut command = work.command("prove 1..38 --threads 1");
        assert!(
            command
                .env("GAMECERT_INSTRUCTIONS", instructions.name())
                .output()
                .unwrap()
                .status
                .success()
        );
        (1..=38).map(|k| work.verified(k).blake3()).collect::<Vec<_>>()
    };
    let expected = digests(InstructionSet::fastest());
    for instructions in InstructionSet::available() {
        assert_eq!(digests(instructions), expected, "{}", instructions.name());
    }
}

#[test]
fn endgames_at_the_edges_of_a_word_agree_with_the_naive_solver() {
    for k in [62, 63, 64, 65, 127, 128] {
        for stride in [37, 59, 83] {
            let mut numbers = naive::start(k);
            let mut line = Vec::new();
            loop {
                let moves = naive::moves(k, &numbers);
                if moves.len() <= 22 {
                    break;
                }
                let index = (line.len() + 1) * stride % moves.len();
                numbers = naive::without(&numbers, &moves[index]);
                line.push(index as u32);
            }
            let lost = naive::Naive::new(k).grundy(&numbers) == 0;
            assert_eq!(winner(engine(k, 1, 1 << 20), line) == Winner::Second, lost, "k={k}");
        }
    }
}

#[test]
fn a_full_table_and_many_threads_still_give_proofs() {
    for threads in [1, 2, 7] {
        assert_eq!(winner(engine(32, threads, 0), Vec::new()), Winner::Second);
        assert_eq!(winner(engine(38, threads, 0), Vec::new()), Winner::First);
    }
}

#[test]
fn a_false_claim_gets_no_certificate() {
    let written = |k, claim| engine(k, 1, 1 << 20).certificate(&claim, &[], u64::MAX);
    for k in [5, 22] {
        assert!(matches!(written(k, Claim::Win { line: Vec::new() }), Err(Error::Contradiction)));
        assert!(matches!(written(k + 1, Part::default().into()), Err(Error::Contradiction)));
    }
}
