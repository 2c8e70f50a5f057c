//! Prints the outcomes and generalized Grundy values that a verified collection gives.

use super::format::Format;
use super::record::{Fields, Style, announce, object, rules_fields, spelled};
use super::table::PRINTED_UNASKED;
use crate::answers::{Answer, Generalized, answers};
use crate::pipeline::Proved;
use crate::plan::Subject;
use crate::progress::note;
use crate::task::{Question, Task};
use anyhow::{Context, Result};
use gamecert_input::wording::joined;
use serde_json::json;
use std::io::Write;

/// Longer parameters would bury the answer.
const SHOWN_BYTES: usize = 200;
/// By an answer's number: its outcome class, its winner and its words.
const OUTCOMES: [(&str, Option<&str>, &str); 3] = [
    ("P", Some("second"), "the second player wins"),
    ("N", Some("first"), "the first player wins"),
    ("D", None, "a draw"),
];

/// The heaps, remaining items or occupied vertices, and what holds there.
type Row = (Vec<u32>, Answer);

pub fn print(
    task: &Task,
    subject: &Subject,
    proved: &Proved,
    style: Style,
    out: &mut dyn Write,
) -> Result<()> {
    let found = answers(task, &proved.claim).context("the certificate leaves a position open")?;
    let rows = Vec::from_iter(task.positions(&task.game()?).into_iter().zip(found));
    let is_misere = *task.question.of_each() == Question::Misere;
    let statement = statement(task, &rows[0], if is_misere { " in misère play" } else { "" });
    if let Style::Json = style {
        let mut shared = rules_fields(task);
        shared.extend([("misere", json!(is_misere)), ("claim", json!(statement))]);
        let line = |row| object([fields(row), shared.clone()].concat(), proved);
        return Ok(rows.iter().try_for_each(|row| writeln!(out, "{}", line(row)))?);
    }
    match (announce(&statement, proved, style, out)?, subject) {
        (None, Subject::Each) if rows.len() as u64 > PRINTED_UNASKED => {
            note("to print the outcomes, run this again with --format text, csv or json");
        }
        (format, Subject::Each) => write(&rows, format.unwrap_or(Format::Text), out)?,
        _ => {}
    }
    Ok(())
}

/// What the file says, in one line.
fn statement(task: &Task, (position, answer): &Row, play: &str) -> String {
    let setup = &task.setup;
    let rules = match setup.parameters.len() {
        0..=SHOWN_BYTES => format!("{} {}", setup.game, setup.parameters),
        _ => format!("{} with rules {}", setup.game, blake3::hash(setup.parameters.as_bytes())),
    };
    if let Question::Each { singles, .. } = &task.question {
        return format!(
            "{rules}: the outcomes from {} to {}{play}",
            singles.start(),
            singles.end()
        );
    }
    let from = setup.start.as_ref().map(|_| format!(" from ({})", joined(position, ",")));
    let (.., outcome) = OUTCOMES[answer.number as usize];
    let value = cell(", with generalized Grundy value ", answer);
    format!("{rules}{}: {outcome}{play}{value}", from.unwrap_or_default())
}

fn fields((position, answer): &Row) -> Fields {
    let (outcome, winner, _) = OUTCOMES[answer.number as usize];
    let grundy = answer.grundy.map(|value| match value {
        Generalized::Finite(value) => json!(value),
        Generalized::Infinite => json!("infinite"),
    });
    let values = [json!(position), json!(outcome), json!(winner), json!(grundy)];
    ["position", "outcome", "winner", "grundy"].into_iter().zip(values).collect()
}

/// One row for each single heap or vertex.
fn write(rows: &[Row], format: Format, out: &mut dyn Write) -> Result<()> {
    if format == Format::Json {
        let objects = rows.iter().map(|row| spelled(&fields(row)));
        return Ok(writeln!(out, "[\n{}\n]", joined(objects, ",\n"))?);
    }
    let [after_position, between] = if format == Format::Csv { [","; 2] } else { [": ", " "] };
    if format == Format::Csv {
        writeln!(out, "position,outcome{}", rows[0].1.grundy.map_or("", |_| ",grundy"))?;
    }
    for (position, answer) in rows {
        let (outcome, ..) = OUTCOMES[answer.number as usize];
        writeln!(out, "{}{after_position}{outcome}{}", position[0], cell(between, answer))?;
    }
    Ok(())
}

/// The value after these words, or nothing if none was asked for.
fn cell(before: &str, answer: &Answer) -> String {
    match answer.grundy {
        Some(Generalized::Finite(value)) => format!("{before}{value}"),
        Some(Generalized::Infinite) => format!("{before}infinite"),
        None => String::new(),
    }
}
