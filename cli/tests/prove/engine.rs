//! The instruction sets against each other.

use crate::Work;
use gamecert_check::{Limits, check_paths};
use gamecert_prover::engines::InstructionSet;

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
