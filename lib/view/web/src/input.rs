//! The files that a visitor gave, and those in their archives.

use anyhow::{Result, anyhow, ensure};
use gamecert_check::kernel::Digest;
use gamecert_check::kernel::reader::MAGIC;
use std::io::Read;
use std::ops::Range;
use std::path::{Component, PathBuf};
use wasm_bindgen::prelude::*;

/// For all files together. WebAssembly has 4 GiB, and checking takes the most of it.
pub const MAX_HELD_BYTES: u64 = 1 << 30;
const MAX_MEMBERS: usize = 100_000;

#[wasm_bindgen]
extern "C" {
    pub type GivenFile;

    #[wasm_bindgen(method, getter)]
    fn path(this: &GivenFile) -> String;
    #[wasm_bindgen(method, getter, js_name = isLoose)]
    fn is_loose(this: &GivenFile) -> bool;
    #[wasm_bindgen(method, getter)]
    fn size(this: &GivenFile) -> f64;
    #[wasm_bindgen(method, catch)]
    fn read(this: &GivenFile, start: f64, end: f64) -> Result<Vec<u8>, JsValue>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Certificate,
    Archive,
    Zip,
    Pack,
    Rules,
    Claims,
    Other,
}

pub struct Input {
    pub path: PathBuf,
    pub size: u64,
    /// Whether it was chosen by itself, and not found in a folder or an archive.
    is_loose: bool,
    content: Content,
}

enum Content {
    Given(GivenFile),
    Unpacked(Vec<u8>),
}

impl Input {
    pub fn new(file: GivenFile) -> Self {
        Self {
            path: file.path().into(),
            size: file.size() as u64,
            is_loose: file.is_loose(),
            content: Content::Given(file),
        }
    }

    /// As on the command line, a file that is named counts whatever it is called, and in a folder
    /// only those count that are called so and not hidden.
    pub fn kind(&self) -> Kind {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_hidden =
            |part| matches!(part, Component::Normal(it) if it.as_encoded_bytes()[0] == b'.');
        let digits = name.strip_prefix('b').and_then(|name| name.strip_suffix(".txt"));
        let is_b_file = digits.is_some_and(|digits| digits.parse::<u32>().is_ok());
        let head = || self.read(0..512).unwrap_or_default();
        match name.rsplit('.').next().unwrap_or_default() {
            _ if !self.is_loose && self.path.components().skip(1).any(is_hidden) => Kind::Other,
            "gcert" => Kind::Certificate,
            "gpack" => Kind::Pack,
            "py" if self.is_loose || name == "rules.py" => Kind::Rules,
            _ if !self.is_loose => {
                if is_b_file {
                    Kind::Claims
                } else {
                    Kind::Other
                }
            }
            "tar" | "tgz" => Kind::Archive,
            "gz" if name.contains(".tar") => Kind::Archive,
            "zip" => Kind::Zip,
            _ if head().starts_with(&MAGIC[..4]) => Kind::Certificate,
            _ => Kind::Claims,
        }
    }

    /// As much of the range as the file has.
    pub fn read(&self, range: Range<u64>) -> Result<Vec<u8>> {
        let start = range.start.min(self.size);
        let end = range.end.min(self.size);
        match &self.content {
            Content::Unpacked(bytes) => Ok(bytes[start as usize..end as usize].to_vec()),
            Content::Given(file) => (file.read(start as f64, end as f64))
                .map_err(|why| anyhow!("cannot read: {}", why.as_string().unwrap_or_default())),
        }
    }

    /// The last bytes, by which a certificate is cited.
    pub fn digest(&self) -> Option<Digest> {
        let start = self.size.checked_sub(size_of::<Digest>() as u64)?;
        self.read(start..self.size).ok()?.try_into().ok()
    }

    /// The whole content, which it takes from `room`.
    pub fn into_bytes(self, room: &mut u64) -> Result<Vec<u8>> {
        take(room, self.size)?;
        match self.content {
            Content::Unpacked(bytes) => Ok(bytes),
            Content::Given(_) => self.read(0..self.size),
        }
    }

    /// The files of a `.tar.gz`, or of the `.tar` that some browsers make of it.
    pub fn unpack(self, mut room: u64) -> Result<Vec<Input>> {
        let packed = self.into_bytes(&mut room)?;
        let source: Box<dyn Read> = match packed.starts_with(b"\x1f\x8b") {
            true => Box::new(flate2::read::MultiGzDecoder::new(&packed[..])),
            false => Box::new(&packed[..]),
        };
        let mut archive = tar::Archive::new(source.take(MAX_HELD_BYTES));
        let mut members = Vec::new();
        for entry in archive.entries()? {
            let mut entry = entry?;
            take(&mut room, entry.size())?;
            ensure!(members.len() < MAX_MEMBERS, "it has over {MAX_MEMBERS} files");
            if entry.header().entry_type().is_file() {
                let mut bytes = Vec::new();
                entry.read_to_end(&mut bytes)?;
                ensure!(bytes.len() as u64 == entry.size(), "it is cut short");
                members.push(Input {
                    path: String::from_utf8_lossy(&entry.path_bytes()).into_owned().into(),
                    size: entry.size(),
                    is_loose: false,
                    content: Content::Unpacked(bytes),
                });
            }
        }
        // The checksum of gzip comes last.
        std::io::copy(&mut archive.into_inner(), &mut std::io::sink())?;
        Ok(members)
    }
}

fn take(room: &mut u64, bytes: u64) -> Result<()> {
    let limit = MAX_HELD_BYTES >> 30;
    ensure!(bytes <= *room, "too large for a browser, which holds {limit} GiB of files in all");
    *room -= bytes;
    Ok(())
}
