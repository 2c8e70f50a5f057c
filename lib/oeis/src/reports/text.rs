//! The report for a terminal.

use super::findings::{self, Finding, assumption, name, notes, what_is_confirmed, what_was_read};
use crate::audit::{AuditedFile, Status};
use gamecert_input::wording::printable;

/// Each line begins with a word of ours, whatever the files are called.
pub fn text(audited: &AuditedFile) -> Vec<String> {
    let mut lines = Vec::new();
    if let Ok(audit) = &audited.audit {
        lines.extend(assumption(audit).map(|note| format!("note: {note}")));
        lines.push(format!("read {}: {}", name(&audited.file), what_was_read(audit)));
        lines.extend(notes(audited).iter().map(|note| format!("note: {note}")));
        let is_part = audit.status() != Status::Confirmed && !audit.confirmed.is_empty();
        let lead = if is_part { "confirmed only" } else { "confirmed" };
        lines.push(format!("{lead}: {}", what_is_confirmed(audit)));
    }
    lines.extend(findings::findings(audited).iter().map(Finding::to_string));
    if let Some(command) = &audited.prove_command {
        lines.extend(["to prove what is missing, run:".to_owned(), format!("  {command}")]);
    }
    lines.iter().map(|line| printable(line)).collect()
}
