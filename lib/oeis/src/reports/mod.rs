//! An audit in words, and in the formats that programs and CI systems read.

mod ci;
mod json;

pub use ci::{annotations, junit, markdown};
pub use json::json;

use crate::audit::{Audit, Outcome, Status};
use crate::counted;
use gamecert_check::sequences::Shape;
use gamecert_input::wording::printable;
use std::path::Path;

/// One reason why an audit did not pass.
struct Finding<'a> {
    status: Status,
    file: &'a Path,
    line: Option<usize>,
    message: String,
}

impl std::fmt::Display for Finding<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        let text = format!("{}: {}{line}: {}", self.status.word(), name(self.file), self.message);
        out.write_str(&printable(&text))
    }
}

fn name(file: &Path) -> String {
    if file == Path::new("-") { "standard input".to_owned() } else { file.display().to_string() }
}

fn findings(outcome: &Outcome) -> Vec<Finding<'_>> {
    let found = |status, line, message| Finding { status, file: &outcome.file, line, message };
    let audit = match &outcome.audit {
        Ok(audit) => audit,
        Err(fault) => return vec![found(Status::Unreadable, fault.line, fault.cause.clone())],
    };
    let wrong = audit.contradiction.iter();
    let mut all: Vec<_> = wrong
        .map(|wrong| found(Status::Contradicted, Some(wrong.line), wrong.to_string()))
        .collect();
    for (file, why) in &audit.rejected {
        all.push(Finding { status: Status::Rejected, file, line: None, message: why.clone() });
    }
    if !audit.missing.is_empty() && audit.contradiction.is_none() {
        let message = format!("no certificate for k={}", audit.missing);
        all.push(found(Status::Incomplete, Some(audit.first_open_line()), message));
    }
    if !audit.unclaimed.is_empty() {
        let message = format!(
            "k={} is required, but the claims reach only from their first term to their last",
            audit.unclaimed
        );
        all.push(found(
            Status::Incomplete,
            audit.claims.terms.last().map(|last| last.line),
            message,
        ));
    }
    all
}

fn what_was_read(audit: &Audit) -> String {
    let claims = &audit.claims;
    let (count, first, last) = (claims.terms.len(), claims.first_index, claims.last_index());
    let (terms, id) = (counted(count, "term"), claims.sequence.id);
    format!("{terms} of {id}, a({first}) to a({last}), as {}", claims.form)
}

fn what_is_confirmed(audit: &Audit) -> String {
    if audit.confirmed.is_empty() {
        return "nothing".to_owned();
    }
    let (terms, all) = (audit.confirmed_terms(), counted(audit.claims.terms.len(), "term"));
    let listed = format!("k={}, with {terms} of {all}", audit.confirmed);
    match audit.claims.sequence.shape {
        Shape::Values => listed,
        Shape::WonBy(_) => {
            format!("{listed} and {} omitted k", audit.confirmed.iter().count() - terms)
        }
    }
}

fn notes(audit: &Audit) -> Vec<String> {
    let unjudged = audit.unjudged.iter();
    let unjudged = unjudged.map(|(file, why)| format!("{} was not judged: {why}", file.display()));
    let mut notes: Vec<_> = audit.claims.notes.iter().cloned().chain(unjudged).collect();
    let beyond = audit.missing.without(&audit.provable());
    if !beyond.is_empty() && audit.contradiction.is_none() {
        notes.push(format!("k={beyond} is beyond what gamecert can prove"));
    }
    notes
}

/// The lines for a terminal. Each begins with a word of ours, whatever the files are called.
pub fn text(outcome: &Outcome) -> Vec<String> {
    let mut lines = Vec::new();
    if let Ok(audit) = &outcome.audit {
        lines.push(format!("read {}: {}", name(&outcome.file), what_was_read(audit)));
        lines.extend(notes(audit).iter().map(|note| format!("note: {note}")));
        let lead = if audit.status() == Status::Confirmed { "confirmed" } else { "confirmed only" };
        let lead = if audit.confirmed.is_empty() { "confirmed" } else { lead };
        lines.push(format!("{lead}: {}", what_is_confirmed(audit)));
    }
    lines.extend(findings(outcome).iter().map(Finding::to_string));
    if let Some(command) = outcome.audit.as_ref().ok().and_then(Audit::prove_command) {
        lines.extend(["to prove what is missing, run:".to_owned(), format!("  {command}")]);
    }
    lines.iter().map(|line| printable(line)).collect()
}
