//! The `stripped` dump: a line such as `A000045 ,0,1,1,2,` for each sequence.

use super::lines::Line;
use super::list;
use super::naming::{Record, Wanted, entry_claims};
use super::passage::Passage;
use super::stated::{Claims, Form};
use super::unreadable::{Result, Unreadable, excerpt};

/// The A-number, if the line is a record.
fn id_of(line: &[u8]) -> Option<&str> {
    let (id, rest) = line.split_at_checked(7)?;
    let numbered = id[0] == b'A' && id[1..].iter().all(u8::is_ascii_digit);
    str::from_utf8(id).ok().filter(|_| numbered && rest.starts_with(b" ,"))
}

/// Whether the line is one record, and not a wanted one, so that it need not be held.
pub fn is_foreign_record(line: &[u8], wanted: Wanted) -> bool {
    id_of(line).is_some_and(|id| !wanted.may_be(id)) && !line.trim_ascii_end().contains(&b'\r')
}

pub fn is_dump(lines: &[Line]) -> bool {
    lines.iter().any(|line| id_of(line.text.as_bytes()).is_some())
}

pub fn read(lines: &[Line], wanted: Wanted) -> Result<Claims> {
    let mut records = Vec::new();
    for line in lines.iter().filter(|line| !line.is_comment()) {
        let Some(id) = id_of(line.text.as_bytes()) else {
            let cause = format!("{} is not a line of the stripped dump", excerpt(&line.text));
            return Err(Unreadable::at(line.number, cause));
        };
        records.push(Record { id: Some(id.into()), line: line.number, content: &line.text[9..] });
    }
    let (sequence, Record { line, content, .. }) = wanted.pick(records)?;
    if !content.ends_with(',') {
        return Err(Unreadable::at(line, "the record is cut short: it must end in a comma"));
    }
    let terms = list::read(&Passage::of([(line, content)])?)?;
    entry_claims(sequence, Form::Dump, terms, None)
}
