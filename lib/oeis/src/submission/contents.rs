//! The repository's files that go into an archive beside the certificates.

use super::digests::File;
use super::plan::Plan;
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

pub fn checkers(plan: &Plan) -> Vec<Checker> {
    // With a pack, the archive's own b-file goes beyond the certificates.
    let folder = if plan.packed().is_empty() { "" } else { "certificates/" };
    let mut checkers = Vec::new();
    if plan.sequence.is_built_in_a361457() {
        checkers.push(Checker {
            files: &[("check_a361457.py", bundled::CHECK_A361457)],
            purpose: "This short program checks the proofs and compares them with the b-file.",
            command: format!("python3 check_a361457.py {folder}").trim_end().to_owned(),
        });
    }
    let mut command = "python3 check_certificates.py certificates".to_owned();
    command += &format!(" --b-file {folder}{}", plan.b_file_name());
    command += &format!(" --through {}", plan.last_bundled_k());
    let mut purpose = "This program, of which you need read only PART 1 and 2, checks the b-file.";
    if plan.sequence.rules_text().is_some() {
        command += " --rules rules.py";
        purpose =
            "This program checks the proofs and the b-file. It runs rules.py: read that first.";
    }
    let files = &[("check_certificates.py", bundled::CHECK_CERTIFICATES)];
    checkers.push(Checker { files, purpose, command });
    checkers
}

/// The format pages, the licence, the checkers and the rules file.
pub fn files(plan: &Plan) -> Vec<File> {
    let mut files = vec![
        ("format.md", bundled::FORMAT),
        ("format-games.md", bundled::FORMAT_GAMES),
        ("format-collections.md", bundled::FORMAT_COLLECTIONS),
        ("format-rules.md", bundled::FORMAT_RULES),
        ("LICENSE-MIT", bundled::LICENSE_MIT),
    ];
    if let Some(text) = plan.sequence.rules_text() {
        files.push(("rules.py", text));
    }
    files.extend(checkers(plan).iter().flat_map(|checker| checker.files));
    files.into_iter().map(|(name, text)| (name.to_owned(), text.into())).collect()
}
