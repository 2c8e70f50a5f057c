//! A user's text file, however it was saved.

use anyhow::{Context, Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAX_BYTES: u64 = 4 << 20;
const INVISIBLE: [char; 6] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{ad}'];

/// Reads UTF-8, UTF-16 with its byte order mark, or a Windows code page, as a browser does.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// The text of a file of at most 4 MiB, with lines that end in LF.
pub fn read(path: &Path) -> Result<String> {
    let name = path.display().to_string();
    read_from(File::open(path).with_context(|| format!("cannot read {name}"))?, &name)
}

/// As [`read`], from a stream that errors call `name`.
pub fn read_from(source: impl Read, name: &str) -> Result<String> {
    let mut bytes = Vec::new();
    let read = source.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{name} is larger than 4 MiB");
    let text = decode(&bytes);
    ensure!(!text.contains('\0'), "{name} is binary data, not text: save it as text in UTF-8");
    // DOS ends a file with Ctrl-Z. Joining files and pasting leave invisible marks inside.
    let text = text.trim_end_matches('\u{1a}').replace(INVISIBLE, "");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
