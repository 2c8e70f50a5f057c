//! JUnit XML, with one test case for each file of claims.

use super::findings::{findings, name};
use super::text::text;
use crate::audit::{AuditedFile, Status};
use crate::template;
use gamecert_input::wording::printable;
use serde_json::{Value, json};

pub fn junit(files: &[AuditedFile]) -> String {
    let test_case = |audited: &AuditedFile| {
        let fault = findings(audited).into_iter().next().map(|first| {
            json!({
                "tag": if first.status == Status::Unreadable { "error" } else { "failure" },
                "type": first.status.word(),
                "message": first.to_string(),
            })
        });
        json!({ "name": printable(&name(&audited.file)), "fault": fault, "log": text(audited) })
    };
    let count = |status| files.iter().filter(|audited| audited.status() == status).count();
    let errors = count(Status::Unreadable);
    let values = json!({
        "cases": Value::from_iter(files.iter().map(test_case)),
        "errors": errors,
        "failures": files.len() - count(Status::Confirmed) - errors,
    });
    template::render(include_str!("../../templates/junit.xml"), in_xml, &values)
}

/// XML cannot hold the last two code points of the first plane, not even escaped.
fn in_xml(text: &str) -> String {
    let escaped = minijinja::HtmlEscape(text).to_string();
    escaped.replace("&#x2f;", "/").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
