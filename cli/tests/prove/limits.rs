//! Runs under the limits that clusters set.
#![cfg(target_os = "linux")]

use crate::{Ran, Work, names};
use std::process::{Command, Output};

/// Runs a shell script in which `$0` is the program.
fn shell(work: &Work, script: &str) -> Output {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_gamecert")])
        .current_dir(&work.0)
        .output()
        .unwrap()
}

#[test]
fn small_proofs_succeed_under_any_usual_limit_on_address_space() {
    let limits = [400, 500, 700].into_iter().chain((1000..=2000).step_by(125));
    for (flag, mebibytes) in limits.map(|limit| ('v', limit)).chain([('d', 400), ('d', 1000)]) {
        let work = Work::new();
        for words in ["13 --parts --threads 8", "30 --memory 8G", "--game A316632 6"] {
            let script = format!("ulimit -{flag} {}; exec \"$0\" prove {words}", mebibytes << 10);
            let output = shell(&work, &script);
            assert!(output.status.success(), "{script}: {output:?}");
        }
    }
}

#[test]
fn a_full_disk_leaves_no_half_file() {
    // A limit on the size of files fails writes as a full disk does.
    let starved = |k: u32, cause: &str| {
        let work = Work::new();
        let script = format!("trap '' XFSZ; exec prlimit --fsize=100 \"$0\" prove {k}");
        let ran = Ran::from(shell(&work, &script));
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
        work
    };
    // k=55 cannot end before it saves its state, and k=9 has none to save.
    assert_eq!(names(&starved(55, "resume state").file("")), [".k055.resume"]);
    let work = starved(9, "k009.gcert");
    assert!(names(&work.file("")).is_empty());
    work.succeed("prove 9");
    assert_eq!(names(&work.file("")), ["k009.gcert"]);
}

#[test]
fn a_range_of_positions_that_cannot_fit_is_refused_at_once() {
    let words = "prove --game subtraction --params amounts=1,3,4 --misere --memory 16M --position";
    let ran = Work::new().run(&format!("{words} 0..1000000"));
    assert!(ran.code == 2 && ran.stderr.contains("1,000,001 positions need "), "{}", ran.stderr);
    Work::new().succeed(&format!("{words} 0..10000"));
}

#[test]
fn the_draft_of_a_rules_file_goes_whatever_the_next_run_writes() {
    let work = Work::new();
    work.write("my.py", crate::rules_files::TAKING);
    shell(&work, "exec prlimit --core=0 --fsize=0 \"$0\" prove --rules my.py 0..20");
    let hidden =
        || names(&work.0.path().join("out/my")).into_iter().any(|name| name.contains("draft"));
    assert!(hidden());
    work.succeed("prove --rules my.py 0..30");
    assert!(!hidden());
}

#[test]
fn the_next_run_removes_the_draft_of_a_killed_one() {
    for (words, folder, hidden) in [
        ("--game wythoff 0..99,0..99", "out/wythoff", ".to-99_99.gcert.draft-"),
        (
            "--game invariant-star --params alpha=phi 30,30",
            "out/invariant-star/alphaphi-at-30_30.parts",
            ".invariant.gcert.draft-",
        ),
        ("--game nim 1,2 --ledger ledger.tsv", ".", ".ledger.tsv.draft-"),
    ] {
        let work = Work::new();
        let has_draft = || names(&work.0.path().join(folder)).iter().any(|n| n.starts_with(hidden));
        // The signal for a file that is too large kills the run in the middle of a write.
        let killed =
            shell(&work, &format!("exec prlimit --core=0 --fsize=200 \"$0\" prove {words}"));
        assert!(killed.status.code().is_none() && has_draft(), "{words}: {killed:?}");
        work.succeed(&format!("prove {words}"));
        assert!(!has_draft(), "{words}");
    }
}
