//! From bytes to numbered lines.

use super::unreadable::{Result, Unreadable};
use std::io::{BufRead, BufReader, Cursor, Read};

/// Bytes that are held, which leaves out other sequences' lines in the `stripped` dump.
const MAX_HELD: usize = 16 << 20;
const MAX_STREAMED: usize = 1 << 30;
/// To say what a dump without the wanted sequence holds.
const FOREIGN_RECORDS_KEPT: usize = 4;

/// A line that is not blank, trimmed.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// The tabs that were trimmed from its start, which in a table stand for empty cells.
    pub tabs: usize,
}

impl Line {
    pub fn is_comment(&self) -> bool {
        opens_comment(self.text.trim_start_matches('"'))
    }

    pub fn with_text(&self, text: &str) -> Self {
        Self { text: text.trim().to_owned(), ..*self }
    }
}

pub fn opens_comment(text: &str) -> bool {
    // A spreadsheet writes these in place of a term.
    let failed_cell = pattern!(r"^#(N/A|[A-Z][A-Z/0]+[!?]|##+\t\d)");
    text.starts_with('#') && !failed_cell.is_match(text)
}

pub fn has_digit(text: &str) -> bool {
    text.chars().any(char::is_numeric)
}

pub fn read(source: impl Read, is_foreign: impl Fn(&[u8]) -> bool) -> Result<Vec<Line>> {
    let bytes = held_bytes(unzipped(source)?, is_foreign)?;
    if let Some(kind) = foreign_kind(&bytes) {
        return Err(Unreadable::whole(format!("this is {kind}")));
    }
    let text = gamecert_input::text::decode(&bytes).replace("\r\n", "\n");
    let ends = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split(ends)) {
        let text = tidied(line);
        if text.contains('\0') {
            let cause = "this is binary data, not text; save it as text in UTF-8";
            return Err(Unreadable::at(number, cause));
        } else if !text.is_empty() && !is_code_fence(&text) {
            let tabs = line.len() - line.trim_start_matches('\t').len();
            lines.push(Line { number, text, tabs });
        }
    }
    Ok(lines)
}

/// The whole stream, with an empty line in place of each foreign record.
fn held_bytes(source: impl Read, is_foreign: impl Fn(&[u8]) -> bool) -> Result<Vec<u8>> {
    let mut source = BufReader::new(source);
    let mut held = Vec::new();
    let mut streamed = 0;
    let mut foreign_records = 0;
    loop {
        let start = held.len();
        let length = source.by_ref().take(MAX_HELD as u64 + 1).read_until(b'\n', &mut held)?;
        streamed += length;
        if length == 0 {
            return Ok(held);
        } else if held.len() > MAX_HELD || streamed > MAX_STREAMED {
            let cause = "the file is past the limit of 16 MiB (1 GiB for the stripped dump)";
            return Err(Unreadable::whole(cause));
        } else if is_foreign(&held[start..]) {
            foreign_records += 1;
            if foreign_records > FOREIGN_RECORDS_KEPT {
                held.truncate(start);
                held.push(b'\n');
            }
        }
    }
}

fn is_code_fence(text: &str) -> bool {
    text.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic))
}

/// Drops what is invisible, terminal colours too, and spells signs and digits in ASCII.
fn tidied(line: &str) -> String {
    let plain = |c| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        '\u{202a}' | '\u{202c}' => None,
        '\u{2212}' | '\u{2010}'..='\u{2014}' => Some('-'),
        '\u{201c}' | '\u{201d}' => Some('"'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\t' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    let mut line: String = line.chars().filter_map(plain).collect();
    if line.contains('\u{1b}') {
        line = pattern!(r"\x1b\[[\d;]*[mK]").replace_all(&line, "").into_owned();
    }
    line.trim_end_matches('\u{1a}').trim().replace('\u{2026}', "...")
}

fn unzipped<'a>(mut source: impl Read + 'a) -> Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let is_gzipped = start == b"\x1f\x8b";
    let all = Cursor::new(start).chain(source);
    Ok(if is_gzipped { Box::new(flate2::read::MultiGzDecoder::new(all)) } else { Box::new(all) })
}

fn foreign_kind(start: &[u8]) -> Option<&'static str> {
    const WORKBOOK: &str = "a workbook or a zip archive, not text; export it as CSV, or unpack it";
    const PACKED: &str = "compressed, and not with gzip; unpack it first";
    let kinds: [(&[u8], _); 9] = [
        (b"PK\x03\x04", WORKBOOK),
        (b"\xd0\xcf\x11\xe0", WORKBOOK),
        (b"\xfd7zXZ", PACKED),
        (b"BZh", PACKED),
        (b"\x28\xb5\x2f\xfd", PACKED),
        (b"%PDF", "a PDF file, not text"),
        (b"{\\rtf", "rich text; save it as plain text"),
        (b"\x89GCT", "a certificate, not terms; give its folder to --certificates"),
        (b"version https://git-lfs", "a Git LFS pointer; fetch the file with `git lfs pull`"),
    ];
    kinds.into_iter().find(|(magic, _)| start.starts_with(magic)).map(|(_, kind)| kind)
}
