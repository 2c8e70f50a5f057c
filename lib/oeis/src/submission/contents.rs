//! What goes into an archive beside the certificates.

use super::digests::File;
use super::plan::Plan;
use anyhow::{Context, Result, ensure};
use gamecert_bundled as bundled;
use gamecert_rules::RulesFile;
use serde::Serialize;
use std::path::Path;

const CHECKER: &str = "check_certificates.py";
const RULES: &str = "rules.py";

/// A program in the archive that checks it without gamecert.
#[derive(Serialize)]
pub struct Checker {
    name: &'static str,
    #[serde(skip)]
    text: &'static str,
    purpose: &'static str,
    /// It is run in the unpacked archive.
    command: String,
}

pub fn checkers(plan: &Plan) -> Vec<Checker> {
    let own_name = format!("check_{}.py", plan.published.stem('a'));
    let short = bundled::SHORT_CHECKERS.iter().find(|(name, _)| *name == own_name);
    let short = short.filter(|_| plan.program.is_empty()).map(|&(name, text)| Checker {
        name,
        text,
        purpose: "This short program checks the proofs and compares them with the b-file.",
        command: format!(
            "python3 {name}{}",
            if plan.packed().is_empty() { "" } else { " certificates/" }
        ),
    });
    let general = Checker {
        name: CHECKER,
        text: bundled::CHECK_CERTIFICATES,
        purpose: if plan.program.is_empty() {
            "This program, of which you need read only PART 1 and 2, checks the b-file."
        } else {
            "This program checks the proofs and the b-file. It runs rules.py: read that first."
        },
        command: format!("python3 {}", checker_arguments(plan, plan.last_bundled_k()).join(" ")),
    };
    short.into_iter().chain([general]).collect()
}

/// What Python is given, in the archive's folder, to confirm the terms up to this k.
pub fn checker_arguments(plan: &Plan, last_k: u64) -> Vec<String> {
    let b_file = plan.bundled_b_file();
    let last_k = last_k.to_string();
    let mut words = vec![CHECKER, "certificates", "--b-file", &b_file, "--through", &last_k];
    if !plan.program.is_empty() {
        words.extend(["--rules", RULES]);
    }
    words.into_iter().map(str::to_owned).collect()
}

/// The rules file, and then the modules that it has imported from beside it, byte for byte.
pub fn program(rules: &RulesFile) -> Result<Vec<File>> {
    let mut files = vec![(RULES.to_owned(), rules.source.clone())];
    for (path, content) in rules.siblings() {
        files.push((name_in_archive(&path)?, content));
    }
    Ok(files)
}

fn name_in_archive(module: &Path) -> Result<String> {
    let refusal = format!("cannot bundle {}, which the rules file imports", module.display());
    let steps: Option<Vec<_>> = module.iter().map(|step| step.to_str()).collect();
    let name = steps.with_context(|| format!("{refusal}: its name is not Unicode"))?.join("/");
    ensure!(name.ends_with(".py"), "{refusal}: an editor could not read it, as it is no .py file");
    // Some systems take names for one that differ only in case.
    let is_taken = pattern!(r"(?i)^(rules\.py$|check_certificates\.py$|(certificates|hosted)/)");
    ensure!(!is_taken.is_match(&name), "{refusal}: the archive needs that name, so rename it");
    Ok(name)
}

/// The format pages, the licence, the checkers and the user's program.
pub fn files(plan: &Plan) -> Vec<File> {
    let pages = [
        ("format.md", bundled::FORMAT),
        ("format-games.md", bundled::FORMAT_GAMES),
        ("format-collections.md", bundled::FORMAT_COLLECTIONS),
        ("format-boards.md", bundled::FORMAT_BOARDS),
        ("format-rules.md", bundled::FORMAT_RULES),
        ("LICENSE-MIT", bundled::LICENSE_MIT),
    ];
    let checkers = checkers(plan).into_iter().map(|checker| (checker.name, checker.text));
    let ours = pages.into_iter().chain(checkers).map(|(name, text)| (name.to_owned(), text.into()));
    ours.chain(plan.program.iter().cloned()).collect()
}
