//! A summary in Markdown, with one row for each file of claims.

use super::findings::{self, assumption, name, what_is_confirmed, what_was_read};
use crate::audit::AuditedFile;
use crate::template;
use gamecert_input::wording::printable;
use serde_json::{Value, json};

pub fn markdown(files: &[AuditedFile]) -> String {
    let described = |audited: &AuditedFile| {
        let audit = audited.audit.as_ref().ok();
        let findings = findings::findings(audited).into_iter().map(|finding| finding.to_string());
        json!({
            "name": name(&audited.file),
            "verdict": audited.status().word(),
            "read": audit.map(what_was_read).unwrap_or_default(),
            "confirmed": audit.map(what_is_confirmed).unwrap_or_default(),
            "remarks": Value::from_iter(findings.chain(audit.and_then(assumption))),
            "command": audited.prove_command.as_deref().map(printable),
        })
    };
    let values = json!({ "files": Value::from_iter(files.iter().map(described)) });
    template::render(include_str!("../../templates/summary.md"), literal, &values)
}

/// Text that Markdown shows as it is.
fn literal(text: &str) -> String {
    let escaped = |c: char| match c {
        '<' | '>' | '&' | '|' | '`' | '@' => format!("&#{};", c as u32),
        '\\' | '*' | '_' | '[' | ']' | '~' | '$' | '!' | '#' => format!("\\{c}"),
        _ => c.to_string(),
    };
    printable(text).chars().map(escaped).collect()
}
