//! The winners, and what becomes of files that are there already.

use crate::{Work, names};
use gamecert_check::Winner;
use gamecert_tests::naive;
use std::fs;

/// From OEIS A361457 (CC BY-SA 4.0).
const PUBLISHED: &str = "3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 23, 24, 26, 27, 28, \
                         29, 30, 33, 34, 35, 36, 37, 38, 40, 42";

#[test]
fn the_published_terms_and_the_omitted_k_come_out() {
    let work = Work::new();
    let ran = work.succeed("prove 1..42");
    assert!(ran.stdout.ends_with(&format!("A361457 terms for k=1..42: {PUBLISHED}\n")));
    assert!(!ran.stderr.contains(['\r', '\x1b']), "there is no bar without a terminal");
    assert_eq!(names(&work.file("")).len(), 42);
    for k in 1..=42 {
        let first_wins = work.verified(k).winner() == Some(Winner::First);
        assert_eq!(first_wins, PUBLISHED.split(", ").any(|term| term == k.to_string()), "k={k}");
        assert!(k > 25 || first_wins == naive::first_player_wins(k as u32), "k={k}");
    }
}

#[test]
fn a_file_that_verifies_is_kept_and_any_other_is_replaced() {
    let work = Work::new();
    work.succeed("prove 21..24");
    let bytes = fs::read(work.file("k022.gcert")).unwrap();
    fs::write(work.file("k022.gcert"), &bytes[..bytes.len() - 1]).unwrap();
    fs::copy(work.file("k021.gcert"), work.file("k023.gcert")).unwrap();
    fs::write(work.file(".k024.gcert.draft-left"), "half").unwrap();

    let ran = work.succeed("prove 21-23,24");
    let kept: Vec<_> =
        ran.stdout.lines().filter(|row| row.contains("kept")).map(|row| &row[1..3]).collect();
    assert_eq!(kept, ["21", "24"]);
    assert!(ran.stderr.contains("damaged") && ran.stderr.contains("proves something else"));
    assert!(ran.stdout.ends_with("\nA361457 terms for k=21..24: 21, 23, 24\n"), "and no gap");
    assert_eq!(work.verified(22).winner(), Some(Winner::Second));
    assert_eq!(work.verified(23).winner(), Some(Winner::First));
    assert_eq!(names(&work.file("")).len(), 4);
}

#[test]
fn a_file_of_a_newer_format_is_left_alone() {
    let work = Work::new();
    let mut newer = b"\x89GCT\r\n\x1a\n\x03\0\0\0".to_vec();
    newer.extend(blake3::hash(&newer).as_bytes());
    fs::write(work.file("k009.gcert"), &newer).unwrap();
    let ran = work.run("prove 9");
    assert!(ran.code == 2 && ran.stderr.contains("newer checker"), "{}", ran.stderr);
    assert_eq!(fs::read(work.file("k009.gcert")).unwrap(), newer);
}
