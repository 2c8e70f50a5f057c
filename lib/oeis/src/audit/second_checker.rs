//! Demands the verified checker's verdict as well. It can only take confirmations away.

use super::verdict::Audit;
use crate::evidence::{Certificate, Support};
use anyhow::{Context, Result};
use gamecert_check::kernel::Claims;
use gamecert_check::run::files;
use gamecert_check::{Limits, collection};
use gamecert_input::k_set::KSet;
use gamecert_input::wording::joined;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A file may answer a million questions, and a run may have thousands of files.
const MAX_NOTES: usize = 20;
const MAX_STARTS_NAMED: usize = 5;

/// What the program left unverified in each file that it was given.
type Gaps = HashMap<PathBuf, Vec<String>>;

/// Leaves confirmed only the k whose files `program` verifies, also if it returns an error.
pub fn demand(program: &Path, supports: Result<Vec<Support>>, audit: &mut Audit) -> Result<()> {
    let mut open = audit.confirmed.clone();
    let ran = supports.and_then(|supports| close(program, supports, &mut open, audit));
    if !open.is_empty() {
        audit.notes.push(format!("{} has not verified all that k={open} needs", program.display()));
    }
    audit.confirmed = audit.confirmed.without(&open);
    audit.missing = audit.missing.with(&open);
    ran
}

/// Takes the k out of `open` for which the program verifies every file of some support.
fn close(program: &Path, supports: Vec<Support>, open: &mut KSet, audit: &mut Audit) -> Result<()> {
    let has_rules = audit.claims.sequence.has_rules();
    let mut gaps = Gaps::new();
    let mut notes = Vec::new();
    for Support { ks, files } in supports {
        if !has_rules && ks.within(open).is_empty() {
            continue;
        }
        let is_new = |file: &Certificate| !gaps.contains_key(&file.path);
        if files.iter().any(is_new) {
            let given = Vec::from_iter(files.iter().filter(|file| file.is_part || is_new(file)));
            for (file, found) in given.iter().zip(judge(program, &given, audit)?) {
                notes.extend(found.iter().map(|gap| format!("from k={ks} on, {gap}")));
                gaps.insert(file.path.clone(), found);
            }
        }
        // A rules file may keep an answer for its later terms, which then rest on it unseen.
        let rests_on_gap = has_rules && !notes.is_empty();
        if !rests_on_gap && files.iter().all(|file| gaps[&file.path].is_empty()) {
            *open = open.without(&ks);
        }
    }
    let unnamed = notes.len().saturating_sub(MAX_NOTES);
    audit.notes.extend(notes.into_iter().take(MAX_NOTES));
    audit.notes.extend((unnamed > 0).then(|| format!("and {unnamed} more like these")));
    Ok(())
}

/// For each file, what the program has not verified. It prints a line for a file of format 1, and
/// one for each section of a collection.
fn judge(program: &Path, files: &[&Certificate], audit: &mut Audit) -> Result<Vec<Vec<String>>> {
    // With `./` before it, no name can pass for a flag.
    let paths: Vec<PathBuf> = files.iter().map(|file| Path::new(".").join(&file.path)).collect();
    let ran = Command::new(program).args(&paths).stdin(Stdio::null()).output();
    let program = program.display();
    let ran = ran.with_context(|| format!("cannot run {program}"))?;
    let said = String::from_utf8_lossy(&ran.stdout);
    if ran.status.code() == Some(1) {
        let line = said.lines().find(|line| line.starts_with("rejected ")).unwrap_or_default();
        audit.rejected.push((files[0].path.clone(), format!("{program} says: {line}")));
    }
    let gaps_in = |(file, path): (&&Certificate, &PathBuf)| {
        let lines = |verdict: &str| {
            let opening = format!("{verdict} {}: ", path.display());
            Vec::from_iter(said.lines().filter_map(|line| line.strip_prefix(&opening)))
        };
        let faults = [lines("error"), lines("rejected")].concat();
        let questions = questions_in(&file.path);
        let named = |why: &&str| {
            let section = pattern!(r"^section (\d+) of").captures(why);
            let place = section.and_then(|found| found[1].parse::<usize>().ok()?.checked_sub(1));
            let what = place.and_then(|place| questions.get(place)).unwrap_or(&file.claim);
            format!("{program} did not verify {what}, in {}: {why}", file.path.display())
        };
        // Of a user's own game, the two checkers spell long rules differently.
        let is_own = |words: &&&str| !file.claim.starts_with('A') || **words == file.claim;
        let verified = lines("verified").iter().filter(is_own).count();
        let is_silent = faults.is_empty() && verified != questions.len().max(1);
        Vec::from_iter(faults.iter().chain(is_silent.then_some(&"it gave no verdict")).map(named))
    };
    let mut gaps: Vec<_> = files.iter().zip(&paths).map(gaps_in).collect();
    if !ran.status.success() && gaps.iter().all(Vec::is_empty) {
        gaps.fill(vec![format!("{program} ended with {}", ran.status)]);
    }
    Ok(gaps)
}

/// The questions that each section of a collection answers, in words.
fn questions_in(path: &Path) -> Vec<String> {
    let content = files::read(path, &Limits::default()).unwrap_or_default();
    let sections = collection::open(&content).unwrap_or_default();
    Vec::from_iter(sections.into_iter().map(|(section, _)| {
        let game = match section.setup.game.as_str() {
            "rules-file" => "a `position` game",
            name => name,
        };
        let starts = match section.claims {
            Claims::Values(claims) => claims.into_iter().map(|(start, _)| start).collect(),
            Claims::Wins { starts, .. } => starts.into_iter().map(|(start, _)| start).collect(),
            Claims::Bound { starts, .. } => starts,
            Claims::Table { .. } | Claims::Period { .. } => return format!("the table of {game}"),
        };
        let named = starts.iter().take(MAX_STARTS_NAMED);
        let named = joined(named.map(|start| format!("{:.60}", start.join(" + "))), "; ");
        match starts.len() {
            ..=MAX_STARTS_NAMED => format!("the questions about {game} from {named}"),
            all => format!("the {all} questions about {game} from {named}; ..."),
        }
    }))
}
