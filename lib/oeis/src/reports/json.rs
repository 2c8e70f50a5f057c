//! One JSON object for each file of claims. `docs/audit.md` lists the fields.

use super::{findings, notes};
use crate::audit::Outcome;
use serde_json::{Value, json};

pub fn json(outcome: &Outcome) -> String {
    let status = outcome.status();
    let problems = findings(outcome).into_iter().map(|finding| {
        json!({
            "status": finding.status.word(),
            "file": finding.file.to_string_lossy(),
            "line": finding.line,
            "message": finding.message,
        })
    });
    let mut object = json!({
        "file": outcome.file.to_string_lossy(),
        "status": status.word(),
        "exit": status.exit_code(),
        "problems": Value::from_iter(problems),
    });
    if let Ok(audit) = &outcome.audit {
        let wrong = audit.contradiction.as_ref().map(|wrong| {
            json!({ "index": wrong.index, "line": wrong.line, "k": wrong.k, "proved": wrong.proved })
        });
        for (key, value) in [
            ("sequence", json!(audit.claims.sequence.id)),
            ("form", json!(audit.claims.form)),
            ("terms", json!(audit.claims.terms.len())),
            ("confirmed", json!(audit.confirmed.ranges())),
            ("missing", json!(audit.missing.ranges())),
            ("first_wrong", json!(wrong)),
            ("prove", json!(audit.prove_command())),
            ("notes", json!(notes(audit))),
        ] {
            object[key] = value;
        }
    }
    object.to_string()
}
