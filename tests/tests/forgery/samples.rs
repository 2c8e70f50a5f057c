//! The published vectors are what their descriptions say, and the valid ones are true.

use gamecert_tests::board;
use gamecert_tests::certificate::Certificate;
use gamecert_tests::oracle::Oracle;
use gamecert_tests::vectors::{self, Vector};
use std::fs;
use std::path::PathBuf;

#[test]
fn the_kept_files_are_the_described_ones() {
    assert_kept(vectors::folder(), vectors::all());
    assert_kept(board::vectors::folder(), board::vectors::all());
}

fn assert_kept(folder: PathBuf, all: Vec<Vector>) {
    assert_eq!(fs::read_to_string(folder.join("manifest.tsv")).unwrap(), vectors::manifest(&all));
    let files: Vec<_> = all.iter().flat_map(|vector| &vector.files).collect();
    for (name, bytes) in &files {
        assert!(fs::read(folder.join(name)).unwrap() == *bytes, "{name} has changed");
    }
    let found = gamecert_check::run::Certificates::find(&[folder], &Default::default());
    assert_eq!(found.files().len(), files.len(), "a file is in no row of the manifest");
}

#[test]
fn the_valid_ones_are_true_and_the_forged_ones_have_correct_digests() {
    let mut oracle = Oracle::default();
    for vector in vectors::all() {
        for (name, bytes) in &vector.files {
            let Some(file) = Certificate::parse(bytes) else { continue };
            if vector.exit == 0 {
                assert_eq!(oracle.is_true(&file), Some(true), "{name}");
            }
            let (content, digest) = bytes.split_last_chunk().unwrap();
            assert!(blake3::hash(content) == *digest || name.contains("digest"), "{name}");
        }
    }
}
