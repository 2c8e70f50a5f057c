//! The envelope of a pack and its entries (format-packs §1 and §2). All in it is untrusted.

use super::columns::Columns;
use super::finding::{EXTENSION, has_extension};
use crate::task::{Question, Task};
use anyhow::{Context, Result, ensure};
use bincode::serde::{decode_from_slice, encode_to_vec};
use gamecert_check::kernel::{Header, Setup, Start, reader};
use gamecert_rules::Kind;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAGIC: &[u8] = b"\x89GCP\r\n\x1a\n";
/// Version 1 has no listed questions and no costs, and is written where it will do.
const VERSION: u32 = 2;
const KINDS: [Kind; 6] =
    [Kind::Wins, Kind::Grundy, Kind::Misere, Kind::Outcome, Kind::Score, Kind::CanForce];
const MAX_BYTES: usize = 256 << 20;
const MAX_ENTRIES: u64 = 100_000;
const MAX_NAME_BYTES: usize = 1024;

#[derive(Clone, Default)]
pub struct Pack {
    pub entries: Vec<Entry>,
}

#[derive(Clone)]
pub struct Entry {
    /// The certificate's path below the output folder, with slashes.
    pub name: String,
    pub(super) content: Content,
}

#[derive(Clone)]
pub(super) enum Content {
    Whole(Vec<u8>),
    Hints(Box<Packed>),
}

#[derive(Clone)]
pub(super) struct Packed {
    pub task: Task,
    /// How many positions the proof had, or `None` for an unfinished search.
    pub positions: Option<u64>,
    /// The seconds of one core that the proof took, or 0 if that is not known.
    pub cost: u64,
    /// The values of components of a removal game.
    pub columns: Columns,
    /// Entries of any other search's table, deflated.
    pub entries: Vec<u8>,
}

/// An entry's tag and fields.
#[derive(Serialize, Deserialize)]
enum Stored {
    Whole(Vec<u8>),
    Start(Fields),
    Listed(Fields, Vec<(u8, Vec<Start>)>, Vec<u8>),
}

/// The setup, whether the Grundy value is asked for, the positions and the columns.
type Fields = (String, u32, String, Option<Vec<u32>>, bool, Option<u64>, Columns);

impl Entry {
    /// A header like that of the certificate to come. It picks entries, and its value means nothing.
    pub fn header(&self) -> Option<Header> {
        match &self.content {
            Content::Whole(bytes) => reader::read_header(bytes).ok().map(|(header, _)| header),
            Content::Hints(packed) => Some(packed.task.likely_header()),
        }
    }

    pub fn is_unfinished(&self) -> bool {
        self.hints().is_some_and(|packed| packed.positions.is_none())
    }

    fn cost(&self) -> u64 {
        self.hints().map_or(0, |packed| packed.cost)
    }

    pub(super) fn hints(&self) -> Option<&Packed> {
        match &self.content {
            Content::Whole(_) => None,
            Content::Hints(packed) => Some(packed),
        }
    }

    fn stored(self) -> (String, Stored) {
        let Packed { task: Task { setup, question }, positions, columns, entries, .. } =
            match self.content {
                Content::Whole(bytes) => return (self.name, Stored::Whole(bytes)),
                Content::Hints(packed) => *packed,
            };
        let Setup { game, revision, parameters, start } = setup;
        let fields =
            (game, revision, parameters, start, question == Question::Grundy, positions, columns);
        let Question::Listed(asks) = question else { return (self.name, Stored::Start(fields)) };
        let number = |kind| KINDS.iter().take_while(|&&other| other != kind).count() as u8;
        let asks = asks.into_iter().map(|(kind, starts)| (number(kind), starts)).collect();
        (self.name, Stored::Listed(fields, asks, entries))
    }

    fn from_stored((name, stored): (String, Stored), cost: u64) -> Option<Self> {
        let (fields, listed, entries) = match stored {
            Stored::Whole(bytes) => return Some(Self { name, content: Content::Whole(bytes) }),
            Stored::Start(fields) => (fields, None, Vec::new()),
            Stored::Listed(fields, asks, entries) => {
                let ask = |(number, starts)| Some((*KINDS.get(usize::from(number))?, starts));
                (fields, Some(asks.into_iter().map(ask).collect::<Option<_>>()?), entries)
            }
        };
        let (game, revision, parameters, start, asks_value, positions, columns) = fields;
        let of_start = if asks_value { Question::Grundy } else { Question::Winner };
        let question = listed.map_or(of_start, Question::Listed);
        let task = Task { setup: Setup { game, revision, parameters, start }, question };
        Some(Self {
            name,
            content: Content::Hints(Packed { task, positions, cost, columns, entries }.into()),
        })
    }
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
        ensure!(
            (1..=VERSION).contains(&version),
            "it has format {version}, which needs a newer gamecert"
        );

        require_few(u64::from_le_bytes(*rest.first_chunk().context(DAMAGED)?))?;
        let entries = decode_entries(rest, version);
        let pack = Self { entries: entries.context("its list of entries is malformed")? };
        pack.require_safe_names()?;
        Ok(pack)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        require_few(self.entries.len() as u64)?;
        self.require_safe_names()?;
        let stored = Vec::from_iter(self.entries.iter().cloned().map(Entry::stored));
        let costs = Vec::from_iter(self.entries.iter().map(Entry::cost));
        let is_listed = stored.iter().any(|it| matches!(it.1, Stored::Listed(..)));
        let layout = bincode::config::legacy();
        let mut bytes = MAGIC.to_vec();
        bytes.extend(match is_listed || costs.iter().any(|&cost| cost > 0) {
            true => encode_to_vec((VERSION, stored, costs), layout)?,
            false => encode_to_vec((1u32, stored), layout)?,
        });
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

fn decode_entries(bytes: &[u8], version: u32) -> Option<Vec<Entry>> {
    let layout = bincode::config::legacy().with_limit::<MAX_BYTES>();
    let ((stored, costs), length): ((Vec<_>, Vec<u64>), _) = match version {
        1 => {
            let (stored, length) = decode_from_slice::<Vec<_>, _>(bytes, layout).ok()?;
            let costs = vec![0; stored.len()];
            ((stored, costs), length)
        }
        _ => decode_from_slice(bytes, layout).ok()?,
    };
    let is_whole = length == bytes.len() && costs.len() == stored.len();
    let entries =
        stored.into_iter().zip(costs).map(|(entry, cost)| Entry::from_stored(entry, cost));
    is_whole.then(|| entries.collect())?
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
