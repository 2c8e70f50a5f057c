//! What stands around bare terms: comments, titles, a header row, prompts and labels.

use super::lines::{Line, opens_comment};
use super::table::{cells, names_the_index, names_the_term};
use super::{Result, Unreadable, excerpt, has_digit};

/// A file's lines, sorted by their part.
#[derive(Default)]
pub struct Sorted {
    /// Comments, titles and labels, any of which may name the sequence.
    pub remarks: Vec<Line>,
    /// The lines above the terms that are not comments.
    pub titles: Vec<Line>,
    pub rows: Vec<Line>,
}

pub fn sort(lines: Vec<Line>) -> Result<Sorted> {
    let mut sorted = Sorted::default();
    for mut line in lines {
        if line.is_comment() {
            sorted.remarks.push(line);
            continue;
        }
        let begins_remark =
            |&at: &usize| line.text[..at].ends_with([' ', '\t']) && opens_comment(&line.text[at..]);
        if let Some(at) = line.text.find('#').filter(begins_remark) {
            line.text.truncate(line.text[..at].trim_end().len());
        }
        // Among bare terms, a `?` may stand for one that is unknown.
        let after_output =
            sorted.rows.last().is_some_and(|row| row.text.ends_with([']', '}', ')', '~', ';']));
        if is_blank(&line.text) || after_output && is_session_noise(&line.text) {
            continue;
        }
        if !sorted.rows.is_empty() {
            // Mathematica marks the later lines of a long output in a terminal.
            line.text = line.text.strip_prefix("> ").unwrap_or(&line.text).trim().to_owned();
            sorted.rows.push(line);
            continue;
        }
        let label = if is_command(&line.text) { line.text.len() } else { label_length(&line.text) };
        let rest = Line { number: line.number, text: line.text[label..].to_owned() };
        if begins_terms(&rest.text) {
            line.text.truncate(label);
            sorted.rows.push(rest);
        } else {
            sorted.titles.push(line.clone());
        }
        sorted.remarks.push(line);
    }
    require_harmless(&sorted.titles, !sorted.rows.is_empty())?;
    Ok(sorted)
}

/// Empty cells, or a rule below a header.
fn is_blank(text: &str) -> bool {
    let blank = pattern!(r#"^([,;|"\s]*|[-=+|:\s]*[-=]{3}[-=+|:\s]*)$"#);
    !text.starts_with(|c: char| c.is_ascii_digit()) && blank.is_match(text)
}

/// An idle prompt, or what PARI and Maple say of time and memory.
fn is_session_noise(text: &str) -> bool {
    pattern!(r"^(memory|bytes) used=[\w.]+, alloc=[\w.]+, time=[\d.]+$").is_match(text)
        || pattern!(r"^(>>>|>|\?|gp ?>|In ?\[\d+\]:=?|(cpu )?time = [\d, a-z=]+ ms\.)$")
            .is_match(text)
}

/// What was typed at a prompt. The terms are in the output below it.
fn is_command(text: &str) -> bool {
    let prompt = pattern!(r"^(>>>|\?|gp ?>|\(\d+:\d+\) gp >|In ?\[\d+\]:=?|sage:)\s");
    prompt.is_match(text)
        || is_session_noise(text)
        || pattern!(r"^[>$]\s+[A-Za-z_./]").is_match(text)
}

/// The length of `Out[2]=`, `%1 =`, `terms :=`, `A361457:` or the like.
fn label_length(text: &str) -> usize {
    let output = pattern!(r"^(Out ?\[\d+\](//\w+)?\s*[=:]|%\d+\s*=)\s*");
    let name = pattern!(r"^[A-Za-z_]([A-Za-z_ -]|A\d{6}|\d{6}\b|\(n\))*(:=|=|:)\s*");
    let number = pattern!(r#"^"?(A\d{6}|DATA|Data|a\(n\))"?[\s,;]+("?-?\d+"?[\s,;])"#);
    let bare = number.captures(text).and_then(|found| found.get(2)).map(|terms| terms.start());
    // `Exported: 2024-01-05` and `Terms: 30` are titles.
    let listed =
        |end: &usize| pattern!(r"^([\[{(A-Za-z]|-?\d+[,; ]\s*-?\d)").is_match(&text[*end..]);
    let named = name.find(text).map(|label| label.end()).filter(listed);
    output.find(text).map(|label| label.end()).or(named).or(bare).unwrap_or(0)
}

fn begins_terms(text: &str) -> bool {
    let unopened = text.trim_start_matches([' ', '\t', ',', ';', '|', '"', '\'', '`']);
    let call = pattern!(r"^([aA]\d*[(\[]-?\d|(List|Vecsmall|(np\.)?array)\()");
    let across = matches!(cells(text)[..], [name, n, ..] if names_the_index(name)
        && n.parse::<i64>().is_ok());
    let worded = unopened.starts_with(char::is_alphabetic) || unopened.is_empty();
    !worded || call.is_match(unopened) || across
}

/// A title must not hide a term. One with numbers in it is believed only above a header row.
fn require_harmless(titles: &[Line], above_terms: bool) -> Result<()> {
    let names_a_column = |cell: &&str| names_the_index(cell) || names_the_term(cell);
    let is_header = |line: &Line| cells(&line.text).iter().any(names_a_column);
    let has_header = titles.last().is_some_and(is_header);
    let claim = pattern!(r"\ba\(\d+\)\s*=|\b\d+(\s*[,;]\s*|\s+)\d+(\s*[,;]\s*|\s+)\d+\b($|[^:])");
    let harmless = pattern!(r"\b[AaBb]\d{6}\b|^Out ?\[\d+\]|^Table of n, a\(n\) for .*");
    for line in titles.iter().filter(|line| !is_command(&line.text)) {
        let text = harmless.replace_all(&line.text, "");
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
