//! The numbered lines of a text, split into words.

use anyhow::{Context, Result};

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
