//! The resume state: an append-only file of lost positions (docs/proving.md gives its bytes).

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::time::{Duration, Instant};

const MAGIC: &[u8; 8] = b"GCRESUM1";
const MAX_BLOCK_BYTES: usize = 1 << 20;
const INTERVAL: Duration = Duration::from_millis(500);

pub struct Journal {
    file: File,
    k: u32,
    pending: Vec<u8>,
    last_write: Instant,
    opened: Instant,
    /// How long earlier runs searched.
    earlier: Duration,
    was_damaged: bool,
}

impl Journal {
    pub fn new(file: File, k: u32) -> Self {
        Self {
            file,
            k,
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
        self.pending.clear();
        self.file.rewind()?;
        self.file.set_len(0)
    }

    /// Hands over each position with its number of moves, and cuts the file at the first bad block.
    pub(crate) fn replay(&mut self, mut learn: impl FnMut(u128, u8)) -> io::Result<()> {
        self.file.rewind()?;
        let mut reader = BufReader::new(&self.file);
        let mut good = 0;
        let width = self.k.div_ceil(8) as usize;
        while let Some(block) = read_block(&mut reader, self.k)? {
            let (head, records) = block.split_at(HEAD_BYTES);
            self.earlier = Duration::from_millis(number(&head[16..]) as u64);
            for record in records.chunks_exact(width + 1) {
                learn(number(&record[..width]), record[width]);
            }
            good += (block.len() + blake3::OUT_LEN) as u64;
        }
        self.was_damaged = self.file.metadata()?.len() > good;
        self.file.set_len(good)?;
        self.file.seek(SeekFrom::Start(good)).map(drop)
    }

    pub(crate) fn append(&mut self, found: &[(u128, u8)]) -> io::Result<()> {
        let width = self.k.div_ceil(8) as usize;
        for (position, size) in found {
            self.pending.extend(&position.to_le_bytes()[..width]);
            self.pending.push(*size);
            if self.pending.len() + width >= MAX_BLOCK_BYTES {
                self.flush()?;
            }
        }
        if self.last_write.elapsed() >= INTERVAL { self.flush() } else { Ok(()) }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        let millis = (self.earlier + self.opened.elapsed()).as_millis() as u64;
        let length = self.pending.len() as u32;
        let k = self.k.to_le_bytes();
        let length = length.to_le_bytes();
        let millis = millis.to_le_bytes();
        let mut block = [&MAGIC[..], &k, &length, &millis, &self.pending].concat();
        block.extend(blake3::hash(&block).as_bytes());
        self.pending.clear();
        self.last_write = Instant::now();
        self.file.write_all(&block)
    }
}

const HEAD_BYTES: usize = 24;

/// The k that the file begins with.
pub fn k_in(mut file: File) -> Option<u32> {
    let mut head = [0; 12];
    file.read_exact(&mut head).ok()?;
    Some(number(head.strip_prefix(MAGIC)?) as u32)
}

/// As `Journal::replay`, but leaves the file as it is, since a search may be writing it.
pub fn read(file: File, k: u32, mut learn: impl FnMut(u128, u8)) -> io::Result<()> {
    let mut reader = BufReader::new(file);
    let width = k.div_ceil(8) as usize;
    while let Some(block) = read_block(&mut reader, k)? {
        for record in block[HEAD_BYTES..].chunks_exact(width + 1) {
            learn(number(&record[..width]), record[width]);
        }
    }
    Ok(())
}

/// A whole block for this k without its checksum, or `None`.
fn read_block(reader: &mut impl Read, k: u32) -> io::Result<Option<Vec<u8>>> {
    let mut block = Vec::new();
    reader.take(HEAD_BYTES as u64).read_to_end(&mut block)?;
    if block.len() < HEAD_BYTES || block[..8] != *MAGIC || block[8..12] != k.to_le_bytes() {
        return Ok(None);
    }
    let length = (number(&block[12..16]) as usize).min(MAX_BLOCK_BYTES);
    reader.take((length + blake3::OUT_LEN) as u64).read_to_end(&mut block)?;
    let checksum = block.split_off((HEAD_BYTES + length).min(block.len()));
    Ok((blake3::hash(&block) == checksum[..]).then_some(block))
}

fn number(bytes: &[u8]) -> u128 {
    bytes.iter().rev().fold(0, |number, &byte| (number << 8) | u128::from(byte))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    fn open(path: &Path, k: u32) -> Journal {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        Journal::new(file.unwrap(), k)
    }

    fn replayed(path: &Path, k: u32) -> (Vec<(u128, u8)>, bool) {
        let mut journal = open(path, k);
        let mut found = Vec::new();
        journal.replay(|position, size| found.push((position, size))).unwrap();
        (found, journal.was_damaged())
    }

    #[test]
    fn damage_loses_its_block_and_later_ones_and_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("resume");
        let records = [(1 << 64, 9), (0xABC, 200)];
        let mut journal = open(&path, 65);
        for record in records {
            journal.pending.extend([&u128::to_le_bytes(record.0)[..9], &[record.1]].concat());
            journal.flush().unwrap();
        }
        drop(journal);
        let whole = std::fs::read(&path).unwrap();
        assert_eq!(replayed(&path, 65), (records.to_vec(), false));
        assert_eq!(replayed(&path, 66), (Vec::new(), true));

        let block = whole.len() / 2;
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 0x10;
            std::fs::write(&path, changed).unwrap();
            assert_eq!(replayed(&path, 65), (records[..at / block].to_vec(), true));
            std::fs::write(&path, &whole[..at]).unwrap();
            assert_eq!(replayed(&path, 65), (records[..at / block].to_vec(), at % block != 0));
        }
    }
}
