//! One result, as a line or as a JSON object.

use super::format::Format;
use crate::pipeline::Proved;
use crate::progress::note;
use crate::task::Task;
use anyhow::Result;
use gamecert_input::wording::{joined, printable};
use serde_json::{Value, json};
use std::io::Write;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Style {
    Words,
    /// One object a line for each result.
    Json,
    /// Standard output holds the table or the terms alone, for a file or a pipe.
    Only(Format),
}

pub type Fields = Vec<(&'static str, Value)>;

/// Says what a file proves, and returns the format that was asked for.
pub fn announce(
    statement: &str,
    proved: &Proved,
    style: Style,
    out: &mut dyn Write,
) -> Result<Option<Format>> {
    let line = printable(&format!("{statement} ({})", proved.file.display()));
    if let Style::Only(format) = style {
        note(&line);
        return Ok(Some(format));
    }
    writeln!(out, "{line}")?;
    Ok(None)
}

/// A collection names its rules in each section, and not as a whole.
pub fn rules_fields(Task { setup, .. }: &Task) -> Fields {
    vec![("rules", json!(setup.game)), ("parameters", json!(setup.parameters))]
}

/// These fields, and then the file's own.
pub fn object(mut fields: Fields, proved: &Proved) -> String {
    let claim = &proved.claim;
    let setup = &claim.header().setup;
    let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
    let own = [
        ("winner", json!(claim.winner().map(|winner| winner.to_string()))),
        ("grundy", json!(claim.grundy())),
        ("rules", json!(setup.game)),
        ("parameters", json!(setup.parameters)),
        ("position", json!(setup.start)),
        ("claim", json!(claim.to_string())),
        ("file", json!(proved.file.to_string_lossy())),
        ("blake3", json!(claim.blake3())),
        ("positions", json!(proved.positions)),
        ("bytes", json!(proved.bytes)),
        ("parts", json!(proved.parts)),
        ("kept", json!(proved.proving.is_none())),
        ("prove_s", json!(proved.proving.map(seconds))),
        ("check_s", json!(seconds(proved.checking))),
        ("nodes", json!(proved.nodes)),
    ];
    for (name, value) in own {
        if fields.iter().all(|given| given.0 != name) {
            fields.push((name, value));
        }
    }
    spelled(&fields)
}

/// One object, without the fields that do not apply. A term is a number of any size.
pub fn spelled(fields: &Fields) -> String {
    let field = |(name, value): &(_, Value)| match value.as_str().filter(|_| *name == "term") {
        Some(digits) => format!("\"term\":{digits}"),
        None => format!("\"{name}\":{value}"),
    };
    format!("{{{}}}", joined(fields.iter().filter(|(_, value)| !value.is_null()).map(field), ","))
}
