//! Runs that are capped, killed, starved of disk, doubled, or resumed from bad state.

use crate::{Ran, Work, names, sample};
use gamecert_check::Winner;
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
fn damaged_resume_state_is_redone() {
    let work = Work::new();
    let mut state = fs::read(sample("../../released/samples/k031.resume")).unwrap();
    state[100] ^= 1;
    fs::write(work.file(".k031.resume"), state).unwrap();
    assert!(work.succeed("prove 31").stderr.contains("damaged"));
    assert_eq!(work.verified(31).winner(), Some(Winner::Second));
}

#[test]
fn resume_state_that_lies_under_a_good_checksum_is_dropped() {
    let work = Work::new();
    // Says that k=22 is lost after 1+21, so that the first player would win.
    let position = ((1_u32 << 22) - 2) & !(1 << 1 | 1 << 21);
    let head = [&b"GCRESUM1"[..], &22_u32.to_le_bytes(), &4_u32.to_le_bytes(), &[0; 8]].concat();
    let mut state = [&head, &position.to_le_bytes()[..3], &[30]].concat();
    state.extend(blake3::hash(&state).as_bytes());
    fs::write(work.file(".k022.resume"), state).unwrap();
    assert!(work.succeed("prove 22").stderr.contains("starting anew"));
    assert_eq!(work.verified(22).winner(), Some(Winner::Second));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_no_half_file() {
    // A limit on the size of files fails writes as a full disk does. The resume state of k=9 fits
    // in 100 bytes, and its certificate does not.
    for (k, bytes, cause) in [(32, 1000, "resume state"), (9, 100, "k009.gcert")] {
        let work = Work::new();
        let script = format!("trap '' XFSZ; exec prlimit --fsize={bytes} \"$0\" prove {k}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_gamecert")]).current_dir(work.0.path());
        let ran = Ran::from(shell.output().unwrap());
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
        assert_eq!(names(&work.file("")), [format!(".k{k:03}.resume")]);
        work.succeed(&format!("prove {k}"));
        assert_eq!(names(&work.file("")), [format!("k{k:03}.gcert")]);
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
