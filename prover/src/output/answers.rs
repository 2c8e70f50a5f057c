//! Prints the outcomes and generalized Grundy values that a verified collection gives.

use super::format::Format;
use super::record::{Fields, Style, announce, object, rules_fields};
use super::table::PRINTED_UNASKED;
use crate::engines::answers::{Answer, Generalized, answers};
use crate::engines::solver::Outcome;
use crate::pipeline::Proved;
use crate::plan::Subject;
use crate::progress::note;
use crate::task::{Question, Task};
use anyhow::{Context, Result, ensure};
use gamecert_input::wording::joined;
use serde_json::{Value, json};
use std::io::Write;

/// Longer parameters would bury the answer.
const SHOWN_BYTES: usize = 200;

pub fn accept(format: Format) -> Result<()> {
    let fits = matches!(format, Format::Text | Format::Csv | Format::Json);
    ensure!(fits, "outcomes are printed as text, csv or json");
    Ok(())
}

pub fn print(
    task: &Task,
    subject: &Subject,
    proved: &Proved,
    style: Style,
    out: &mut impl Write,
) -> Result<()> {
    let found = answers(task, &proved.claim).context("the certificate leaves a position open")?;
    let statement = statement(task, &found);
    if let Style::Json = style {
        let mut shared = rules_fields(task);
        shared.push(("misere", json!(*task.question.of_each() == Question::Misere)));
        shared.push(("claim", json!(statement)));
        for answer in &found {
            writeln!(out, "{}", object([fields(answer), shared.clone()].concat(), proved))?;
        }
        return Ok(());
    }
    match (announce(&statement, proved, style, out)?, subject) {
        (None, Subject::Each) if found.len() as u64 > PRINTED_UNASKED => {
            note("to print the outcomes, run this again with --format text, csv or json");
        }
        (format, Subject::Each) => rows(&found, format.unwrap_or(Format::Text), out)?,
        _ => {}
    }
    Ok(())
}

/// What the file says, in one line.
fn statement(task: &Task, answers: &[Answer]) -> String {
    let setup = &task.setup;
    let rules = match setup.parameters.len() {
        0..=SHOWN_BYTES => format!("{} {}", setup.game, setup.parameters),
        _ => format!("{} with rules {}", setup.game, blake3::hash(setup.parameters.as_bytes())),
    };
    let play = if *task.question.of_each() == Question::Misere { " in misère play" } else { "" };
    if let Question::Each { singles, .. } = &task.question {
        return format!(
            "{rules}: the outcomes from {} to {}{play}",
            singles.start(),
            singles.end()
        );
    }
    let Answer { position, outcome, grundy } = &answers[0];
    let from = setup.start.as_ref().map(|_| format!(" from ({})", joined(position, ",")));
    let outcome = match outcome {
        Outcome::N => "the first player wins",
        Outcome::P => "the second player wins",
        Outcome::D => "a draw",
    };
    let value = grundy.map(|value| format!(", with generalized Grundy value {}", cell(value)));
    format!("{rules}{}: {outcome}{play}{}", from.unwrap_or_default(), value.unwrap_or_default())
}

fn fields(Answer { position, outcome, grundy }: &Answer) -> Fields {
    let winner = match outcome {
        Outcome::N => Some("first"),
        Outcome::P => Some("second"),
        Outcome::D => None,
    };
    let grundy = grundy.map(|value| match value {
        Generalized::Finite(value) => json!(value),
        Generalized::Infinite => json!(cell(value)),
    });
    let fields = [
        ("position", json!(position)),
        ("outcome", json!(format!("{outcome:?}"))),
        ("winner", json!(winner)),
        ("grundy", json!(grundy)),
    ];
    fields.into_iter().filter(|(_, value)| !value.is_null()).collect()
}

/// One row for each single heap or vertex.
fn rows(answers: &[Answer], format: Format, out: &mut impl Write) -> Result<()> {
    if format == Format::Json {
        let object = |answer| format!("\n{}", Value::from_iter(fields(answer)));
        return Ok(writeln!(out, "[{}\n]", joined(answers.iter().map(object), ","))?);
    }
    let [after_position, between] = if format == Format::Csv { [","; 2] } else { [": ", " "] };
    if format == Format::Csv {
        let has_values = answers.iter().any(|answer| answer.grundy.is_some());
        writeln!(out, "position,outcome{}", if has_values { ",grundy" } else { "" })?;
    }
    for Answer { position, outcome, grundy } in answers {
        let value = grundy.map(|value| format!("{between}{}", cell(value))).unwrap_or_default();
        writeln!(out, "{}{after_position}{outcome:?}{value}", position[0])?;
    }
    Ok(())
}

fn cell(value: Generalized) -> String {
    match value {
        Generalized::Finite(value) => value.to_string(),
        Generalized::Infinite => "infinite".to_owned(),
    }
}
