//! The published vectors, through the library.

use gamecert_check::{Limits, Report, check_paths};
use gamecert_tests::vectors::folder;
use std::fs;

#[test]
fn every_vector_gets_the_verdict_in_the_manifest() {
    let manifest = fs::read_to_string(folder().join("manifest.tsv")).unwrap();
    assert!(manifest.lines().count() > 150);
    for row in manifest.lines().skip(1) {
        let [path, exit, settles, _, says] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let reports = check_paths(&[folder().join(path)], &Limits::default(), 1);
        let is_root = |report: &&Report| reports.len() == 1 || report.file.ends_with("root.gcert");
        let (code, said, settled) = match &reports.iter().find(is_root).unwrap().outcome {
            Ok(claim) => {
                assert!(reports.iter().all(|report| report.outcome.is_ok()), "{path}");
                let term = claim.k().map(|k| format!("{k}:{}", claim.winner().unwrap()));
                let listed = claim.facts().iter().map(|fact| fact.value == 1);
                assert!(listed.eq(term.iter().map(|term| term.ends_with("first"))), "{path}");
                ("0", claim.to_string(), term)
            }
            Err(failure) => {
                (if failure.is_rejection() { "1" } else { "2" }, failure.to_string(), None)
            }
        };
        assert_eq!((code, settled.as_deref().unwrap_or("-")), (exit, settles), "{path}: {said}");
        assert!(said.contains(says), "{path}: {said}");
    }
}
