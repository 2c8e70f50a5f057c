//! A rules file gets what a built-in game gets: its engine, the lock, resume state and packs.

use crate::{Ran, Work, names};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

pub const TAKING: &str = "
from gamecert import grundy, position
FIRST = 0
def moves(n): return [n - a for a in (1, 3, 4) if a <= n]
def term(n): return grundy(position(moves, n))";

/// The game of A361457 on the numbers from `least`, and these lines.
fn sums(least: u32, lines: &str) -> String {
    format!(
        "from itertools import combinations
from gamecert import removal, wins
FIRST = 1
def game(k): return removal(m for s in (2, 3) for m in combinations(range({least}, k), s) if sum(m) == k)
{lines}"
    )
}

const WINNER: &str = "def term(k): return wins(game(k))";

/// Starts a run, and returns once its search has saved positions in this file.
fn searching(work: &Work, words: &str, state: &str) -> Child {
    let mut command = work.command(words);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let size = || work.0.path().join(state).metadata().map_or(0, |file| file.len());
    // The block that names the game takes some thousand bytes.
    while size() < 6000 {
        assert!(child.try_wait().unwrap().is_none(), "the run ended before it saved {state}");
        std::thread::sleep(Duration::from_millis(10));
    }
    child
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

/// The first note of a run, which is then ended.
fn first_note(work: &Work, words: &str) -> String {
    let mut child =
        work.command(words).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let note = BufReader::new(child.stderr.take().unwrap()).lines().next();
    kill(child);
    note.unwrap().unwrap()
}

#[test]
fn a_later_question_in_a_long_range_forgets_under_a_cap_and_has_its_own_file() {
    let work = Work::new();
    work.write(
        "my.py",
        &sums(1, "def term(k): return k == 39 and 2 * wins(game(3)) + wins(game(k))"),
    );
    let ran = work.succeed("prove --rules my.py 39..339 --memory 16M --format text");
    assert!(ran.stdout.starts_with("2, 0, "), "{}", ran.stdout);
    assert_eq!(fs::read(work.0.path().join("out/my/k039.gcert")).unwrap()[8], 1, "its format");
}

#[test]
fn a_killed_search_resumes_moves_in_a_pack_and_leaves_other_rules_their_own_names() {
    let work = Work::new();
    work.write("my.py", &sums(1, "def term(k): return wins(game(3)) + wins(game(k))"));
    let words = "prove --rules my.py 53 --threads 1";
    let first = searching(&work, words, "out/my/.k053.resume");
    assert!(first_note(&work, words).contains("k=53: waiting for another run"));

    work.write("other/my.py", &sums(12, WINNER));
    let other = work.succeed("prove --rules other/my.py 53");
    assert!(
        other.stdout.contains(".gcert)") && !other.stdout.contains("k053.gcert"),
        "{}",
        other.stdout
    );
    kill(first);
    assert!(first_note(&work, words).starts_with("k=53: resuming with"));

    work.succeed("pack out --out p.gpack");
    work.succeed("unpack p.gpack --out there");
    let note = first_note(&work, &format!("{words} --out there"));
    assert!(note.starts_with("going on from ") && !note.contains(" 0 "), "{note}");
}

#[test]
fn runs_of_different_rules_under_one_name_lose_no_proof() {
    let work = Work::new();
    let start = |least: u32| {
        work.write(&format!("{least}/my.py"), &sums(least, WINNER));
        let mut command =
            work.command(&format!("prove --rules {least}/my.py 1..24 --format b-file"));
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for (least, child) in [1, 2, 3].map(|least| (least, start(least))) {
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!(ran.code, 0, "{}", ran.stderr);
        work.write(&format!("{least}/b.txt"), &ran.stdout);
    }
    for least in 1..=3 {
        work.succeed(&format!(
            "audit {least}/b.txt --rules {least}/my.py --certificates out --require 1..24"
        ));
    }
    assert!(names(&work.0.path().join("out/my")).iter().all(|name| !name.starts_with('.')));
}

#[test]
fn the_answers_of_an_unfinished_term_are_kept() {
    let work = Work::new();
    let term = "def term(k):
    import os, time
    first = wins(game(k))
    if os.path.exists('die'): time.sleep(1.1); wins(game(3)); os.kill(os.getppid(), 9)
    return first";
    work.write("my.py", &sums(1, term));
    work.write("die", "");
    assert!(!work.command("prove --rules my.py 22").output().unwrap().status.success());
    fs::remove_file(work.0.path().join("die")).unwrap();
    work.write("b.txt", "# b-file for my\n22 0\n");
    work.succeed("audit b.txt --rules my.py --certificates out");
}

#[test]
fn a_folder_that_takes_no_files_is_found_out_before_any_search() {
    let work = Work::new();
    work.write("my.py", &TAKING.replace("return [", "open('searched', 'w').close(); return ["));
    work.write("file", "");
    let ran = work.run("prove --rules my.py 5 --out file/out");
    assert!(ran.code == 2 && ran.stderr.contains("cannot write to the folder"), "{}", ran.stderr);
    assert!(!work.0.path().join("searched").exists());
}

#[test]
fn a_proof_about_a_function_goes_through_a_pack_as_it_is() {
    let work = Work::new();
    work.write("my.py", TAKING);
    work.succeed("prove 1..10");
    let terms = work.succeed("prove --rules my.py 0..9 --format b-file").stdout;
    work.write("b.txt", &terms);
    work.succeed("pack out --out all.gpack");
    assert!(work.succeed("unpack all.gpack --out again").stdout.contains("copied again"));
    work.succeed("audit b.txt --rules my.py --certificates again --require 0..9");
}

#[test]
fn a_b_file_is_ascii_whatever_the_rules_file_is_called() {
    let work = Work::new();
    work.write("déjà.py", TAKING);
    let ran = work.succeed("prove --rules déjà.py 0..2 --format b-file");
    assert_eq!(ran.stdout, "# b-file for d\\u{e9}j\\u{e0}\n0 0\n1 1\n2 0\n");
}
