//! What stands around bare terms: comments, titles, a header row, prompts and labels.

use super::cells::{join_quoted_breaks, row_of, separator_of};
use super::columns::{is_header, names_a_column};
use super::lines::{Line, has_digit, opens_comment};
use super::unreadable::{Result, Unreadable, excerpt};
use super::{across, session};

/// How far down a header row is looked for.
const MAX_TITLES: usize = 50;

/// A file's lines, sorted by their part.
#[derive(Default)]
pub struct Sorted {
    /// Whole lines and the ends of lines.
    pub comments: Vec<Line>,
    /// Lines of comment, titles and labels, any of which may name the sequence.
    pub remarks: Vec<Line>,
    /// The lines above the terms that are not comments.
    pub titles: Vec<Line>,
    pub rows: Vec<Line>,
    /// Whether the rows are those of a table that runs across the page.
    pub runs_across: bool,
}

pub fn sort(lines: Vec<Line>) -> Result<Sorted> {
    let mut sorted = Sorted::default();
    let mut body = sorted.take_comments(join_quoted_breaks(lines));
    let top = &body[..body.len().min(MAX_TITLES)];
    let is_table_line = |at: &usize| !session::is_command(&top[*at].text);
    let mut places = (0..top.len()).filter(is_table_line);
    let header = places.clone().rfind(|&at| is_header(&row_of(&top[at])));
    let is_below_header =
        |&at: &usize| header.is_some_and(|row| row < at && separator_of(&top[row].text).is_some());
    let across = places.find(|&at| across::begins(&top[at..])).filter(|at| !is_below_header(at));
    sorted.runs_across = across.is_some();
    // Below a header with several names, a row may begin with a word.
    let has_columns = header.is_some_and(|at| row_of(&top[at]).filled().len() > 1);
    let rest = body.split_off(across.or(header.map(|header| header + 1)).unwrap_or(0));
    sorted.remarks.extend(body.iter().cloned());
    sorted.titles = body;
    if across.is_some() || has_columns {
        sorted.rows = rest;
    } else {
        rest.into_iter().for_each(|line| sorted.place(line));
    }
    sorted.remarks.sort_by_key(|line| line.number);
    let is_named = |last: &Line| row_of(last).cells.iter().any(|cell| names_a_column(cell));
    let has_header = across.is_some() || sorted.titles.last().is_some_and(is_named);
    require_harmless(&sorted.titles, !sorted.rows.is_empty(), has_header)?;
    Ok(sorted)
}

impl Sorted {
    /// Returns what is left of the lines.
    fn take_comments(&mut self, lines: Vec<Line>) -> Vec<Line> {
        let mut body = Vec::new();
        for mut line in lines {
            if line.is_comment() {
                self.comments.push(line.clone());
                self.remarks.push(line);
                continue;
            }
            let begins_comment = |&at: &usize| {
                let (before, after) = line.text.split_at(at);
                let is_quoted = before.matches('"').count() % 2 == 1;
                before.ends_with([' ', '\t']) && !is_quoted && opens_comment(after)
            };
            if let Some(at) = line.text.find('#').filter(begins_comment) {
                self.comments.push(line.with_text(&line.text[at..]));
                line = line.with_text(&line.text[..at]);
            }
            if !is_blank(&line.text) {
                body.push(line);
            }
        }
        body
    }

    /// Takes a line as a title, or as terms once these have begun.
    fn place(&mut self, line: Line) {
        let text = line.text.as_str();
        if let Some(last) = self.rows.last() {
            // Among bare terms, a `?` may stand for one that is unknown.
            if !(last.text.ends_with([']', '}', ')', '~', ';']) && session::is_noise(text)) {
                // Mathematica marks the later lines of a long output in a terminal.
                self.rows.push(line.with_text(text.strip_prefix("> ").unwrap_or(text)));
            }
            return;
        }
        let label =
            if session::is_command(text) { text.len() } else { session::label_length(text) };
        if begins_terms(&text[label..]) {
            self.rows.push(line.with_text(&text[label..]));
            self.remarks.push(line.with_text(&text[..label]));
        } else {
            self.titles.push(line.clone());
            self.remarks.push(line);
        }
    }
}

/// Empty cells, or a rule below a header.
fn is_blank(text: &str) -> bool {
    let blank = pattern!(r#"^([,;|"\s]*|[-=+|:\s]*[-=]{3}[-=+|:\s]*)$"#);
    !text.starts_with(|c: char| c.is_ascii_digit()) && blank.is_match(text)
}

fn begins_terms(text: &str) -> bool {
    let unopened = text.trim_start_matches([' ', '\t', ',', ';', '|', '"', '\'', '`']);
    let call = pattern!(r"^([aA]\d*[(\[]-?\d|(List|Vecsmall|(np\.)?array)\()");
    let worded = unopened.starts_with(char::is_alphabetic) || unopened.is_empty();
    !worded || call.is_match(unopened)
}

/// A title must not hide a term. One with numbers in it is believed only above a header row.
fn require_harmless(titles: &[Line], above_terms: bool, has_header: bool) -> Result<()> {
    let claim = pattern!(r"\ba\(\d+\)\s*=|\b\d+(\s*[,;]\s*|\s+)\d+(\s*[,;]\s*|\s+)\d+\b($|[^:])");
    let harmless = pattern!(r"\b[AaBb]\d{6}\b|^Out ?\[\d+\]|^Table of n, a\(n\) for .*");
    let date = pattern!(r"\b(\d\d?[./]\d\d?[./])?(19|20)\d\d(-\d\d-\d\d)?\b");
    for line in titles.iter().filter(|line| !session::is_command(&line.text)) {
        let mut text = harmless.replace_all(&line.text, "").into_owned();
        if has_header {
            text = date.replace(&text, "").into_owned();
        }
        let worded = pattern!(r"[^\s\d[:punct:]]{3}").is_match(&text);
        let is_name = pattern!(r#"^"?A\d{6}\b"#).is_match(&line.text);
        let believed = !above_terms || worded && (has_header || is_name);
        if claim.is_match(&text) || has_digit(&text) && !believed {
            let shown = excerpt(&line.text);
            let cause = format!("{shown} is not understood; if it is a remark, begin it with #");
            return Err(Unreadable::at(line.number, cause));
        }
    }
    Ok(())
}
