//! Listing and reading certificate files.

use crate::verdict::kernel::reader::{self, MAGIC, MAX_SECTIONS_BYTES};
use crate::verdict::kernel::{Digest, Failure, Header, Limits, Result};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// The folder beside a certificate in which its parts are looked for: `k048.parts`.
pub fn parts_folder(certificate: &Path) -> PathBuf {
    certificate.with_extension("parts")
}

/// Lists files in a stable order, each once however it is reached.
#[derive(Default)]
pub(super) struct Finder {
    seen: HashSet<PathBuf>,
    /// The files, and with an error the places that could not be listed.
    pub found: Vec<(PathBuf, Option<Failure>)>,
}

impl Finder {
    /// Adds a file of any name, or every `.gcert` below a folder except hidden ones.
    pub fn add(&mut self, path: &Path) {
        let mut pending = vec![path.to_owned()];
        while let Some(path) = pending.pop() {
            if !self.seen.insert(fs::canonicalize(&path).unwrap_or_else(|_| path.clone())) {
                continue;
            }
            if path == Path::new("-") || !path.is_dir() {
                self.found.push((path, None));
            } else if let Err(error) = self.list(&path, &mut pending) {
                self.found.push((path, Some(error.into())));
            }
        }
    }

    fn list(&mut self, folder: &Path, pending: &mut Vec<PathBuf>) -> io::Result<()> {
        let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        entries.sort_by_key(fs::DirEntry::file_name);
        for path in entries.iter().rev().map(fs::DirEntry::path) {
            let named = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("gcert"));
            if path.is_dir() || named && (path.is_file() || !path.exists()) {
                pending.push(path);
            } else if named {
                // Opening a pipe that nobody writes to would wait for ever.
                self.found.push((path, Some(Failure::unjudged("not a regular file"))));
            }
        }
        Ok(())
    }
}

/// Reads a file, or standard input for `-`. It stops early if that is no certificate or too large.
pub fn read(path: &Path, limits: &Limits) -> Result<Vec<u8>> {
    if path == Path::new("-") {
        return read_from(io::stdin().lock(), 0, limits);
    }
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_from(file, length, limits)
}

fn read_from(mut source: impl Read, expected: u64, limits: &Limits) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.by_ref().take(64).read_to_end(&mut bytes)?;
    if bytes.starts_with(MAGIC) {
        limits.allow_memory(expected)?;
        bytes.try_reserve_exact(expected as usize)?;
        source.take(limits.max_memory).read_to_end(&mut bytes)?;
        limits.allow_memory(bytes.len() as u64)?;
    }
    Ok(bytes)
}

/// What a file says of itself, unverified. It picks files to check and is no evidence.
pub fn peek(path: &Path) -> Result<Header> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    // Most headers are short, and the bodies behind them long.
    loop {
        let wanted = 4096 + 7 * bytes.len();
        let is_all = file.by_ref().take(wanted as u64).read_to_end(&mut bytes)? < wanted;
        reader::require_magic(&bytes)?;
        let header = reader::read_header(&bytes).map(|(header, _)| header);
        if header.is_ok() || is_all || bytes.len() > 2 * MAX_SECTIONS_BYTES {
            return header;
        }
    }
}

/// The last bytes of a file, by which others cite it. They are not tested.
pub fn digest(path: &Path) -> io::Result<Digest> {
    let mut file = File::open(path)?;
    let mut digest = Digest::default();
    file.seek(SeekFrom::End(-(digest.len() as i64)))?;
    file.read_exact(&mut digest)?;
    Ok(digest)
}
