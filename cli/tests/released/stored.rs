//! Certificates, parts, packs, resume state and ledgers that releases wrote.

use crate::{Work, files_below, sample};
use gamecert_check::{Limits, check_paths};
use std::fs;
use std::path::PathBuf;

const CRAM: &str = "prove --game cram --params rows=5;cols=7 --grundy";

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
    for work in ["", "later"].map(Work::with_copy_of) {
        let out = work.path("out");
        let modified = |file: &PathBuf| out.join(file).metadata().unwrap().modified().unwrap();
        let state =
            || Vec::from_iter(files_below(&out).into_iter().map(|file| (modified(&file), file)));
        let before = state();
        for words in fs::read_to_string(work.path("commands.txt")).unwrap().lines() {
            work.succeed(words);
        }
        assert_eq!(state(), before);
    }
}

#[test]
fn its_proofs_confirm_the_terms_of_its_rules_files() {
    let work = Work::with_copy_of("later");
    for (rules, terms) in [
        ("splitting", "0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1"),
        ("squares", "0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1"),
        ("mixed", "2010, 1101, 2112, 2012, 1102, 2112"),
    ] {
        fs::write(work.path("terms.txt"), terms).unwrap();
        work.succeed(&format!("audit terms.txt --rules {rules}.py --certificates out"));
    }
}

#[test]
fn its_packs_give_back_their_claims_and_their_search() {
    let work = Work::with_copy_of("later");
    let [said, notes] = work.succeed("unpack proofs.gpack --out again");
    assert_eq!((said.matches("verified ").count(), notes.as_str()), (6, ""));
    assert!(said.contains("k=22: the second player wins") && said.contains("period 12"), "{said}");

    work.succeed("unpack unfinished.gpack");
    let [claim, notes] = work.succeed(CRAM);
    assert!(notes.starts_with("going on from ") && !notes.contains("from 0 "), "{notes}");
    assert!(claim.contains("with Grundy value 1") && !notes.contains("anew"), "{claim}");
}

#[test]
fn its_resume_state_of_any_removal_game_is_taken_up_whole() {
    let work = Work::with_copy_of("later");
    fs::create_dir(work.path("out/cram")).unwrap();
    fs::rename(work.path("cram.resume"), work.path("out/cram/.rows5-cols7.resume")).unwrap();
    let [claim, notes] = work.succeed(CRAM);
    assert_eq!(notes, "cram rows=5;cols=7: resuming with 9393 positions\n");
    assert!(claim.contains("with Grundy value 1"), "{claim}");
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
    for work in ["", "later"].map(Work::with_copy_of) {
        let ledger = || fs::read_to_string(work.path("out/ledger.tsv")).unwrap();
        let released = ledger();
        work.succeed("prove --game nim 1,2 --ledger out/ledger.tsv");
        let now = ledger();
        assert_eq!(now.lines().count(), released.lines().count() + 1);
        for (row, old) in now.lines().zip(released.lines()) {
            let is_kept = format!("{row}\t").starts_with(&format!("{old}\t"));
            assert!(is_kept, "{old}\nbecame\n{row}");
        }
    }
}
