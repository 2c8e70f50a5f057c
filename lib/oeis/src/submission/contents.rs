//! The repository's files that go into an archive beside the certificates.

use super::digests::File;
use crate::sequence::Sequence;
use gamecert_bundled as bundled;
use serde::Serialize;

/// A program in the archive that checks it without gamecert.
#[derive(Serialize)]
pub struct Checker {
    #[serde(skip)]
    files: &'static [(&'static str, &'static str)],
    purpose: &'static str,
    /// It is run in the unpacked archive.
    command: String,
}

pub fn checkers(sequence: &Sequence) -> Vec<Checker> {
    let mut checkers = Vec::new();
    if sequence.is_built_in_a361457() {
        checkers.push(Checker {
            files: &[("check_a361457.py", bundled::CHECK_A361457)],
            purpose: "This checks the proofs and compares them with the b-file.",
            command: "python3 check_a361457.py".to_owned(),
        });
    }
    checkers
}

/// The format pages, the licence, the checkers and the rules file.
pub fn files(sequence: &Sequence) -> Vec<File> {
    let mut files = vec![("format.md", bundled::FORMAT), ("LICENSE-MIT", bundled::LICENSE_MIT)];
    if !sequence.is_built_in_a361457() {
        files.push(("format-games.md", bundled::FORMAT_GAMES));
    }
    if let Some(text) = sequence.rules_text() {
        files.push(("format-collections.md", bundled::FORMAT_COLLECTIONS));
        files.push(("format-rules.md", bundled::FORMAT_RULES));
        files.push(("rules.py", text));
    }
    files.extend(checkers(sequence).iter().flat_map(|checker| checker.files));
    files.into_iter().map(|(name, text)| (name.to_owned(), text.into())).collect()
}
