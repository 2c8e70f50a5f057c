//! Certificates, parts, resume state and a ledger that the release wrote.

use crate::{Work, files_below, sample, sample_text};
use gamecert_check::{Limits, check_paths};
use std::fs;
use std::path::PathBuf;

fn certificates() -> Vec<PathBuf> {
    let mut files = files_below(&sample("out"));
    files.retain(|file| file.extension().is_some_and(|end| end == "gcert"));
    files
}

#[test]
fn its_certificates_and_parts_verify() {
    let reports = check_paths(&[sample("out")], &Limits::default(), 1);
    assert_eq!(reports.len(), certificates().len());
    for report in reports {
        assert!(report.outcome.is_ok(), "{report:?}");
    }
}

#[test]
fn its_commands_find_its_files_and_keep_them() {
    let work = Work::with_samples();
    let out = work.path("out");
    let modified = |file: &PathBuf| out.join(file).metadata().unwrap().modified().unwrap();
    let state =
        || Vec::from_iter(files_below(&out).into_iter().map(|file| (modified(&file), file)));
    let before = state();
    for words in sample_text("commands.txt").lines() {
        work.succeed(words);
    }
    assert_eq!(state(), before);
}

#[test]
fn the_parts_of_its_jobs_are_merged() {
    let [claim, notes] = Work::with_samples().succeed("part merge 13");
    assert_eq!(claim, "A361457 k=13: the second player wins\n");
    assert_eq!(notes, "");
}

#[test]
fn its_resume_state_is_taken_up_whole() {
    let work = Work::with_samples();
    fs::copy(sample("k031.resume"), work.path("out/A361457/.k031.resume")).unwrap();
    let [rows, notes] = work.succeed("prove 31");
    assert_eq!(notes, "k=31: resuming with 3906 positions\n");
    assert!(rows.contains(" 31  second "), "{rows}");
}

#[test]
fn its_ledger_keeps_every_cell_in_its_place() {
    let work = Work::with_samples();
    work.succeed("prove 20 --ledger out/ledger.tsv");
    let released = sample_text("out/ledger.tsv");
    let now = fs::read_to_string(work.path("out/ledger.tsv")).unwrap();
    assert_eq!(now.lines().count(), released.lines().count() + 1);
    for (row, old) in now.lines().zip(released.lines()) {
        assert!(format!("{row}\t").starts_with(&format!("{old}\t")), "{old}\nbecame\n{row}");
    }
}
