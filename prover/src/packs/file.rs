//! The envelope of a pack and its entries (format-packs §1 and §2). All in it is untrusted.

use super::columns::Columns;
use super::finding::{EXTENSION, has_extension};
use crate::task::{Question, Task};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::kernel::{Claim, Header, Setup, reader};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAGIC: &[u8] = b"\x89GCP\r\n\x1a\n";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 256 << 20;
const MAX_ENTRIES: u64 = 100_000;
const MAX_NAME_BYTES: usize = 1024;

#[derive(Clone, Default)]
pub struct Pack {
    pub entries: Vec<Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    /// The certificate's path below the output folder, with slashes.
    pub name: String,
    pub(super) content: Content,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Content {
    Whole(Vec<u8>),
    Hints(Box<Hints>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Hints {
    game: String,
    revision: u32,
    parameters: String,
    start: Option<Vec<u32>>,
    asks_value: bool,
    /// How many positions the proof had, or `None` for an unfinished search.
    pub positions: Option<u64>,
    pub columns: Columns,
}

impl Hints {
    pub fn new(task: &Task, positions: Option<u64>, columns: Columns) -> Self {
        let Setup { game, revision, parameters, start } = task.setup.clone();
        let asks_value = task.question == Question::Grundy;
        Self { game, revision, parameters, start, asks_value, positions, columns }
    }

    pub fn task(&self) -> Task {
        let setup = Setup {
            game: self.game.clone(),
            revision: self.revision,
            parameters: self.parameters.clone(),
            start: self.start.clone(),
        };
        Task { setup, question: if self.asks_value { Question::Grundy } else { Question::Winner } }
    }
}

impl Entry {
    /// A header like that of the certificate to come. It picks entries, and its value means nothing.
    pub fn header(&self) -> Option<Header> {
        match &self.content {
            Content::Whole(bytes) => reader::read_header(bytes).ok().map(|(header, _)| header),
            Content::Hints(hints) => Some(header_like(&hints.task())),
        }
    }

    pub fn is_unfinished(&self) -> bool {
        self.hints().is_some_and(|hints| hints.positions.is_none())
    }

    pub(super) fn hints(&self) -> Option<&Hints> {
        match &self.content {
            Content::Whole(_) => None,
            Content::Hints(hints) => Some(hints),
        }
    }
}

pub(super) fn header_like(task: &Task) -> Header {
    let claim = Claim::Value { line: Vec::new(), value: 0 };
    Header { setup: task.setup.clone(), claim, assumed: Vec::new(), positions: 0, replies: 0 }
}

impl Pack {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let mut file = File::open(path)?;
            let mut bytes = Vec::new();
            file.by_ref().take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
            ensure!(bytes == MAGIC, "it is no pack, or was not copied as binary");
            ensure!(file.metadata()?.len() <= MAX_BYTES as u64, too_large());
            file.take(MAX_BYTES as u64).read_to_end(&mut bytes)?;
            Self::from_bytes(&bytes)
        };
        read().with_context(|| format!("cannot read the pack {}", path.display()))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self> {
        const DAMAGED: &str = "it is damaged or cut short";
        let (content, digest) = bytes.split_last_chunk().context(DAMAGED)?;
        ensure!(blake3::hash(content) == *digest, "{DAMAGED}: its digest does not match");
        let rest = content.strip_prefix(MAGIC).context(DAMAGED)?;
        let (version, rest) = rest.split_first_chunk().context(DAMAGED)?;
        let version = u32::from_le_bytes(*version);
        ensure!(version == VERSION, "it has format {version}, and this gamecert reads {VERSION}");

        require_few(u64::from_le_bytes(*rest.first_chunk().context(DAMAGED)?))?;
        let layout = bincode::config::legacy().with_limit::<MAX_BYTES>();
        let pack = match bincode::serde::decode_from_slice(rest, layout) {
            Ok((entries, length)) if length == rest.len() => Self { entries },
            _ => bail!("its list of entries is malformed"),
        };
        pack.require_safe_names()?;
        Ok(pack)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        require_few(self.entries.len() as u64)?;
        self.require_safe_names()?;
        let entries = bincode::serde::encode_to_vec(&self.entries, bincode::config::legacy())?;
        let mut bytes = [MAGIC, &VERSION.to_le_bytes(), &entries].concat();
        bytes.extend(blake3::hash(&bytes).as_bytes());
        ensure!(bytes.len() <= MAX_BYTES, too_large());
        Ok(bytes)
    }

    /// No name may leave the output folder, or stand for anything but a certificate of its own.
    fn require_safe_names(&self) -> Result<()> {
        let is_plain = |step: &str| {
            let is_special = |c: char| c.is_control() || c == '\\' || c == ':';
            !step.is_empty() && !step.starts_with('.') && !step.contains(is_special)
        };
        let mut seen = HashSet::new();
        for Entry { name, .. } in &self.entries {
            let folded = name.to_lowercase();
            let is_safe = name.len() <= MAX_NAME_BYTES && name.split('/').all(is_plain);
            ensure!(
                is_safe && folded.ends_with(".gcert"),
                "\"{name:.80}\" is not a plain relative path that ends in .gcert"
            );
            ensure!(seen.insert(folded), "two entries are named {name}");
        }
        Ok(())
    }
}

fn require_few(entries: u64) -> Result<()> {
    ensure!(entries <= MAX_ENTRIES, "a pack holds at most {MAX_ENTRIES} files, not {entries}");
    Ok(())
}

fn too_large() -> String {
    format!("a pack takes at most {} MiB", MAX_BYTES >> 20)
}

/// Whether this is a file that is named like a pack or begins like one.
pub fn is_pack(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    let mut read = || File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    path.is_file() && (has_extension(path, EXTENSION) || read() && start == MAGIC)
}
