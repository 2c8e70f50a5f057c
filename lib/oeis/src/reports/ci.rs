//! JUnit XML, a Markdown summary, and annotations for GitHub Actions.

use super::{Finding, findings, name, text, what_is_confirmed, what_was_read};
use crate::audit::{Outcome, Status};
use gamecert_input::wording::printable;
use std::path::Path;

/// One test case for each file of claims.
pub fn junit(outcomes: &[Outcome]) -> String {
    let (mut cases, mut failures, mut errors) = (String::new(), 0, 0);
    for outcome in outcomes {
        let file = xml(&name(&outcome.file));
        let log = text(outcome).iter().map(|line| xml(line) + "\n").collect::<String>();
        cases += &format!("    <testcase classname=\"audit\" name=\"{file}\" file=\"{file}\">\n");
        if let Some(first) = findings(outcome).first() {
            let unreadable = first.status == Status::Unreadable;
            let (tag, count) =
                if unreadable { ("error", &mut errors) } else { ("failure", &mut failures) };
            *count += 1;
            let (kind, message) = (first.status.word(), xml(&first.to_string()));
            cases += &format!("      <{tag} type=\"{kind}\" message=\"{message}\">{log}</{tag}>\n");
        }
        cases += &format!("      <system-out>{log}</system-out>\n    </testcase>\n");
    }
    let counts =
        format!("tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\"", outcomes.len());
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n  \
         <testsuite name=\"gamecert audit\" {counts}>\n{cases}  </testsuite>\n</testsuites>\n"
    )
}

fn xml(text: &str) -> String {
    crate::markup(&printable(text)).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

pub fn markdown(outcomes: &[Outcome]) -> String {
    let mut page =
        "### gamecert audit\n\n| claims | verdict | read | confirmed |\n|---|---|---|---|\n"
            .to_owned();
    let mut details = String::new();
    for outcome in outcomes {
        let audit = outcome.audit.as_ref().ok();
        let read = audit.map(what_was_read).unwrap_or_default();
        let confirmed = audit.map(what_is_confirmed).unwrap_or_default();
        let (file, verdict) = (literal(&name(&outcome.file)), outcome.status().word());
        page += &format!("| {file} | **{verdict}** | {read} | {confirmed} |\n");
        for finding in findings(outcome) {
            details += &format!("\n- {}\n", literal(&finding.to_string()));
        }
        if let Some(command) = audit.and_then(|audit| audit.prove_command()) {
            details += &format!("\nTo prove what is missing:\n\n    {}\n", printable(&command));
        }
    }
    page + &details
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

/// Workflow commands that mark the lines at fault.
pub fn annotations(outcome: &Outcome) -> Vec<String> {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let annotation = |Finding { status, file, line, message }: Finding| {
        let mut properties = Vec::new();
        if file != Path::new("-") {
            let file = file.strip_prefix(".").unwrap_or(file).to_string_lossy();
            let file = data(&file).replace(':', "%3A").replace(',', "%2C");
            properties.push(format!("file={}", printable(&file)));
            properties.extend(line.map(|line| format!("line={line}")));
        }
        properties.push(format!("title={}", status.word()));
        format!("::error {}::{}", properties.join(","), data(&printable(&message)))
    };
    findings(outcome).into_iter().map(annotation).collect()
}
