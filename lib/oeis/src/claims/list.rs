//! Terms without indices: `3, 4, 6, ...`, bare or in brackets.

use super::passage::Passage;
use super::{Integer, Result, Term, excerpt};

pub fn read(passage: &Passage) -> Result<Vec<Term>> {
    read_part(passage, &passage.text)
}

/// Reads a slice of the passage's text.
pub fn read_part(passage: &Passage, text: &str) -> Result<Vec<Term>> {
    let text = text.trim();
    let continues = pattern!(r"[\s,;]*(\. ?\. ?\.+|\betc\.?)[\s,;]*$").find(text);
    let text = continues.map_or(text.strip_suffix('.').unwrap_or(text), |end| &text[..end.start()]);
    let elision = pattern!(r"<<\s*\d+\s*>>|«\s*\d+\s*»|\.\.|\. \. \.|\+\+\+|⋯|\b\d+ terms\b");
    if let Some(mark) = elision.find(text).map(|mark| mark.as_str()) {
        let cause = format!("elided terms at {}; print the list in full", excerpt(mark));
        return Err(passage.fault(mark, cause));
    }
    // Rows may end in a semicolon or a bar even where commas part the terms.
    let rows = || text.lines().map(|row| row.trim_matches([';', '|', ' ', '\t']));
    let separator = [';', '|', ','].into_iter().find(|&mark| rows().any(|row| row.contains(mark)));
    let mut terms = Vec::new();
    let mut after_separator = false;
    for row in rows().filter(|row| !row.is_empty()) {
        let cells: Vec<_> = match separator {
            Some(separator) => {
                if after_separator && row.starts_with(separator) {
                    return Err(passage.fault(row, "a term is missing between two separators"));
                }
                after_separator = row.ends_with(separator) && !row.starts_with(separator);
                let padding = |c: char| c == separator || c.is_whitespace();
                let row = row.trim_matches(padding);
                row.split(separator).filter(|_| !row.is_empty()).collect()
            }
            None => row.split_whitespace().collect(),
        };
        for cell in cells {
            terms.push(term(passage, unquoted(cell))?);
        }
    }
    Ok(terms)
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
    Ok(Term { value: Integer::parse(inner.map_or(cell, |inner| inner.as_str()), line)?, line })
}

/// A cell without the spaces and the quotes around it.
pub fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let within = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    let inner = |quote| within(quote).filter(|inner: &&str| !inner.contains(quote));
    ['"', '\'', '`'].into_iter().find_map(inner).map_or(cell, str::trim)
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
