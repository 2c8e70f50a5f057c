//! A user's text file, however it was saved.

use anyhow::{Context, Result, ensure};
use std::io::Read;
use std::path::Path;

const MAX_BYTES: u64 = 4 << 20;

/// Reads UTF-8 or UTF-16. Lines then end in LF.
pub fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path);
    let read = file.and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{} is larger than 4 MiB", path.display());
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        // Bytes that are no UTF-8 stay apart as Latin-1, so that two names never become one.
        _ => String::from_utf8(bytes.clone())
            .unwrap_or_else(|_| bytes.iter().copied().map(char::from).collect()),
    };
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The words of a line that has any, without its comment.
pub struct Line<'a> {
    pub number: usize,
    pub words: Vec<&'a str>,
    pub has_separator: bool,
}

impl Line<'_> {
    /// Names this line in an error.
    pub fn blame<T>(&self, outcome: Result<T>) -> Result<T> {
        outcome.with_context(|| format!("line {}", self.number))
    }
}

/// Spaces, commas and semicolons part words, and quotes are dropped. A word that begins with `#` or
/// `%` starts a comment.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let starts_word =
            |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
        let comment = line.match_indices(['#', '%']).map(|(at, _)| at).find(starts_word);
        let content = &line[..comment.unwrap_or(line.len())];
        let words = content.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        if !words.is_empty() {
            lines.push(Line { number, words, has_separator: content.contains([',', ';']) });
        }
    }
    lines
}
