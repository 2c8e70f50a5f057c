//! A fault in the user's file gets a clear error, and the terms before it are kept.

use crate::{SPLITTING, SPLITTING_TERMS, Work, run};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

/// A file whose terms are n mod 2, until term 3 runs `fault`, on line 5.
fn failing_at_3(fault: &str) -> Work {
    Work::new(&format!(
        "
def down(p): return [p - 1] if p else []
def term(n):
    if n < 3: return grundy(position(down, n))
    {fault}"
    ))
}

#[test]
fn each_fault_is_named_and_earlier_terms_are_kept() {
    let game = |moves| format!("return grundy(position(lambda p: {moves}, 1))");
    for (fault, message) in [
        ("return 1 // 0".into(), "my.py, line 5: ZeroDivisionError"),
        ("return 1.5".into(), "term(3) returned 1.5, not an integer"),
        ("return octal('0.7', 1)".into(), "returned a game"),
        ("return grundy(5)".into(), "line 5: 5 is not a game"),
        ("return grundy(octal('0.8', 1))".into(), "line 5: '0.8' is no octal code"),
        ("return grundy(position(down, [1]))".into(), "line 5: a position cannot hold the list"),
        ("raise SystemExit".into(), "line 5: SystemExit"),
        ("return int(input())".into(), "line 5: EOFError"),
        ("import os; os._exit(9)".into(), "Python stopped"),
        (game("[1 // p - 1]"), "(at the position 0)"),
        (game("None"), "line 5: TypeError: 'NoneType' object is not iterable"),
        (game("[[p]]"), "line 5: an option cannot be hashed"),
        (game("[p / 2]"), "a position cannot hold the float 0.5"),
        (game("[(Sum(0, 0), 0)]"), "a position cannot hold the Sum"),
        (game("[3 - p]"), "cycle"),
        (game("[p + 1]"), "never ends"),
        (game("[wins(octal('0.7', 1))]"), "a question cannot be asked inside moves"),
        (game("__import__('os')._exit(9)"), "Python stopped"),
        ("return wins(subtraction([0, 1], 2), misere=True)".into(), "cycle"),
        ("return score(position(down, 1), bool, lambda p: 0.5)".into(), "0.5 is not an integer"),
        ("return score(position(down, Sum(1, 2)), bool, int)".into(), "cannot be a Sum"),
    ] {
        let work = failing_at_3(&fault);
        let ran = work.prove("0..9 --memory 16M");
        assert_eq!(ran.code, 2, "{fault}: {}", ran.stderr);
        assert!(ran.stderr.starts_with("error: k=3: "), "{fault}: {}", ran.stderr);
        assert!(ran.stderr.contains(message), "{fault}: {}", ran.stderr);
        assert!(ran.stdout.ends_with("my terms for k=0..2: 0, 1, 0\n"), "{fault}: {}", ran.stdout);
        assert!(!work.files().is_empty(), "{fault}");
    }
}

#[test]
fn finished_terms_are_stored_while_a_later_one_hangs() {
    for fault in
        ["while True: pass", "return wins(position(lambda p: __import__('time').sleep(99), 1))"]
    {
        let work = failing_at_3(fault);
        let mut program = work.command("0..9").stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(program.stdout.take().unwrap()).lines();
        assert!(lines.map(Result::unwrap).any(|line| line.starts_with("my k=2: 0 ")));
        program.kill().unwrap();
        program.wait().unwrap();
        assert_eq!(work.confirmed(0, 2), ("0, 1, 0".to_owned(), 0));
    }
}

#[test]
fn an_error_in_a_position_that_is_never_needed_is_none() {
    // The heap 0 is lost, and so each other heap is won without a look at its other options.
    let work = Work::new(
        "
def moves(p): return [0, -p] if p > 0 else [] if p == 0 else 1 // 0
def term(n): return wins(position(moves, n))",
    );
    assert_eq!(work.terms("0..3"), "0, 1, 1, 1");
}

#[test]
fn what_a_file_prints_goes_to_standard_error() {
    let work = Work::new(&format!("import os; print('one'); os.write(1, b'two'){SPLITTING}"));
    let ran = work.prove("0..12 --format text");
    assert_eq!((ran.stdout.trim_end(), ran.stderr.as_str()), (SPLITTING_TERMS, "one\ntwo"));
}

#[test]
fn a_search_without_an_answer_is_undecided_and_the_run_goes_on() {
    let work = Work::new(
        "
def moves(p): return [p + 1] if p > 5 else [p] if p == 5 else []
def term(n):
    try: return 'PND'.index(outcome(position(moves, (0, 6, 5)[n])))
    except BaseException: return 2",
    );
    let ran = work.prove("0..2 --memory 4M");
    assert_eq!((ran.code, ran.stderr.as_str()), (2, "error: undecided: k=1\n"));
    assert!(ran.stdout.contains("my k=1: undecided") && ran.stdout.ends_with("k=0,2: 0, 2\n"));
    assert_eq!(work.confirmed(0, 2).0, "0, ?, 2");
}

#[test]
fn a_file_may_leave_a_term_undecided() {
    let work = failing_at_3("if n == 3: raise Undecided('too hard')\n    return n");
    let ran = work.prove("1..4 --format b-file");
    assert_eq!((ran.code, ran.stdout.as_str()), (2, "# b-file for my\n1 1\n2 0\n"));
    assert!(ran.stderr.starts_with("my k=3: undecided: too hard\n"), "{}", ran.stderr);
    assert_eq!(work.confirmed(1, 4).0, "1, 0, ?, 4");
}

#[test]
fn mistakes_in_the_command_are_named() {
    let work = Work::new(&format!("FIRST = 2{SPLITTING}"));
    for (words, message) in [
        ("", "Give a range such as 2..11"),
        ("1..3", "k=1 is out of range"),
        ("2..3 --grundy", "not for a Python rules file"),
        ("2,4 --format b-file", "n=3 is not asked for"),
        ("2..3 --period", "--period is for octal and subtraction games"),
    ] {
        let ran = work.prove(words);
        assert!(ran.code == 2 && ran.stderr.contains(message), "{words}: {}", ran.stderr);
    }
    let ran = run(work.command("2").env("GAMECERT_PYTHON", "no-such-python"));
    assert!(ran.code == 2 && ran.stderr.contains("cannot run no-such-python"), "{}", ran.stderr);
}
