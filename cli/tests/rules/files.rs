//! Which files a run writes, and which it keeps.

use crate::{SPLITTING, SPLITTING_TERMS, Work};
use gamecert_check::{Limits, check_paths};

/// The name, the format and whether the checker verifies it alone, for each file.
fn listing(work: &Work) -> Vec<(String, u8, bool)> {
    let verifies = |name| {
        let reports = check_paths(&[work.path("out/my").join(name)], &Limits::default(), 1);
        assert!(!reports[0].outcome.as_ref().is_err_and(|failure| failure.is_rejection()));
        reports[0].outcome.is_ok()
    };
    work.files().into_iter().map(|(name, bytes)| (name.clone(), bytes[8], verifies(name))).collect()
}

#[test]
fn one_question_about_a_graph_is_a_file_of_format_1_unless_terms_are_many() {
    let path = "def term(n): return grundy(node_kayles(zip(range(n % 9), range(1, n % 9))))";
    let work = Work::new(path);
    assert_eq!(work.terms("4..5"), "0, 3");
    assert_eq!(listing(&work), [("k004.gcert".into(), 1, true), ("k005.gcert".into(), 1, true)]);

    let work = Work::new(path);
    assert_eq!(work.terms("0..999"), work.plain_terms(0, 999));
    assert!(work.files().len() < 30);
}

#[test]
fn a_growing_subtraction_set_is_one_table() {
    let work = Work::new(
        "def term(n): return grundy(subtraction([a * a for a in range(1, 60) if a * a <= n], n))",
    );
    let terms = work.terms("0..3000");
    assert_eq!(listing(&work), [("table.gcert".into(), 1, true)]);
    assert!(terms.starts_with(&work.plain_terms(0, 120)));
    assert_eq!(work.confirmed(2999, 3001).0.matches('?').count(), 1);
}

#[test]
fn misere_play_of_a_growing_set_shares_a_proof() {
    let work = Work::new("def listed(n): return wins(subtraction(range(2, n + 1, 3), n), True)");
    let expected = work.plain_terms(0, 60);
    assert_eq!(work.terms("0..60"), expected);
    assert_eq!(work.confirmed(0, 60), (expected, 0));
}

#[test]
fn a_period_answers_every_heap() {
    let work = Work::new("def term(n): return grundy(octal('0.77', 10 ** n))");
    let ran = work.prove("0 --period");
    assert_eq!((ran.code, ran.stderr.as_str()), (0, "period 12 from the heap 71 on\n"));
    // 10^n is 4 mod 12 from n = 2 on.
    assert_eq!(work.confirmed(0, 2).0, work.plain_terms(0, 2));
    assert_eq!(work.confirmed(99, 100), ("1, 1".to_owned(), 0));
}

#[test]
fn games_that_are_data_have_files_that_the_checker_verifies_alone() {
    let work = Work::new(
        "def term(n): return wins(octal('0.77', n), True) + wins(position(range, n), True)",
    );
    work.terms("4");
    let expected = [("k004-moves.gcert".into(), 2, false), ("k004.gcert".into(), 2, true)];
    assert_eq!(listing(&work), expected);
}

#[test]
fn proofs_are_kept_across_runs_and_edits() {
    let work = Work::new(SPLITTING);
    work.terms("0..8");
    let first = work.files();
    work.edit(&format!("# A comment.{}", SPLITTING.replace("moves", "splits")));
    work.terms("3..7");
    assert_eq!(work.files(), first);

    assert_eq!(work.terms("0..12"), SPLITTING_TERMS);
    work.edit(&SPLITTING.replace("(n + 1) // 2", "n // 2 + 1"));
    assert_eq!(work.terms("0..8"), "0, 0, 1, 0, 1, 0, 1, 0, 1");
    assert!(first.iter().all(|file| work.files().contains(file)));
    work.edit(SPLITTING);
    assert_eq!(work.confirmed(0, 12), (SPLITTING_TERMS.to_owned(), 0));
}

#[test]
fn a_damaged_file_is_set_aside_and_proved_again() {
    let work = Work::new(SPLITTING);
    work.terms("12");
    let (name, bytes) = work.files().remove(0);
    std::fs::write(work.path("out/my").join(&name), &bytes[..bytes.len() - 1]).unwrap();
    assert_eq!(work.confirmed(12, 12), ("?".to_owned(), 1));

    assert!(work.prove("12").stderr.contains("damaged"));
    assert_eq!(work.files()[0], (name, bytes));
    assert_eq!(work.confirmed(12, 12), ("1".to_owned(), 0));
}
