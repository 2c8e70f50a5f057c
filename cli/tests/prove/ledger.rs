//! The ledger.

use crate::{Work, sample};
use std::fs;

fn rows(work: &Work) -> Vec<Vec<String>> {
    let text = fs::read_to_string(work.0.path().join("out/ledger.tsv")).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn it_tells_shipped_files_from_those_kept_elsewhere() {
    let work = Work::new();
    work.succeed("prove 22 --threads 1 --ledger out/ledger.tsv");
    work.succeed("prove 21 --threads 1 --out elsewhere --ledger out/ledger.tsv");
    let (before, root) = (rows(&work), work.verified(22));
    let bytes = work.file("k022.gcert").metadata().unwrap().len();
    let expected =
        ["22", "second", &root.positions().to_string(), &bytes.to_string(), "0", &root.blake3()];
    assert_eq!(before[1][..6], expected);
    assert_eq!(before[1][9..], ["gamecert prove 22 --threads 1", "yes"]);
    assert_eq!([&before[0][0], &before[0][10]], ["21", "no"]);

    fs::copy(work.0.path().join("elsewhere/A361457/k021.gcert"), work.file("k021.gcert")).unwrap();
    work.succeed("prove 21 --ledger out/ledger.tsv");
    assert_eq!(rows(&work)[0][..10], before[0][..10], "a kept file keeps its row");
    assert_eq!(rows(&work)[0][10], "yes");
}

#[test]
fn a_ledger_of_format_1_opens_whole_however_it_was_saved() {
    let text = fs::read_to_string(sample("format-1-ledger.tsv")).unwrap();
    for saved in [text.clone(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))] {
        let work = Work::new();
        fs::write(work.0.path().join("out/ledger.tsv"), saved).unwrap();
        work.succeed("prove 40 --ledger out/ledger.tsv");
        assert!(
            fs::read_to_string(work.0.path().join("out/ledger.tsv")).unwrap().starts_with(&text)
        );
        assert_eq!(rows(&work).len(), text.lines().count());
    }
}

#[test]
fn another_file_is_not_overwritten() {
    let work = Work::new();
    fs::write(work.0.path().join("notes.txt"), "my notes\n").unwrap();
    let ran = work.run("prove 5 --ledger notes.txt");
    assert!(ran.code == 2 && ran.stderr.contains("not a ledger"), "{}", ran.stderr);
    assert_eq!(fs::read_to_string(work.0.path().join("notes.txt")).unwrap(), "my notes\n");
}
