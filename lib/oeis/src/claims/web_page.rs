//! The text of an entry's web page: its A-number and name, the terms, and then `OFFSET`.

use super::lines::Line;
use super::list;
use super::naming::{Record, Wanted, entry_claims};
use super::passage::Passage;
use super::stated::{Claims, Form};
use super::unreadable::{Result, Unreadable, excerpt};

/// The links that the site prints after the terms.
const LINKS: &str = "(list; ";

struct Entry<'a> {
    /// From below the heading to the last term.
    above: &'a [Line],
    offset: Option<(&'a str, usize)>,
}

pub fn is_page(lines: &[Line]) -> bool {
    lines.iter().any(|line| has_links(line) || offset_field(line).is_some())
}

fn has_links(line: &Line) -> bool {
    line.text.contains(LINKS) && !line.is_comment()
}

/// What follows the word `OFFSET` on its line.
fn offset_field(line: &Line) -> Option<&str> {
    let word = line.text.get(..6).filter(|word| word.eq_ignore_ascii_case("offset"))?;
    let rest = line.text[word.len()..].trim_start_matches([' ', '\t', ':']);
    pattern!(r"^(-?\d+(, ?\d+)?)?$").is_match(rest).then_some(rest)
}

fn heading(line: &Line) -> Option<&str> {
    pattern!(r"^A\d{6}\b").find(&line.text).map(|id| id.as_str())
}

pub fn read(lines: &[Line], wanted: Wanted) -> Result<Claims> {
    require_no_stray_terms(lines)?;
    let records = records(lines);
    let starts: Vec<_> = records.iter().map(|record| record.line).collect();
    let (sequence, record) = wanted.pick(records)?;
    let end = starts.into_iter().find(|&start| start > record.line).unwrap_or(usize::MAX);
    let links = links_among(lines.iter().filter(|line| (record.line..end).contains(&line.number)));
    let Entry { above, offset } = record.content;
    let before_links = |line: &'_ Line| line.text.split(LINKS).next().map_or(0, str::len);
    let mut rows: Vec<_> =
        above.iter().map(|line| (line.number, line.text[..before_links(line)].trim())).collect();
    rows.retain(|(_, text)| !text.is_empty());

    // The name and a lone count of references stand above the terms. Nothing like a list may.
    let begins_a_list = pattern!(r"^(,|-?\d+\s*,|-?\d+\s+-?\d+\s+-?\d)");
    let first = rows.iter().position(|(_, text)| begins_a_list.is_match(text));
    let first = first.unwrap_or(rows.len().saturating_sub(1));
    let cut_list = pattern!(r"\d,\s*\d+,$");
    if let Some((line, text)) = rows[..first].last().filter(|(_, text)| cut_list.is_match(text)) {
        return Err(Unreadable::at(*line, format!("{} is not a list of terms", excerpt(text))));
    }
    let terms = list::read(&Passage::of(rows.drain(first..))?)?;
    Ok(Claims { links, ..entry_claims(sequence, Form::WebPage, terms, offset)? })
}

/// The lines of the LINKS field, which show titles and no addresses.
fn links_among<'a>(lines: impl Iterator<Item = &'a Line>) -> Vec<String> {
    let next_field = pattern!(r"^(FORMULA|EXAMPLE|MAPLE|MATHEMATICA|PROG|CROSSREFS|KEYWORD)\b");
    let from_links = lines.skip_while(|line| !pattern!(r"^(LINKS\b|Links$)").is_match(&line.text));
    let links = from_links.take_while(|line| !next_field.is_match(&line.text.to_uppercase()));
    links.map(|line| line.text.clone()).collect()
}

/// Comments and examples may hold rows of numbers, but what follows the offset or the status is no
/// such field, and numbers there were added by hand.
fn require_no_stray_terms(lines: &[Line]) -> Result<()> {
    let status = pattern!(r"^(?i:status)(\s+[a-z]+)?$");
    let mut outside_fields = false;
    let mut offset_follows = false;
    for line in lines {
        let text = line.text.as_str();
        let is_offset = std::mem::replace(&mut offset_follows, offset_field(line) == Some(""));
        let numbers = text.starts_with(|c: char| c.is_ascii_digit() || c == ',');
        if outside_fields && numbers && !is_offset {
            return Err(Unreadable::at(line.number, format!("{} is in no field", excerpt(text))));
        } else if has_links(line) || offset_field(line).is_some() || status.is_match(text) {
            outside_fields = true;
        } else if heading(line).is_some() || pattern!(r"^[A-Z][A-Za-z]+(\s|$)").is_match(text) {
            outside_fields = false;
        }
    }
    Ok(())
}

fn records(lines: &[Line]) -> Vec<Record<Entry<'_>>> {
    let mut records = Vec::new();
    let mut start = 0;
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        at += 1;
        let end = match (has_links(line), offset_field(line)) {
            (true, _) => at,
            (false, Some(_)) => at - 1,
            (false, None) => continue,
        };
        let field = lines.get(end).and_then(|line| Some((offset_field(line)?, line.number)));
        let offset = match (field, lines.get(end + 1)) {
            (Some(("", _)), Some(below)) => Some((below.text.as_str(), below.number)),
            _ => field,
        };
        let section = &lines[start..end];
        let mut title = section.iter().rposition(|line| heading(line).is_some());
        // A name on a line of its own may begin with another A-number.
        if let Some(previous) = title.and_then(|title| title.checked_sub(1))
            && heading(&section[previous]) == Some(&section[previous].text)
        {
            title = Some(previous);
        }
        let id = title.and_then(|title| heading(&section[title])).map(str::to_owned);
        let above = &section[title.map_or(0, |title| title + 1)..];
        let line = title.map_or(line, |title| &section[title]).number;
        records.push(Record { id, line, content: Entry { above, offset } });
        start = end + usize::from(field.is_some());
        at = start;
    }
    records
}
