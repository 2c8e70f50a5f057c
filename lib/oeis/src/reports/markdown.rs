//! A summary in Markdown, with one row for each file of claims.

use super::findings::{self, assumption, name, what_is_confirmed, what_was_read};
use crate::audit::Outcome;
use crate::template;
use gamecert_input::wording::printable;
use serde_json::{Value, json};

pub fn markdown(outcomes: &[Outcome]) -> String {
    let described = |outcome: &Outcome| {
        let audit = outcome.audit.as_ref().ok();
        let findings = findings::findings(outcome).into_iter().map(|finding| finding.to_string());
        json!({
            "name": name(&outcome.file),
            "verdict": outcome.status().word(),
            "read": audit.map(what_was_read).unwrap_or_default(),
            "confirmed": audit.map(what_is_confirmed).unwrap_or_default(),
            "remarks": Value::from_iter(findings.chain(audit.and_then(assumption))),
            "command": outcome.prove_command.as_deref().map(printable),
        })
    };
    let values = json!({ "files": Value::from_iter(outcomes.iter().map(described)) });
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
