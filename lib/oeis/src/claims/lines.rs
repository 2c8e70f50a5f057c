//! From bytes to numbered lines: gzip, encodings and line ends.

use super::{Result, Unreadable, dump};
use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

/// Text that is held, which leaves out other sequences' lines in the `stripped` dump.
const MAX_HELD: usize = 16 << 20;
const MAX_STREAMED: usize = 1 << 30;

/// A line that is not blank, trimmed.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn is_comment(&self) -> bool {
        opens_comment(self.text.trim_start_matches('"'))
    }
}

pub fn opens_comment(text: &str) -> bool {
    // A spreadsheet writes these in place of a term.
    let failed_cell = pattern!(r"^#(N/A|[A-Z][A-Z/0]+[!?]|##+\t\d)");
    text.starts_with('#') && !failed_cell.is_match(text)
}

pub fn read(source: impl Read) -> Result<Vec<Line>> {
    let mut text = BufReader::new(decoded(unzipped(source)?)?);
    let (mut lines, mut raw) = (Vec::new(), Vec::new());
    let (mut number, mut held, mut streamed, mut foreign_records) = (0, 0, 0, 0);
    while next_line(&mut text, &mut raw)? {
        streamed += raw.len() + 1;
        if streamed > MAX_STREAMED {
            return Err(too_large());
        }
        if dump::is_foreign_record(&raw) {
            foreign_records += 1;
            // A few are kept, to say what a dump without the wanted sequence holds.
            if foreign_records > 4 {
                number += 1;
                continue;
            }
        }
        held += raw.len() + 1;
        if held > MAX_HELD {
            return Err(too_large());
        }
        let legacy = |_| WINDOWS_1252.decode_without_bom_handling(&raw).0;
        let line = str::from_utf8(&raw).map_or_else(legacy, Cow::from);
        for line in line.split(['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']) {
            number += 1;
            let text = tidied(line);
            if text.contains('\0') {
                return Err(Unreadable::at(number, "this is binary data, not text"));
            } else if !text.is_empty() && !is_code_fence(&text) {
                lines.push(Line { number, text });
            }
        }
    }
    Ok(lines)
}

fn is_code_fence(text: &str) -> bool {
    text.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic))
}

fn too_large() -> Unreadable {
    Unreadable::whole("the file is past the limit of 16 MiB of text (1 GiB for the stripped dump)")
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

/// Reads up to LF, CR or CR LF. Returns false at the end of the text.
fn next_line(text: &mut impl BufRead, line: &mut Vec<u8>) -> Result<bool> {
    line.clear();
    loop {
        let buffer = text.fill_buf()?;
        if buffer.is_empty() {
            return Ok(!line.is_empty());
        }
        let end = memchr::memchr2(b'\n', b'\r', buffer);
        let length = end.unwrap_or(buffer.len());
        let ends_in_cr = buffer.get(length) == Some(&b'\r');
        line.extend_from_slice(&buffer[..length]);
        text.consume(length + usize::from(end.is_some()));
        if ends_in_cr && text.fill_buf()?.starts_with(b"\n") {
            text.consume(1);
        }
        if line.len() > MAX_HELD {
            return Err(too_large());
        } else if end.is_some() {
            return Ok(true);
        }
    }
}

/// The first bytes of a stream, and the whole stream.
fn sniffed<'a>(mut source: impl Read + 'a) -> io::Result<(Vec<u8>, Box<dyn Read + 'a>)> {
    let mut start = Vec::new();
    source.by_ref().take(32).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(source))))
}

fn unzipped<'a>(source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let (start, all) = sniffed(source)?;
    let gzipped = start.starts_with(b"\x1f\x8b");
    Ok(if gzipped { Box::new(flate2::read::MultiGzDecoder::new(all)) } else { all })
}

/// Turns UTF-16 and UTF-32 into UTF-8. Without a byte order mark, their zero bytes show them.
fn decoded<'a>(source: impl Read + 'a) -> Result<Box<dyn Read + 'a>> {
    let (start, all) = sniffed(source)?;
    if let Some(kind) = foreign_kind(&start) {
        return Err(Unreadable::whole(format!("this is {kind}")));
    }
    let encoding = match start[..] {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => return utf32(all, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => return utf32(all, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => UTF_16BE,
        _ => return Ok(all),
    };
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.encoding(Some(encoding)).build(all)))
}

fn utf32<'a>(source: impl Read, unit: fn([u8; 4]) -> u32) -> Result<Box<dyn Read + 'a>> {
    let mut bytes = Vec::new();
    if source.take(MAX_HELD as u64 + 1).read_to_end(&mut bytes)? > MAX_HELD {
        return Err(too_large());
    }
    let character = |bytes: &[u8]| char::from_u32(unit(bytes.try_into().ok()?));
    let text: Option<String> = bytes.chunks(4).map(character).collect();
    let text = text.ok_or_else(|| Unreadable::whole("this is binary data, not text"))?;
    Ok(Box::new(Cursor::new(text)))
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
