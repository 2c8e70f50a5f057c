//! The resume state: an append-only file of parts with their values (docs/proving.md gives its bytes).

use super::error::Error;
use crate::engines::interface::Hint;
use crate::task::{Question, Task};
use gamecert_check::games::items::sum_removal;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::time::{Duration, Instant};

const MAGIC: &[u8; 8] = b"GCRESUM2";
/// Blocks of lost positions of A361457, which are read and no longer written.
const FIRST_MAGIC: &[u8; 8] = b"GCRESUM1";
const TASK_BLOCK: u32 = 0;
const HINT_BLOCK: u32 = 1;
const HEAD_BYTES: usize = 24;
const MAX_HINT_BYTES: usize = 1 << 20;
const MAX_BLOCK_BYTES: usize = 17 << 20;
const INTERVAL: Duration = Duration::from_millis(500);

pub struct Journal {
    file: File,
    task: Task,
    /// Whether the file says which task it is about.
    is_labelled: bool,
    set_bytes: usize,
    pending: Vec<u8>,
    last_write: Instant,
    opened: Instant,
    /// How long earlier runs searched.
    earlier: Duration,
    was_damaged: bool,
}

impl Journal {
    pub fn new(file: File, task: &Task, items: usize) -> Self {
        Self {
            file,
            task: task.clone(),
            is_labelled: false,
            set_bytes: items.div_ceil(8),
            pending: Vec::new(),
            last_write: Instant::now(),
            opened: Instant::now(),
            earlier: Duration::ZERO,
            was_damaged: false,
        }
    }

    pub fn earlier_time(&self) -> Duration {
        self.earlier
    }

    /// Whether a block was cut short or changed, so that its work is done again.
    pub fn was_damaged(&self) -> bool {
        self.was_damaged
    }

    /// Forgets everything.
    pub fn clear(&mut self) -> io::Result<()> {
        self.earlier = Duration::ZERO;
        self.is_labelled = false;
        self.pending.clear();
        self.file.rewind()?;
        self.file.set_len(0)
    }

    /// Hands over each hint, cuts the file at the first bad block, and returns how many there were.
    pub fn replay(&mut self, learn: impl FnMut(Hint) -> Result<(), Error>) -> Result<u64, Error> {
        let (count, good) = self.read(learn)?;
        let mut cut = || {
            self.was_damaged = self.file.metadata()?.len() > good;
            self.file.set_len(good)?;
            self.file.seek(SeekFrom::Start(good))
        };
        cut().map(|_| count).map_err(Error::Journal)
    }

    /// As `replay`, but leaves the file as it is. Also returns the length of its good blocks.
    pub fn read(
        &mut self,
        mut learn: impl FnMut(Hint) -> Result<(), Error>,
    ) -> Result<(u64, u64), Error> {
        self.file.rewind().map_err(Error::Journal)?;
        let mut reader = BufReader::new(&self.file);
        let mut count = 0;
        let mut good = 0;
        while let Some(block) = Block::read(&mut reader).map_err(Error::Journal)? {
            let is_own = block.task().is_some_and(|task| task.setup == self.task.setup);
            let hints = match (&block.magic, block.kind) {
                (FIRST_MAGIC, k) if is_own => block.lost_positions(k),
                (MAGIC, TASK_BLOCK) if is_own => Vec::new(),
                (MAGIC, HINT_BLOCK) if self.is_labelled => block.hints(self.set_bytes),
                _ => break,
            };
            self.is_labelled |= block.magic == *MAGIC;
            self.earlier = block.time;
            count += hints.len() as u64;
            good += (HEAD_BYTES + block.content.len() + blake3::OUT_LEN) as u64;
            hints.into_iter().try_for_each(&mut learn)?;
        }
        Ok((count, good))
    }

    pub fn append(&mut self, found: &[Hint]) -> io::Result<()> {
        for Hint { items, value } in found {
            self.pending
                .extend(items.iter().flat_map(|word| word.to_le_bytes()).take(self.set_bytes));
            self.pending.extend((*value as u16).to_le_bytes());
            if self.pending.len() >= MAX_HINT_BYTES {
                self.flush()?;
            }
        }
        if self.last_write.elapsed() >= INTERVAL { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.last_write = Instant::now();
        if self.pending.is_empty() {
            return Ok(());
        }
        if !std::mem::replace(&mut self.is_labelled, true) {
            let Task { setup, question } = &self.task;
            let fields: TaskFields = (
                setup.game.clone(),
                setup.parameters.clone(),
                setup.start.clone(),
                *question == Question::Grundy,
            );
            self.write(TASK_BLOCK, &serde_json::to_vec(&fields)?)?;
        }
        let pending = std::mem::take(&mut self.pending);
        self.write(HINT_BLOCK, &pending)
    }

    fn write(&mut self, kind: u32, content: &[u8]) -> io::Result<()> {
        let millis = (self.earlier + self.opened.elapsed()).as_millis() as u64;
        let length = content.len() as u32;
        let head = [&MAGIC[..], &kind.to_le_bytes(), &length.to_le_bytes(), &millis.to_le_bytes()]
            .concat();
        let mut block = [&head, content].concat();
        block.extend(blake3::hash(&block).as_bytes());
        self.file.write_all(&block)
    }
}

/// The task that a file is about.
pub fn task_in(file: File) -> Option<Task> {
    Block::read(&mut BufReader::new(file)).ok()??.task()
}

/// The game, its parameters and start, and whether the Grundy value is asked for.
type TaskFields = (String, String, Option<Vec<u32>>, bool);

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

    fn task(&self) -> Option<Task> {
        match (&self.magic, self.kind) {
            (FIRST_MAGIC, k) => {
                Some(Task::new(sum_removal::NAME, &format!("k={k}"), None, Question::Winner))
            }
            (MAGIC, TASK_BLOCK) => {
                let (game, parameters, start, is_grundy): TaskFields =
                    serde_json::from_slice(&self.content).ok()?;
                let question = if is_grundy { Question::Grundy } else { Question::Winner };
                Some(Task::new(&game, &parameters, start, question))
            }
            _ => None,
        }
    }

    fn hints(&self, set_bytes: usize) -> Vec<Hint> {
        let hint = |record: &[u8]| {
            let (set, value) = record.split_at(set_bytes);
            Hint { items: words(set), value: number(value) as u32 }
        };
        self.content.chunks_exact(set_bytes + 2).map(hint).collect()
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
    use std::path::Path;

    fn open(path: &Path, k: usize) -> Journal {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let task = Task::new("divisor-removal", &format!("k={k}"), None, Question::Grundy);
        Journal::new(file.unwrap(), &task, k - 1)
    }

    fn replayed(path: &Path, k: usize) -> (Vec<Hint>, bool) {
        let mut journal = open(path, k);
        let mut found = Vec::new();
        let learn = |hint| {
            found.push(hint);
            Ok(())
        };
        journal.replay(learn).unwrap();
        (found, journal.was_damaged())
    }

    #[test]
    fn damage_loses_its_block_and_later_ones_and_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("resume");
        let hints =
            [Hint { items: [0, 1, 0, 0], value: 9 }, Hint { items: [0xABC, 0, 0, 0], value: 300 }];
        let mut journal = open(&path, 66);
        for hint in hints {
            journal.append(&[hint]).and_then(|()| journal.flush()).unwrap();
        }
        let whole = std::fs::read(&path).unwrap();
        assert_eq!(task_in(File::open(&path).unwrap()), Some(journal.task));
        assert_eq!(replayed(&path, 66), (hints.to_vec(), false));
        assert_eq!(replayed(&path, 67), (Vec::new(), true));

        let block = HEAD_BYTES + 9 + 2 + 32;
        let ends = [0, whole.len() - 2 * block, whole.len() - block];
        for at in 0..whole.len() {
            let kept = hints[..usize::from(at >= ends[2])].to_vec();
            let mut changed = whole.clone();
            changed[at] ^= 0x10;
            std::fs::write(&path, changed).unwrap();
            assert_eq!(replayed(&path, 66), (kept.clone(), true));
            std::fs::write(&path, &whole[..at]).unwrap();
            assert_eq!(replayed(&path, 66), (kept, !ends.contains(&at)));
        }
    }
}
