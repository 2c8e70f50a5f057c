//! The numbered lines of a text, without their comments, and the cells of a line.

use anyhow::{Context, Result, bail, ensure};

pub struct Line<'a> {
    pub number: usize,
    /// With its comment. It is empty only if the line is blank.
    pub whole: &'a str,
    /// Up to the first word that begins with `#` or `%`.
    pub text: &'a str,
    /// Up to the first `#` or `%` that is a word by itself, so that `#chess` stays.
    pub literal: &'a str,
}

impl<'a> Line<'a> {
    /// Names this line in an error.
    pub fn blame<T>(&self, outcome: Result<T>) -> Result<T> {
        outcome.with_context(|| format!("line {}", self.number))
    }

    pub fn words(&self) -> Vec<&'a str> {
        words(self.text)
    }
}

/// What spaces, commas and semicolons part, with no regard for quotes or brackets.
pub fn words(text: &str) -> Vec<&str> {
    text.split(|c| is_separator(c) || c == '"').filter(|word| !word.is_empty()).collect()
}

/// Every line, the blank ones too.
pub fn all(text: &str) -> Result<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    for (number, whole) in (1..).zip(text.lines()) {
        let is_mark = |c| c == '#' || c == '%';
        let starts_word =
            |at: usize| whole[..at].chars().next_back().is_none_or(char::is_whitespace);
        let is_alone = |at: &usize| {
            whole[*at..].trim_start_matches(is_mark).chars().next().is_none_or(char::is_whitespace)
        };
        let marks = unquoted(whole).filter(|&(at, c)| is_mark(c) && starts_word(at));
        let marks: Vec<_> = marks.map(|(at, _)| at).collect();
        let (text, comment) = whole.split_at(marks.first().copied().unwrap_or(whole.len()));
        let literal = &whole[..marks.into_iter().find(is_alone).unwrap_or(whole.len())];
        // Excel takes a first line such as `sep=;` to name the separator.
        let is_hint = number == 1 && text.trim().len() == 5 && text.starts_with("sep=");
        let text = if is_hint { "" } else { text };
        let line = Line { number, whole: whole.trim(), text, literal };
        line.blame(refuse_failed_cell(comment))?;
        lines.push(line);
    }
    Ok(lines)
}

/// The lines that hold a word.
pub fn filled<'a>(lines: &'a [Line<'a>]) -> Vec<&'a Line<'a>> {
    lines.iter().filter(|line| !line.words().is_empty()).collect()
}

/// A spreadsheet's `#N/A`, `#REF!` or `####` stands for a lost value, yet looks like a comment.
pub fn refuse_failed_cell(text: &str) -> Result<()> {
    let (cell, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    let Some(code) = cell.strip_prefix('#') else { return Ok(()) };
    let is_error = code.ends_with(['!', '?']) && code.len() > 3 && code == code.to_uppercase();
    let is_narrow =
        cell.len() > 2 && code.bytes().all(|b| b == b'#') && rest.starts_with(DELIMITERS);
    let has_failed = is_error || is_narrow || ["N/A", "NV", "N/D"].contains(&code);
    ensure!(!has_failed, "{cell:.40} is a spreadsheet's error in place of a value");
    Ok(())
}

pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

/// The characters outside quotes. A quote opens only at the start of a word, so `a'` is a name.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut resume = 0;
    text.char_indices().filter(move |&(at, c)| {
        let may_open = |before: char| is_separator(before) || "([{:\"".contains(before);
        if at >= resume
            && matches!(c, '"' | '\'')
            && text[..at].chars().next_back().is_none_or(may_open)
            && let Some(length) = text[at + 1..].find(c)
        {
            resume = at + length + 2;
        }
        at >= resume
    })
}

/// The trimmed pieces between separators that stand outside quotes and brackets.
pub fn split(text: &str, separates: impl Fn(char) -> bool) -> Result<Vec<&str>> {
    let mut cells = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    for (at, c) in unquoted(text) {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => bail!("a {c} closes no bracket"),
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 && separates(c) => {
                cells.push(text[start..at].trim());
                start = at + c.len_utf8();
            }
            _ => {}
        }
    }
    ensure!(depth == 0, "a bracket is not closed");
    cells.push(text[start..].trim());
    Ok(cells)
}

/// The pieces that spaces, commas and semicolons part. `"New York"` and `(0, 1)` are one each.
pub fn cells(text: &str) -> Result<Vec<&str>> {
    Ok(split(text, is_separator)?.into_iter().filter(|cell| !unquote(cell).is_empty()).collect())
}

/// The first of tab, semicolon and comma that parts two values in `text`.
pub fn delimiter(text: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| {
        let cells = split(text, |c| c == delimiter).unwrap_or_default();
        cells.iter().filter(|cell| !cell.is_empty()).count() > 1
    })
}

/// The columns that `delimiter` parts, the empty ones too. Without one, the [`cells`].
pub fn columns(text: &str, delimiter: Option<char>) -> Result<Vec<&str>> {
    delimiter.map_or_else(|| cells(text), |delimiter| split(text, |c| c == delimiter))
}

pub fn unquote(cell: &str) -> &str {
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(cell).trim()
}
