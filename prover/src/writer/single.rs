//! Writes a file of one claim (`docs/format.md`).

use serde::Serialize;
use std::ops::Range;

pub(super) const MAGIC: &[u8] = b"\x89GCT\r\n\x1a\n";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize)]
pub struct Header {
    pub game: String,
    pub revision: u32,
    pub parameters: String,
    pub start: Option<Vec<u32>>,
    pub claim: Claim,
    pub assumed: Vec<(Claim, [u8; 32])>,
    pub positions: u64,
    pub replies: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Claim {
    Value { line: Vec<u32>, value: u32 },
    Win { line: Vec<u32> },
    Table { corner: Vec<u32> },
}

impl Claim {
    /// That the position after a line has this value, or with `None` that it is won.
    pub fn of(line: &[u32], value: Option<u32>) -> Self {
        let line = line.to_vec();
        match value {
            Some(value) => Self::Value { line, value },
            None => Self::Win { line },
        }
    }
}

/// The choices of a proof, in the order in which the checker reads them.
#[derive(Default)]
pub struct Body {
    bytes: Vec<u8>,
    /// Its low `pending_bits` bits are not in `bytes` yet.
    pending: u64,
    pending_bits: u32,
}

impl Body {
    /// Appends the choice of `index` out of `count`.
    #[inline]
    pub fn choose(&mut self, index: usize, count: usize) {
        assert!(index < count && count as u64 <= 1 << 48);
        let width = count.ilog2();
        let short_codes = (2 << width) - count;
        let long = index >= short_codes;
        let (code, width) = if long { (index + short_codes, width + 1) } else { (index, width) };
        self.pending = (self.pending << width) | code as u64;
        self.pending_bits += width;
        while self.pending_bits >= 8 {
            self.pending_bits -= 8;
            self.bytes.push((self.pending >> self.pending_bits) as u8);
        }
    }

    pub fn bits(&self) -> u64 {
        8 * self.bytes.len() as u64 + u64::from(self.pending_bits)
    }

    /// Keeps the first so many bits, and then only those in the ranges.
    pub fn keep(&mut self, first: u64, ranges: impl Iterator<Item = Range<u64>>) {
        let mut bytes = std::mem::take(self).padded();
        let rest = bytes.split_off(first as usize / 8);
        let skipped = 8 * bytes.len() as u64;
        self.bytes = bytes;
        for bit in (skipped..first).chain(ranges.flatten()).map(|bit| (bit - skipped) as usize) {
            self.choose(usize::from(rest[bit / 8] >> (7 - bit % 8) & 1), 2);
        }
    }

    pub(super) fn padded(mut self) -> Vec<u8> {
        if self.pending_bits > 0 {
            self.bytes.push((self.pending << (8 - self.pending_bits)) as u8);
        }
        self.bytes
    }

    /// The whole file.
    pub fn seal(self, header: &Header) -> Vec<u8> {
        sealed(header, &self.padded())
    }
}

pub(super) fn sealed(header: &Header, body: &[u8]) -> Vec<u8> {
    with_digest([MAGIC, &encoded(&(VERSION, header)), body].concat())
}

pub(super) fn encoded(fields: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(fields, bincode::config::legacy())
        .expect("a header holds only numbers, strings and lists")
}

pub(super) fn with_digest(mut file: Vec<u8>) -> Vec<u8> {
    let digest = blake3::hash(&file);
    file.extend(digest.as_bytes());
    file
}
