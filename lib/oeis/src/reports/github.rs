//! Workflow commands with which GitHub Actions marks the lines at fault.

use super::findings::{Finding, findings};
use crate::audit::AuditedFile;
use gamecert_input::wording::{joined, printable};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

/// GitHub shows ten errors for a step, and a step that fails adds one of its own.
const MAX_ERRORS: usize = 9;

/// The gravest findings of the whole run first, and a count of those that would not be shown.
pub fn annotations(audited: &[AuditedFile]) -> Vec<String> {
    let mut all: Vec<_> = audited.iter().flat_map(findings).collect();
    // A rejected certificate is a finding for every file of claims.
    let mut seen = HashSet::new();
    all.retain(|finding| seen.insert(finding.to_string()));
    all.sort_by_key(|finding| Reverse(finding.status));
    let shown = if all.len() > MAX_ERRORS { MAX_ERRORS - 1 } else { all.len() };
    let (shown, rest) = all.split_at(shown);
    let mut commands: Vec<_> = shown.iter().map(annotation).collect();
    if !rest.is_empty() {
        let kinds = rest.chunk_by(|one, next| one.status == next.status);
        let counts = kinds.map(|kind| format!("{} {}", kind.len(), kind[0].status.word()));
        let counts = joined(counts, ", ");
        commands.push(format!(
            "::error title=gamecert audit::{} more in the log: {counts}",
            rest.len()
        ));
    }
    commands
}

fn annotation(Finding { status, file, line, message }: &Finding) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let mut properties = Vec::new();
    if *file != Path::new("-") {
        let file = file.strip_prefix(".").unwrap_or(file).to_string_lossy();
        let file = data(&file).replace(':', "%3A").replace(',', "%2C");
        properties.push(format!("file={}", printable(&file)));
        properties.extend(line.map(|line| format!("line={line}")));
    }
    properties.push(format!("title={}", status.word()));
    format!("::error {}::{}", properties.join(","), data(&printable(message)))
}
