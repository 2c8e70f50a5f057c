//! The JSON format: one record, a list of them, or a search result that holds the list.

use super::lines::Line;
use super::list;
use super::naming::{Record, Wanted, entry_claims};
use super::passage::Passage;
use super::stated::{Claims, Form};
use super::unreadable::{Result, Unreadable};
use serde::Deserialize;
use serde_json::value::RawValue;

/// Raw values keep their place in the text, and so their line. A repeated key is an error.
#[derive(Deserialize)]
struct Entry<'a> {
    #[serde(borrow)]
    number: Option<&'a RawValue>,
    data: Option<&'a RawValue>,
    offset: Option<&'a RawValue>,
    link: Option<Vec<String>>,
    results: Option<Vec<Entry<'a>>>,
}

/// A bare list of numbers is not taken for JSON, and neither is a map from indices to terms.
pub fn is_json(lines: &[Line]) -> bool {
    let uncommented = lines.iter().filter(|line| !line.text.starts_with("//"));
    let characters = uncommented.flat_map(|line| line.text.chars());
    let start: String = characters.filter(|c| !c.is_whitespace()).take(8).collect();
    pattern!(r#"^(\[?\{"[^\d-]|null$|\[\]$|\{\}$)"#).is_match(&start)
}

pub fn read(lines: &[Line], wanted: Wanted) -> Result<Claims> {
    let passage = Passage::of(lines.iter().map(|line| (line.number, line.text.as_str())))?;
    let entries = if passage.text.starts_with('[') {
        serde_json::from_str(&passage.text)
    } else {
        serde_json::from_str::<Option<Entry>>(&passage.text).map(Vec::from_iter)
    };
    let entries: Vec<Entry> = entries.map_err(|error| {
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        let line = &lines[error.line().clamp(1, lines.len()) - 1];
        Unreadable::at(line.number, format!("malformed JSON: {cause}"))
    })?;
    let mut records = Vec::new();
    collect(entries, &passage, &mut records)?;
    let (sequence, Record { line, content: entry, .. }) = wanted.pick(records)?;
    let no_data = || Unreadable::at(line, "the record has no data, so no terms");
    let terms = list::read_part(&passage, inside(entry.data.ok_or_else(no_data)?), false)?;
    let offset = entry.offset.map(|field| (inside(field), passage.line_of(field.get())));
    let links = entry.link.unwrap_or_default();
    Ok(Claims { links, ..entry_claims(sequence, Form::Json, terms, offset)? })
}

fn collect<'a>(
    entries: Vec<Entry<'a>>,
    passage: &Passage,
    records: &mut Vec<Record<Entry<'a>>>,
) -> Result<()> {
    for mut entry in entries {
        collect(entry.results.take().unwrap_or_default(), passage, records)?;
        let Some(first) = entry.number.or(entry.data) else { continue };
        let line = passage.line_of(first.get());
        let id = entry.number.map(|number| {
            let digits = inside(number).trim_start_matches('A').parse::<u32>();
            digits.map_err(|_| Unreadable::at(line, "`number` is not an A-number"))
        });
        let id = id.transpose()?.map(|number| format!("A{number:06}"));
        records.push(Record { id, line, content: entry });
    }
    Ok(())
}

/// A string without its quotes, or a list without its brackets.
fn inside(value: &RawValue) -> &str {
    let text = value.get();
    if text.starts_with(['"', '[']) { &text[1..text.len() - 1] } else { text }
}
