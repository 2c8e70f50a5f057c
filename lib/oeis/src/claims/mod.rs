//! Claimed terms, in the forms that people have them.
//!
//! Every line is either understood or refused. Only the prose of an entry, comments, and titles
//! above the terms are passed over.

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:literal) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("a valid pattern"));
        &*PATTERN
    }};
}

mod dump;
mod integer;
mod internal;
mod json;
mod lines;
mod list;
mod naming;
mod passage;
mod plain;
mod preamble;
mod table;
mod web_page;

pub use integer::Integer;
pub use naming::{Wanted, known_sequence};

use gamecert_check::sequences::Sequence;
use std::io::Read;

/// At least one term, with consecutive indices.
#[derive(Debug)]
pub struct Claims {
    pub sequence: &'static Sequence,
    /// What the file was read as, such as `b-file`.
    pub form: &'static str,
    pub first_index: i64,
    pub terms: Vec<Term>,
    /// What was passed over, other than comments and the prose of an entry.
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub struct Term {
    pub value: Integer,
    pub line: usize,
}

impl Claims {
    pub fn indexed(&self) -> impl Iterator<Item = (i64, &Term)> {
        (self.first_index..).zip(&self.terms)
    }

    pub fn last_index(&self) -> i64 {
        self.first_index + self.terms.len() as i64 - 1
    }
}

/// Why the claims cannot be read in exactly one way.
#[derive(Debug)]
pub struct Unreadable {
    pub line: Option<usize>,
    pub cause: String,
}

impl Unreadable {
    fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    fn whole(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }
}

impl From<std::io::Error> for Unreadable {
    fn from(error: std::io::Error) -> Self {
        Self::whole(format!("cannot read: {error}"))
    }
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Unreadable {}

type Result<T> = std::result::Result<T, Unreadable>;

/// Reads a file, or standard input for `-`.
pub fn read_path(path: &std::path::Path, sequence: Option<&'static Sequence>) -> Result<Claims> {
    let wanted = Wanted { sequence, file_name: path.file_name().and_then(|name| name.to_str()) };
    if path.as_os_str() == "-" {
        return read(std::io::stdin().lock(), wanted);
    }
    read(std::fs::File::open(path)?, wanted)
}

pub fn read(source: impl Read, wanted: Wanted) -> Result<Claims> {
    let lines = lines::read(source)?;
    let claims = if let Some(tag) = lines.first().filter(|line| is_html(&line.text)) {
        let cause = "this is an HTML page, not terms; save the entry as text, JSON or a b-file";
        return Err(Unreadable::at(tag.number, cause));
    } else if json::is_json(&lines) {
        json::read(&lines, wanted)?
    } else if dump::is_dump(&lines) {
        dump::read(&lines, wanted)?
    } else if internal::is_internal(&lines) {
        internal::read(&lines, wanted)?
    } else if web_page::is_page(&lines) {
        web_page::read(&lines, wanted)?
    } else {
        plain::read(lines, wanted)?
    };
    if claims.terms.is_empty() {
        return Err(Unreadable::whole("no terms were found"));
    }
    Ok(claims)
}

fn is_html(first_line: &str) -> bool {
    pattern!(r"^<[!?A-Za-z]").is_match(first_line)
}

/// A piece of the file, short enough for a message.
fn excerpt(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    let cut = if shown.len() < text.len() { "..." } else { "" };
    format!("`{shown}{cut}`")
}

fn has_digit(text: &str) -> bool {
    text.chars().any(char::is_numeric)
}
