//! Terms without indices: `3, 4, 6, ...`, bare or in brackets.

use super::cells::unquoted;
use super::number;
use super::passage::Passage;
use super::stated::Term;
use super::unreadable::{Result, excerpt};

/// The most terms that a list may have once its runs are written out.
const MAX_EXPANDED: u64 = 1_000_000;

pub fn read(passage: &Passage) -> Result<Vec<Term>> {
    read_part(passage, &passage.text, false)
}

/// Reads a slice of the passage's text. With `runs`, `6-8` stands for 6, 7, 8.
pub fn read_part(passage: &Passage, text: &str, runs: bool) -> Result<Vec<Term>> {
    let text = text.trim();
    let continues = pattern!(r"[\s,;]*(\. ?\. ?\.+|\betc\.?|\band so on\.?)[\s,;]*$").find(text);
    let text = continues.map_or(text.strip_suffix('.').unwrap_or(text), |end| &text[..end.start()]);
    let elision = pattern!(r"<<\s*\d+\s*>>|«\s*\d+\s*»|\.\.|\. \. \.|\+\+\+|⋯|\b\d+ terms\b");
    if let Some(mark) = elision.find(text).map(|mark| mark.as_str()) {
        let cause = format!("elided terms at {}; print the list in full", excerpt(mark));
        return Err(passage.fault(mark, cause));
    }
    let (text, last) = match pattern!(r"[\s,]and\s+([^,;|]+)$").captures(text) {
        Some(found) => (&text[..text.len() - found[0].len()], found.get(1)),
        None => (text, None),
    };
    let mut terms = Vec::new();
    for cell in split(passage, text)?.into_iter().chain(last.map(|last| last.as_str())) {
        let cell = unquoted(cell);
        match run(cell).filter(|_| runs) {
            Some((from, to)) if (to - from).saturating_add(terms.len() as u64) >= MAX_EXPANDED => {
                let cause = format!("{} goes past the limit of a million terms", excerpt(cell));
                return Err(passage.fault(cell, cause));
            }
            Some((from, to)) => {
                let line = passage.line_of(cell);
                terms.extend((from..=to).map(|k| Term { value: k.into(), line }));
            }
            None => terms.push(term(passage, cell)?),
        }
    }
    Ok(terms)
}

fn split<'a>(passage: &Passage, text: &'a str) -> Result<Vec<&'a str>> {
    // Rows may end in a semicolon or a bar even where commas part the terms.
    let rows = || text.lines().map(|row| row.trim_matches([';', '|', ' ', '\t']));
    let separator = [';', '|', ','].into_iter().find(|&mark| rows().any(|row| row.contains(mark)));
    let Some(separator) = separator else {
        return Ok(rows().flat_map(str::split_whitespace).collect());
    };
    let mut cells = Vec::new();
    let mut after_separator = false;
    for row in rows().filter(|row| !row.is_empty()) {
        if after_separator && row.starts_with(separator) {
            return Err(passage.fault(row, "a term is missing between two separators"));
        }
        after_separator = row.ends_with(separator) && !row.starts_with(separator);
        let row = row.trim_matches(|c: char| c == separator || c.is_whitespace());
        cells.extend(row.split(separator).filter(|_| !row.is_empty()));
    }
    Ok(cells)
}

/// The ends of `6-8` or `6 to 8`. A date such as `2024-01` or `06-08` is no run.
fn run(cell: &str) -> Option<(u64, u64)> {
    let (from, to) = ["-", " to ", " through "].iter().find_map(|mark| cell.split_once(mark))?;
    let end = |digits: &str| digits.parse::<u64>().ok().filter(|end| end.to_string() == digits);
    end(from.trim()).zip(end(to.trim())).filter(|(from, to)| from < to)
}

fn term(passage: &Passage, cell: &str) -> Result<Term> {
    let line = passage.line_of(cell);
    if cell.is_empty() {
        return Err(passage.fault(cell, "a term is missing between two separators"));
    } else if cell.len() == 3 && cell.starts_with('0') && cell != "0.0" {
        let cause = format!("{} looks like the thousands of the term before it", excerpt(cell));
        return Err(passage.fault(cell, cause));
    }
    let boxed = cell.ends_with(')').then(|| pattern!(r"^(?:np\.u?int\d+|mpz|Integer)\((.*)\)$"));
    let inner = boxed.and_then(|boxed| boxed.captures(cell)?.get(1));
    number::term(inner.map_or(cell, |inner| inner.as_str()), line)
}

/// What the outermost brackets hold, as Python, Maple, Mathematica and PARI print a list.
pub fn inside_brackets<'a>(passage: &Passage, text: &'a str) -> Result<Option<&'a str>> {
    let opening = pattern!(r"^(?:(?:List|Vecsmall|(?:np\.)?array)\(\s*)?[\[{(]").find(text);
    let Some(opening) = opening.map(|opening| opening.as_str()) else { return Ok(None) };
    let closing = match opening.chars().last() {
        Some('[') => ']',
        Some('{') => '}',
        _ => ')',
    };
    let Some((inside, after)) = text[opening.len()..].split_once(closing) else {
        let cause = format!("the list is cut short: its `{closing}` is missing");
        return Err(passage.fault(&text[text.len()..], cause));
    };
    let tail = pattern!(r"^~?((,\s*dtype=\w+)?\))?[;.]?\s*").find(after).map_or(0, |end| end.end());
    match after[tail..].lines().next() {
        None => Ok(Some(inside)),
        Some(more) => {
            Err(passage.fault(more, format!("{} follows the end of the list", excerpt(more))))
        }
    }
}
