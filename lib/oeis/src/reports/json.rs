//! One JSON object for each file of claims. `docs/format-output.md` lists the fields.

use super::findings::{findings, notes};
use crate::audit::AuditedFile;
use crate::integer::Integer;
use serde_json::{Value, json};

pub fn json(audited: &AuditedFile) -> String {
    let status = audited.status();
    let problems = findings(audited).into_iter().map(|finding| {
        json!({
            "status": finding.status.word(),
            "file": finding.file.to_string_lossy(),
            "line": finding.line,
            "message": finding.message,
        })
    });
    let mut object = json!({
        "file": audited.file.to_string_lossy(),
        "status": status.word(),
        "exit": status.exit_code(),
        "problems": Value::from_iter(problems),
    });
    if let Ok(audit) = &audited.audit {
        let proved = audit.proved_instead.as_ref().map(number);
        let wrong = audit.contradiction.as_ref().map(|wrong| {
            json!({ "index": wrong.index, "line": wrong.line, "k": wrong.k, "proved": proved })
        });
        for (key, value) in [
            ("sequence", json!(audit.claims.sequence.id)),
            ("assumed", json!(audit.claims.sequence.is_assumed)),
            ("form", json!(audit.claims.form.name())),
            ("terms", json!(audit.claims.count())),
            ("confirmed", json!(audit.confirmed.ranges())),
            ("missing", json!(audit.missing.ranges())),
            ("first_wrong", json!(wrong)),
            ("prove", json!(audited.prove_command)),
            ("notes", json!(notes(audited))),
        ] {
            object[key] = value;
        }
    }
    // The same string to a JSON reader, but no command to GitHub's runner.
    object.to_string().replace("##[", "##\\u005b")
}

/// Past 64 bits it is a string, since readers would round it.
fn number(integer: &Integer) -> Value {
    let digits = integer.to_string();
    let signed = digits.parse::<i64>().ok().map(Value::from);
    signed.or(integer.to_u64().map(Value::from)).unwrap_or(digits.into())
}
