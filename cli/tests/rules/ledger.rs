//! `--ledger` with a rules file.

use crate::{SPLITTING, Work};
use std::fs;

const LEDGER: &str = "--ledger out/ledger.tsv --threads 1";
const PAIRS: &str = "def term(n): return grundy(removal((i, i + 1) for i in range(n)))";

/// These columns of each row, with blanks between.
fn cells(work: &Work, columns: &[&str]) -> Vec<String> {
    let text = fs::read_to_string(work.path("out/ledger.tsv")).unwrap();
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let place = |column| rows[0].iter().position(|head| head == column).unwrap();
    let picked = |row: &Vec<&str>| Vec::from_iter(columns.iter().map(|c| row[place(c)])).join(" ");
    rows[1..].iter().map(picked).collect()
}

#[test]
fn a_term_with_its_own_file_has_its_own_row_and_keeps_it() {
    let work = Work::new(PAIRS);
    assert_eq!(work.terms(&format!("3..4 {LEDGER}")), "2, 0");
    let columns = ["game", "k", "winner", "grundy", "file", "shipped", "command"];
    let expected = [
        "my 3 first 2 my/k003.gcert yes gamecert prove --rules my.py 3..4 --threads 1",
        "my 4 second 0 my/k004.gcert yes gamecert prove --rules my.py 3..4 --threads 1",
    ];
    assert_eq!(cells(&work, &columns), expected);
    work.terms(&format!("4 {LEDGER}"));
    assert_eq!(cells(&work, &columns), expected);
}

#[test]
fn shared_files_and_kept_ones_each_get_a_row() {
    let work = Work::new(SPLITTING);
    work.terms("0..5");
    work.terms(&format!("0..12 {LEDGER}"));
    let files = work.files();
    assert!(files.len() >= 2);
    let expected = files.iter().map(|(name, _)| format!("my/{name} yes"));
    assert_eq!(cells(&work, &["file", "shipped"]), Vec::from_iter(expected));
    let commands = cells(&work, &["command"]);
    assert_eq!(commands[0], "-");
    assert_eq!(commands[files.len() - 1], "gamecert prove --rules my.py 0..12 --threads 1");
}

#[test]
fn the_row_of_a_board_has_its_k_counts_and_times() {
    let work = Work::new(
        "def term(n): return grundy(board(lambda p, m: p - m if p >= m else None, [1], n))",
    );
    assert_eq!(work.terms(&format!("4 {LEDGER}")), "0");
    let bytes = fs::metadata(work.path("out/my/k004.gcert")).unwrap().len();
    assert_eq!(cells(&work, &["k", "positions", "bytes", "parts"]), [format!("4 3 {bytes} 0")]);
    for column in ["prove_s", "check_s"] {
        assert!(cells(&work, &[column])[0].parse::<f64>().is_ok(), "{column}");
    }
}
