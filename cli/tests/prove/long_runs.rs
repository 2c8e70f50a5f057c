//! Runs that are capped, killed, starved of disk, doubled, or resumed from bad state.

use crate::{Ran, Work, names, sample};
use gamecert_check::Winner;
use gamecert_tests::naive;
use std::fs;
use std::process::Stdio;
use std::time::Duration;

#[test]
fn a_small_memory_splits_the_proof_and_holds() {
    let work = Work::new();
    let ran = work.succeed("prove 41 --memory 16M --threads 2 --ledger ledger.tsv");
    assert!(ran.stdout.contains("parts"), "{}", ran.stdout);
    assert_eq!(work.verified(41).winner(), Some(Winner::Second));
    if cfg!(target_os = "linux") {
        let ledger = fs::read_to_string(work.0.path().join("ledger.tsv")).unwrap();
        let peak_mib: u32 =
            ledger.lines().nth(1).unwrap().split('\t').nth(8).unwrap().parse().unwrap();
        assert!(peak_mib <= 20, "{peak_mib} MiB");
    }
}

#[test]
fn a_run_that_is_killed_three_times_resumes() {
    let work = Work::new();
    let saved = || work.file(".k044.resume").metadata().map_or(0, |file| file.len());
    for _ in 0..3 {
        let before = saved();
        let mut command = work.command("prove 44 --threads 1");
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while saved() <= before {
            assert!(child.try_wait().unwrap().is_none(), "the run ended before it was killed");
            std::thread::sleep(Duration::from_millis(5));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(names(&work.file("")), [".k044.resume"]);
    }
    assert!(work.succeed("prove 44").stderr.contains("resuming with"));
    assert_eq!(work.verified(44).winner(), Some(Winner::First));
    assert_eq!(names(&work.file("")), ["k044.gcert"]);
}

#[test]
fn damaged_or_cut_resume_state_is_redone() {
    let whole = fs::read(sample("../../released/samples/k031.resume")).unwrap();
    let mut flipped = whole.clone();
    flipped[100] ^= 1;
    for (state, is_reported) in [(&flipped[..], true), (&whole[..100], false)] {
        let work = Work::new();
        fs::write(work.file(".k031.resume"), state).unwrap();
        let ran = work.succeed("prove 31");
        assert!(!is_reported || ran.stderr.contains("damaged"));
        assert_eq!(work.verified(31).winner(), Some(Winner::Second));
        assert_eq!(names(&work.file("")), ["k031.gcert"]);
    }
}

/// Resume state under a good checksum, which calls these positions lost.
fn resume_state(k: u32, positions: &[u32]) -> Vec<u8> {
    let record =
        |position: &u32| [&position.to_le_bytes()[..k.div_ceil(8) as usize], &[30]].concat();
    let records: Vec<u8> = positions.iter().flat_map(record).collect();
    let length = (records.len() as u32).to_le_bytes();
    let mut state = [&b"GCRESUM1"[..], &k.to_le_bytes(), &length, &[255; 8], &records].concat();
    state.extend(blake3::hash(&state).as_bytes());
    state
}

#[test]
fn resume_state_that_lies_under_a_good_checksum_is_dropped() {
    // The search may never look at a given opening, so the state lies about them all.
    let after = |played: &Vec<u32>| played.iter().fold((1 << 22) - 2, |left, n| left & !(1 << n));
    let after_each_opening = naive::moves(22, &naive::start(22)).iter().map(after).collect();
    let start_beside_a_lone_move = vec![(1 << 22) - 1];
    for lies in [after_each_opening, start_beside_a_lone_move] {
        let work = Work::new();
        fs::write(work.file(".k022.resume"), resume_state(22, &lies)).unwrap();
        assert!(work.succeed("prove 22").stderr.contains("starting anew"));
        assert_eq!(work.verified(22).winner(), Some(Winner::Second));
    }
}

#[test]
fn no_false_resume_state_changes_a_result() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..60 {
        let work = Work::new();
        let k = random.u32(3..=16);
        let share = [2, 10, 100][round % 3];
        let lies: Vec<_> = (0..1 << k).filter(|_| random.u32(..share) == 0).collect();
        let state = resume_state(k, &lies);
        if round % 4 == 0 {
            for job in work.succeed(&format!("part split {k}")).stdout.lines() {
                fs::write(work.file(&format!(".k{k:03}-{job}.resume")), &state).unwrap();
                work.succeed(&format!("part prove {k} {job}"));
            }
            work.succeed(&format!("part merge {k}"));
        } else {
            fs::write(work.file(&format!(".k{k:03}.resume")), state).unwrap();
            let flags = ["--threads 1", "--threads 3", "--parts"][round % 4 - 1];
            work.succeed(&format!("prove {k} {flags}"));
        }
        let first_wins = work.verified(k.into()).winner() == Some(Winner::First);
        assert_eq!(first_wins, gamecert_tests::naive::first_player_wins(k), "round {round}");
    }
}

#[test]
fn two_runs_share_one_folder() {
    let work = Work::new();
    let start = || {
        work.command("prove 1..39").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let runs = [start(), start()].map(|child| Ran::from(child.wait_with_output().unwrap()));
    assert_eq!([runs[0].code, runs[1].code], [0, 0]);
    let kept = runs.iter().map(|ran| ran.stdout.matches("kept").count()).sum::<usize>();
    assert_eq!(kept, 39, "each k is proved by one run and kept by the other");
    assert_eq!(names(&work.file("")).len(), 39);
}

#[test]
fn two_runs_of_any_game_share_one_folder() {
    let work = Work::new();
    let start = || {
        let mut command = work.command("prove --game A316632 1..14 --json");
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let runs = [start(), start()].map(|child| Ran::from(child.wait_with_output().unwrap()));
    let kept = runs.iter().map(|ran| ran.stdout.matches("\"kept\":true").count()).sum::<usize>();
    assert_eq!([runs[0].code, runs[1].code, kept as i32], [0, 0, 14]);
    assert_eq!(names(&work.file("../A316632")).len(), 14);
}

#[test]
fn any_removal_game_resumes_and_forgets_under_a_cap() {
    let work = Work::new();
    let words = "prove --game cram --params rows=5;cols=7 --grundy --memory 16M";
    let state = work.file("../cram/.rows5-cols7.resume");
    let mut child = work.command(words).stdout(Stdio::null()).spawn().unwrap();
    // Past the block that names the game, and into one of positions.
    while state.metadata().map_or(0, |file| file.len()) < 200 {
        assert!(child.try_wait().unwrap().is_none(), "the run ended before it was killed");
        std::thread::sleep(Duration::from_millis(2));
    }
    std::thread::sleep(Duration::from_millis(20));
    child.kill().unwrap();
    child.wait().unwrap();
    let ran = work.succeed(words);
    assert!(ran.stdout.contains("with Grundy value 1") && ran.stderr.contains("resuming with"));
}
