//! The resume state: an append-only file of what took much work. format-packs §5 gives its bytes.

use super::error::Error;
use crate::engines::engine::{Entry, Hint, Hints};
use crate::lock::Lock;
use crate::writer::collection::Start;
use anyhow::Context;
use gamecert_check::games::items::sum_removal;
use gamecert_check::games::{self, Game};
use gamecert_check::kernel::Setup;
use gamecert_rules::Kind;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

const MAGIC: &[u8; 8] = b"GCRESUM2";
/// Blocks of lost positions of A361457, which are read and no longer written.
const FIRST_MAGIC: &[u8; 8] = b"GCRESUM1";
/// Names a winner or a Grundy value. It is read and no longer written.
const TASK_BLOCK: u32 = 0;
const VALUE_BLOCK: u32 = 1;
const QUESTION_BLOCK: u32 = 2;
const ENTRY_BLOCK: u32 = 3;
const KINDS: [Kind; 6] =
    [Kind::Grundy, Kind::Wins, Kind::Misere, Kind::Outcome, Kind::Score, Kind::CanForce];
const HEAD_BYTES: usize = 24;
const MAX_STARTS: usize = 1000;
const MAX_PENDING: usize = 1 << 16;
const MAX_BLOCK_BYTES: usize = 40 << 20;
const INTERVAL: Duration = Duration::from_millis(500);

/// What a search was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Searched {
    pub setup: Setup,
    pub kind: Kind,
    /// Empty if the setup's start is meant, or if there were too many to name.
    pub starts: Vec<Start>,
}

impl Searched {
    fn of(game: &str, parameters: &str, start: Option<Vec<u32>>, kind: Kind) -> Self {
        let revision = games::definition(game).map_or(1, |definition| definition.revision);
        let setup = Setup { game: game.into(), revision, parameters: parameters.into(), start };
        Self { setup, kind, starts: Vec::new() }
    }
}

/// What a search is being asked.
#[derive(Clone, Copy)]
pub struct Searching<'a> {
    pub setup: &'a Setup,
    pub kind: Kind,
    pub starts: &'a [Start],
}

pub struct Journal<'a> {
    lock: &'a Lock,
    searching: Searching<'a>,
    /// Whether the file names this question. Until there is something to write, it need not exist.
    is_begun: bool,
    pending: Hints,
    last_write: Instant,
    opened: Instant,
    earlier_runs: Duration,
}

#[derive(Default)]
pub struct Replayed {
    pub hints: usize,
    /// How long earlier runs searched.
    pub time: Duration,
    /// Whether a block was cut short or changed, so that its work is done again.
    pub was_damaged: bool,
    good_bytes: u64,
}

impl<'a> Journal<'a> {
    pub fn new(lock: &'a Lock, searching: Searching<'a>, earlier_runs: Duration) -> Self {
        let (pending, now) = (Hints::default(), Instant::now());
        Self {
            lock,
            searching,
            is_begun: false,
            pending,
            last_write: now,
            opened: now,
            earlier_runs,
        }
    }

    pub fn append(&mut self, found: &Hints) -> io::Result<()> {
        self.pending.values.extend(&found.values);
        self.pending.entries.extend(&found.entries);
        let is_full = self.pending.values.len() + self.pending.entries.len() >= MAX_PENDING;
        if is_full || self.last_write.elapsed() >= INTERVAL { self.flush() } else { Ok(()) }
    }

    /// Writes what is pending, unless the search was too short to write anything before.
    pub fn finish(&mut self) -> io::Result<()> {
        if self.is_begun { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.last_write = Instant::now();
        let Hints { values, entries } = std::mem::take(&mut self.pending);
        let Searching { setup, kind, starts } = self.searching;
        if !std::mem::replace(&mut self.is_begun, true) {
            let kind = KINDS.iter().position(|&own| own == kind);
            let starts = if starts.len() <= MAX_STARTS { starts } else { &[] };
            let fields = (&setup.game, &setup.parameters, &setup.start, kind, starts);
            self.write(QUESTION_BLOCK, &serde_json::to_vec(&fields)?)?;
        }
        let set_bytes = if values.is_empty() { 0 } else { set_bytes(setup) };
        let value_record = |&Hint { items, value }| {
            let set = items.into_iter().flat_map(u64::to_le_bytes).take(set_bytes);
            set.chain((value as u16).to_le_bytes())
        };
        self.write(VALUE_BLOCK, &Vec::from_iter(values.iter().flat_map(value_record)))?;
        let words = entries.iter().flat_map(|entry| [entry.key, entry.data]);
        self.write(ENTRY_BLOCK, &Vec::from_iter(words.flat_map(u64::to_le_bytes)))
    }

    fn write(&self, kind: u32, content: &[u8]) -> io::Result<()> {
        let Some(mut file) = self.lock.state(true)?.filter(|_| !content.is_empty()) else {
            return Ok(());
        };
        let millis = (self.earlier_runs + self.opened.elapsed()).as_millis() as u64;
        let length = content.len() as u32;
        let head = [&MAGIC[..], &kind.to_le_bytes(), &length.to_le_bytes(), &millis.to_le_bytes()];
        let mut block = [&head.concat(), content].concat();
        block.extend(blake3::hash(&block).as_bytes());
        file.seek(SeekFrom::End(0))?;
        file.write_all(&block)
    }
}

/// Hands over the hints of each block, and cuts the file at the first bad one.
pub fn replay(
    mut file: File,
    setup: &Setup,
    learn: impl FnMut(Hints) -> Result<(), Error>,
) -> Result<Replayed, Error> {
    file.rewind().map_err(Error::Journal)?;
    let replayed = read(&file, setup, learn)?;
    file.set_len(replayed.good_bytes).map_err(Error::Journal)?;
    Ok(replayed)
}

/// What the search that left this file was asked.
pub fn searched(resume_file: &Path) -> Option<Searched> {
    Block::read(&mut BufReader::new(File::open(resume_file).ok()?)).ok()??.searched()
}

/// The most valuable of what an unfinished search has found. The file is only read.
pub fn found_so_far(setup: &Setup, resume_file: &Path) -> anyhow::Result<Hints> {
    /// The state can take gigabytes, and a pack wants only its largest positions.
    const MOST: usize = 1 << 20;
    let trim = |found: &mut Hints| {
        let items = |hint: &Hint| hint.items.map(u64::count_ones).iter().sum::<u32>();
        found.values.sort_unstable_by_key(|hint| std::cmp::Reverse((items(hint), *hint)));
        found.values.dedup();
        found.values.truncate(MOST);
        found.entries.sort_unstable_by(|one, other| other.cmp(one));
        found.entries.dedup();
        found.entries.truncate(MOST);
    };
    let mut found = Hints::default();
    let learn = |Hints { values, entries }| {
        found.values.extend(values);
        found.entries.extend(entries);
        if found.values.len() + found.entries.len() > 3 * MOST {
            trim(&mut found);
        }
        Ok(())
    };
    let cannot_read = || format!("cannot read {}", resume_file.display());
    let file = File::open(resume_file).with_context(cannot_read)?;
    read(&file, setup, learn).with_context(cannot_read)?;
    trim(&mut found);
    Ok(found)
}

/// Hands over the hints of each block, as far as the blocks are whole and about this game.
fn read(
    file: &File,
    setup: &Setup,
    mut learn: impl FnMut(Hints) -> Result<(), Error>,
) -> Result<Replayed, Error> {
    let mut reader = BufReader::new(file);
    let mut replayed = Replayed::default();
    let mut is_labelled = false;
    while let Some(block) = Block::read(&mut reader).map_err(Error::Journal)? {
        let is_own = block.searched().is_some_and(|Searched { setup: own, .. }| {
            own.game == setup.game && own.parameters == setup.parameters
        });
        let mut hints = Hints::default();
        match (&block.magic, block.kind) {
            (FIRST_MAGIC, k) if is_own => hints.values = block.lost_positions(k),
            (MAGIC, TASK_BLOCK | QUESTION_BLOCK) if is_own => is_labelled = true,
            (MAGIC, VALUE_BLOCK) if is_labelled => hints.values = block.values(set_bytes(setup)),
            (MAGIC, ENTRY_BLOCK) if is_labelled => hints.entries = block.entries(),
            _ => break,
        }
        replayed.time = block.time;
        replayed.hints += hints.values.len() + hints.entries.len();
        replayed.good_bytes += (HEAD_BYTES + block.content.len() + blake3::OUT_LEN) as u64;
        learn(hints)?;
    }
    replayed.was_damaged = file.metadata().map_err(Error::Journal)?.len() > replayed.good_bytes;
    Ok(replayed)
}

/// The bytes of a set of a removal game's items.
fn set_bytes(setup: &Setup) -> usize {
    match games::build(setup) {
        Ok(Game::Sums(rules)) => (rules.k as usize - 1).div_ceil(8),
        Ok(Game::Removal(layout)) => layout.items.len().div_ceil(8),
        _ => 0,
    }
}

struct Block {
    magic: [u8; 8],
    /// In the first format, k.
    kind: u32,
    time: Duration,
    content: Vec<u8>,
}

impl Block {
    /// `None` unless it is whole.
    fn read(reader: &mut impl Read) -> io::Result<Option<Self>> {
        let mut bytes = Vec::new();
        reader.take(HEAD_BYTES as u64).read_to_end(&mut bytes)?;
        let Ok(head) = <[u8; HEAD_BYTES]>::try_from(&bytes[..]) else { return Ok(None) };
        let length = (number(&head[12..16]) as usize).min(MAX_BLOCK_BYTES);
        reader.take((length + blake3::OUT_LEN) as u64).read_to_end(&mut bytes)?;
        let checksum = bytes.split_off((HEAD_BYTES + length).min(bytes.len()));
        Ok((blake3::hash(&bytes) == checksum[..]).then(|| Self {
            magic: std::array::from_fn(|index| head[index]),
            kind: number(&head[8..12]) as u32,
            time: Duration::from_millis(number(&head[16..])),
            content: bytes.split_off(HEAD_BYTES),
        }))
    }

    fn searched(&self) -> Option<Searched> {
        match (&self.magic, self.kind) {
            (FIRST_MAGIC, k) => {
                Some(Searched::of(sum_removal::NAME, &format!("k={k}"), None, Kind::Wins))
            }
            (MAGIC, TASK_BLOCK) => {
                let (game, parameters, start, is_grundy): (String, String, _, bool) =
                    serde_json::from_slice(&self.content).ok()?;
                let kind = if is_grundy { Kind::Grundy } else { Kind::Wins };
                Some(Searched::of(&game, &parameters, start, kind))
            }
            (MAGIC, QUESTION_BLOCK) => {
                let (game, parameters, start, kind, starts): (String, String, _, usize, _) =
                    serde_json::from_slice(&self.content).ok()?;
                Some(Searched {
                    starts,
                    ..Searched::of(&game, &parameters, start, *KINDS.get(kind)?)
                })
            }
            _ => None,
        }
    }

    fn values(&self, set_bytes: usize) -> Vec<Hint> {
        let hint = |record: &[u8]| {
            let (set, value) = record.split_at(set_bytes);
            Hint { items: words(set), value: number(value) as u32 }
        };
        self.content.chunks_exact(set_bytes + 2).map(hint).collect()
    }

    fn entries(&self) -> Vec<Entry> {
        let entry = |[key, data, ..]: [u64; 4]| Entry { key, data };
        self.content.chunks_exact(16).map(words).map(entry).collect()
    }

    /// Bit i of a position is the number i, and bit 0 is the value of the rest.
    fn lost_positions(&self, k: u32) -> Vec<Hint> {
        let hint = |record: &[u8]| {
            let [low, high, ..] = words(&record[..record.len() - 1]);
            Hint { items: [low >> 1 | high << 63, high >> 1, 0, 0], value: low as u32 & 1 }
        };
        self.content.chunks_exact(k.div_ceil(8) as usize + 1).map(hint).collect()
    }
}

fn words(bytes: &[u8]) -> [u64; 4] {
    std::array::from_fn(|word| bytes.chunks(8).nth(word).map_or(0, number))
}

fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| (number << 8) | u64::from(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question(k: usize) -> Searched {
        Searched::of("divisor-removal", &format!("k={k}"), None, Kind::Misere)
    }

    fn replayed(path: &Path, k: usize) -> (Vec<Hints>, bool) {
        let file = File::options().read(true).write(true).open(path).unwrap();
        let mut found = Vec::new();
        let learn = |hints: Hints| {
            found.extend((!hints.is_empty()).then_some(hints));
            Ok(())
        };
        let was_damaged = replay(file, &question(k).setup, learn).unwrap().was_damaged;
        (found, was_damaged)
    }

    #[test]
    fn damage_loses_its_block_and_later_ones_and_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        let lock = Lock::of(&folder.path().join("k.gcert"));
        let path = folder.path().join(".k.resume");
        let hints = [
            Hints { values: vec![Hint { items: [0xABC, 1, 0, 0], value: 300 }], entries: vec![] },
            Hints { values: vec![], entries: vec![Entry { key: u64::MAX, data: 9 }] },
        ];
        let Searched { setup, kind, starts } = &question(66);
        let mut journal = Journal::new(&lock, Searching { setup, kind: *kind, starts }, INTERVAL);
        journal.finish().unwrap();
        assert!(!path.exists());
        for found in &hints {
            journal.append(found).and_then(|()| journal.flush()).unwrap();
        }
        let whole = std::fs::read(&path).unwrap();
        assert_eq!(searched(&path), Some(question(66)));
        assert_eq!(replayed(&path, 66), (hints.to_vec(), false));
        assert_eq!(replayed(&path, 67), (Vec::new(), true));

        let last = whole.len() - (HEAD_BYTES + 16 + 32);
        let ends = [0, last - (HEAD_BYTES + 9 + 2 + 32), last];
        for at in 0..whole.len() {
            let kept = hints[..usize::from(at >= last)].to_vec();
            let mut changed = whole.clone();
            changed[at] ^= 0x10;
            std::fs::write(&path, changed).unwrap();
            assert_eq!(replayed(&path, 66), (kept.clone(), true));
            std::fs::write(&path, &whole[..at]).unwrap();
            assert_eq!(replayed(&path, 66), (kept, !ends.contains(&at)));
        }
    }
}
