//! The files that `gamecert new` writes.

use crate::{Ran, Work, run};
use std::fs;
use std::process::Command;

fn empty() -> Work {
    Work(tempfile::tempdir().unwrap())
}

fn new(work: &Work, args: &[&str]) -> Ran {
    run(Command::new(env!("CARGO_BIN_EXE_gamecert")).arg("new").args(args).current_dir(&work.0))
}

#[test]
fn each_kind_is_proved_as_it_stands() {
    // The Grundy values of Wythoff's game are in https://oeis.org/A004481.
    for (args, terms) in [
        (&["my"][..], "0, 3, 1, 1"),
        (&["my.py", "--kind", "removal"], "3, 4"),
        (&["my", "--kind", "heaps"], "1, 0, 1, 2"),
    ] {
        let work = empty();
        let ran = new(&work, args);
        assert!(ran.stdout.ends_with("gamecert prove --rules my.py 1..10\n"), "{}", ran.stderr);
        assert_eq!(work.plain_terms(1, 4), terms);
        let ten = work.terms("1..10");
        assert_eq!(ten, work.plain_terms(1, 10));
        work.assert_confirmed_by_all(1, &ten);
    }
}

#[test]
fn a_file_is_never_overwritten() {
    let work = empty();
    work.write("my.py", "mine");
    let ran = new(&work, &["my"]);
    assert!(ran.code == 2 && ran.stderr.contains("my.py exists already"), "{}", ran.stderr);
    assert_eq!(fs::read_to_string(work.path("my.py")).unwrap(), "mine");
}

#[test]
fn a_bad_name_is_refused_with_its_cause() {
    let work = empty();
    for (name, cause) in [
        ("", "not the name of a file"),
        (".py", "not the name of a file"),
        ("..", "not the name of a file"),
        ("games/", "not the name of a file"),
        ("gamecert", "would hide the module"),
        ("absent/my", "cannot write absent/my.py"),
    ] {
        let ran = new(&work, &[name]);
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{name}: {}", ran.stderr);
    }
    assert_eq!(fs::read_dir(&work.0).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn the_printed_command_runs_whatever_the_name() {
    let work = empty();
    let programs = std::path::Path::new(env!("CARGO_BIN_EXE_gamecert")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    for name in ["it's $(my) game", "-x", "octal 0.77"] {
        let printed = new(&work, &["--kind", "heaps", "--", name]).stdout;
        assert!(work.path(&format!("{name}.py")).is_file());
        let mut shell = Command::new("sh");
        shell.args(["-c", printed.lines().last().unwrap()]).env("PATH", &path);
        let ran = run(shell.current_dir(&work.0));
        assert_eq!(ran.code, 0, "{printed}{}", ran.stderr);
    }
}
