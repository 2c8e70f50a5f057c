//! The internal and text formats: lines such as `%S A000045 0,1,1,2,`.

use super::lines::{Line, has_digit};
use super::list;
use super::naming::{Record, Wanted, entry_claims};
use super::passage::Passage;
use super::stated::{Claims, Form};
use super::unreadable::{Result, Unreadable, excerpt};

/// The tag of a wrapped line's later pieces.
const WRAPPED: char = ' ';

struct Field<'a> {
    tag: char,
    line: usize,
    text: &'a str,
}

pub fn is_internal(lines: &[Line]) -> bool {
    let tagged = |line: &Line| matches!(line.text.as_bytes(), [b'%', b'I' | b'S'..=b'U', ..]);
    lines.iter().any(|line| tagged(line) && field(line).is_some())
}

pub fn read(lines: &[Line], wanted: Wanted) -> Result<Claims> {
    let mut records = records(lines)?;
    let (sequence, record) = if let [Record { id: None, line, .. }] = records[..] {
        // The entry's own page leaves the A-number out of the fields, and has it above them.
        let above = &lines[..lines.partition_point(|above| above.number < line)];
        (wanted.by_remarks(above)?, records.remove(0))
    } else {
        wanted.pick(records)?
    };
    let links = record.content.iter().filter(|field| field.tag == 'H');
    let links = links.map(|field| field.text.to_owned()).collect();
    let mut data = Vec::new();
    let mut offset = None;
    let mut expected = "STU".chars();
    for Field { tag, line, text } in record.content {
        let fault = match tag {
            'S'..='U' if expected.next() != Some(tag) => "data lines must run %S, %T, %U",
            'V'..='X' => "signed data lines are an old form; save the entry anew",
            'O' if offset.replace((text, line)).is_some() => "a second offset",
            'S'..='U' | WRAPPED => {
                data.push((line, text));
                continue;
            }
            _ => continue,
        };
        return Err(Unreadable::at(line, format!("%{tag}: {fault}")));
    }
    let terms = list::read(&Passage::of(data)?)?;
    Ok(Claims { links, ..entry_claims(sequence, Form::Internal, terms, offset)? })
}

/// A field, and the A-number that it repeats.
fn field(line: &Line) -> Option<(Field<'_>, Option<&str>)> {
    let found = pattern!(r"^%([A-Za-z])(?:\s+|$)(?:(A\d{6})(?:\s+|$))?").captures(&line.text)?;
    let tag = found[1].chars().next()?;
    let text = &line.text[found[0].len()..];
    Some((Field { tag, line: line.number, text }, found.get(2).map(|id| id.as_str())))
}

fn records(lines: &[Line]) -> Result<Vec<Record<Vec<Field<'_>>>>> {
    let mut records: Vec<Record<Vec<Field>>> = Vec::new();
    for line in lines.iter().filter(|line| !line.is_comment()) {
        let Some((field, id)) = field(line) else {
            let fields = records.last_mut().map(|record| &mut record.content);
            let is_data = |field: &Field| matches!(field.tag, 'S'..='U' | WRAPPED);
            match fields {
                Some(fields) if fields.last().is_some_and(is_data) => {
                    fields.push(Field { tag: WRAPPED, line: line.number, text: &line.text });
                }
                fields => require_page_furniture(line, fields.is_none())?,
            }
            continue;
        };
        // Where fields do not repeat the A-number, one that begins a name or a formula is text.
        let opens = matches!(field.tag, 'I' | 'S'..='U' | 'O') || records.is_empty();
        let id = id.filter(|_| opens).map(str::to_owned);
        match records.last_mut() {
            Some(record) if field.tag != 'I' && (id.is_none() || id == record.id) => {
                record.content.push(field);
            }
            Some(_) if !matches!(field.tag, 'I' | 'S') => {
                let cause = "this line has another A-number than the record that it is in";
                return Err(Unreadable::at(line.number, cause));
            }
            _ => records.push(Record { id, line: line.number, content: vec![field] }),
        }
    }
    Ok(records)
}

/// A line outside the fields may be what the site puts around them, but nothing like a term.
fn require_page_furniture(line: &Line, above_the_fields: bool) -> Result<()> {
    let around = pattern!(r"^(Search:|Showing \d|Displaying \d|Last modified |Page \d)");
    let heading = pattern!(r"^(A\d{6}\b|\+?\d+$)");
    let text = &line.text;
    if !has_digit(text) || around.is_match(text) || above_the_fields && heading.is_match(text) {
        return Ok(());
    }
    Err(Unreadable::at(line.number, format!("{} belongs to no % field", excerpt(text))))
}
