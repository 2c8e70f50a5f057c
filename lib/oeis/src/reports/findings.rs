//! What every report says of an audit.

use crate::audit::{Audit, AuditedFile, Status};
use crate::claims::Stated;
use gamecert_input::wording::printable;
use std::path::Path;

/// One reason why an audit did not pass.
pub struct Finding<'a> {
    pub status: Status,
    pub file: &'a Path,
    pub line: Option<usize>,
    pub message: String,
}

impl std::fmt::Display for Finding<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        let text = format!("{}: {}{line}: {}", self.status.word(), name(self.file), self.message);
        out.write_str(&printable(&text))
    }
}

pub fn name(file: &Path) -> String {
    if file == Path::new("-") { "standard input".to_owned() } else { file.display().to_string() }
}

pub fn findings(audited: &AuditedFile) -> Vec<Finding<'_>> {
    let found = |status, line, message| Finding { status, file: &audited.file, line, message };
    let audit = match &audited.audit {
        Ok(audit) => audit,
        Err(fault) => return vec![found(Status::Unreadable, fault.line, fault.cause.clone())],
    };
    let line = audit.contradiction.as_ref().map(|wrong| wrong.line);
    let mut all = Vec::from_iter(audit.fault().map(|why| found(Status::Contradicted, line, why)));
    for (file, why) in &audit.rejected {
        all.push(Finding { status: Status::Rejected, file, line: None, message: why.clone() });
    }
    let lines = audit.lines();
    let last_line = lines.last().map(|claim| claim.line);
    if !audit.missing.is_empty() && audit.contradiction.is_none() {
        let open = lines.iter().find(|claim| !claim.is_confirmed).map(|claim| claim.line);
        let message = format!("no certificate for k={}", audit.missing);
        all.push(found(Status::Incomplete, open.or(last_line), message));
    }
    if !audit.unclaimed.is_empty() {
        all.push(found(Status::Incomplete, last_line, why_unclaimed(audit)));
    }
    all
}

fn why_unclaimed(audit: &Audit) -> String {
    let required = format!("k={} is required, but", audit.unclaimed);
    let Stated::Terms(terms) = &audit.claims.stated else {
        return format!("{required} the table has no row for it");
    };
    let reach = format!("{required} the claims reach only from their first term to their last");
    let last_term = terms.terms.last().and_then(|term| term.value.to_u64());
    match audit.unclaimed.ranges().last() {
        Some(&(_, k)) if audit.claims.sequence.is_list() && Some(k) > last_term => {
            format!("{reach}; if no further k is a term, add `# complete through k = {k}`")
        }
        _ => reach,
    }
}

fn counted_terms(count: usize) -> String {
    format!("{count} term{}", if count == 1 { "" } else { "s" })
}

pub fn what_was_read(audit: &Audit) -> String {
    let claims = &audit.claims;
    let reach = match &claims.stated {
        Stated::Winners(rows) => format!("among {} k", rows.len()),
        Stated::Terms(terms) => {
            let complete = terms.complete.map(|it| format!(", complete through k={}", it.through));
            let complete = complete.unwrap_or_default();
            format!("a({}) to a({}){complete}", terms.first_index, terms.last_index())
        }
    };
    let terms = counted_terms(claims.count());
    format!("{terms} of {}, {reach}, as {}", claims.sequence, claims.form.name())
}

/// The remark that no one named the sequence.
pub fn assumption(audit: &Audit) -> Option<String> {
    let sequence = &audit.claims.sequence;
    sequence.is_assumed.then(|| format!("{sequence} is assumed; name the sequence with --sequence"))
}

pub fn what_is_confirmed(audit: &Audit) -> String {
    if audit.confirmed.is_empty() {
        return "nothing".to_owned();
    }
    let terms = audit.lines().iter().filter(|claim| claim.is_term && claim.is_confirmed).count();
    let all = counted_terms(audit.claims.count());
    let listed = format!("k={}, with {terms} of {all}", audit.confirmed);
    if !audit.claims.sequence.is_list() {
        return listed;
    }
    format!("{listed} and {} omitted k", audit.confirmed.iter().count().saturating_sub(terms))
}

pub fn notes(audited: &AuditedFile) -> Vec<String> {
    let Ok(audit) = &audited.audit else { return Vec::new() };
    let mut notes = [&audit.claims.notes[..], &audit.notes].concat();
    let beyond = &audited.unprovable;
    if !beyond.is_empty() && audit.contradiction.is_none() {
        notes.push(format!("k={beyond} is beyond what gamecert can prove"));
    }
    notes.extend(audited.stopped_by.iter().map(|error| format!("stopped: {error:#}")));
    notes
}
