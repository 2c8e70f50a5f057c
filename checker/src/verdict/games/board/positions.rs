//! Holds the positions of a board compactly and exactly. The format knows nothing of this.
//!
//! A position is the fields of its parts, in their order, and is *packed* at seven bits a byte.
//! Most fit into a `Position` itself. A longer one is kept in a list, and stands for its place there.
//! Either way two positions are equal exactly if their fields are.

use super::text::integer;
use crate::verdict::kernel::{Result, Start};
use foldhash::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// With its length, a flag and a value, a position then fills 32 bytes of the kernel's memory.
const SHORT: usize = 26;
const LONG: u8 = u8::MAX;
/// The high bit of a byte says that the number goes on.
const MORE: u8 = 0x80;

/// `length` packed bytes and then zeros, or with the length `LONG` a place in `Positions`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    length: u8,
    bytes: [u8; SHORT],
}

/// Two numbers are hashed much faster than a list of bytes.
impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let halves = [self.bytes.first_chunk(), self.bytes.last_chunk()];
        halves.into_iter().flatten().for_each(|&half| hasher.write_u128(u128::from_le_bytes(half)));
    }
}

#[derive(Default)]
pub struct Positions {
    long: Vec<Arc<[u8]>>,
    places: HashMap<Arc<[u8]>, usize>,
    /// About what the long positions take.
    pub bytes: u64,
}

impl Positions {
    #[inline]
    pub fn position(&mut self, packed: &[u8]) -> Position {
        let mut bytes = [0; SHORT];
        if packed.len() <= SHORT {
            bytes[..packed.len()].copy_from_slice(packed);
            return Position { length: packed.len() as u8, bytes };
        }
        let place = self.places.get(packed).copied().unwrap_or_else(|| self.add(packed.into()));
        bytes[..size_of::<usize>()].copy_from_slice(&place.to_le_bytes());
        Position { length: LONG, bytes }
    }

    #[inline]
    pub fn packed<'a>(&'a self, position: &'a Position) -> &'a [u8] {
        match (position.length, position.bytes.first_chunk()) {
            (LONG, Some(&place)) => &self.long[usize::from_le_bytes(place)],
            (length, _) => &position.bytes[..length.into()],
        }
    }

    fn add(&mut self, packed: Arc<[u8]>) -> usize {
        self.bytes += Self::most_bytes(0) + packed.len() as u64;
        self.places.insert(packed.clone(), self.long.len());
        self.long.push(packed);
        self.long.len() - 1
    }

    /// The most that a position with so many numbers adds to `bytes`.
    pub fn most_bytes(numbers: usize) -> u64 {
        120 + 10 * numbers as u64
    }
}

/// The parts that a claim's start spells, in their order (§3).
pub fn parts_of(start: &Start) -> Result<Vec<Vec<i64>>> {
    let parts = start.iter().map(|part| part.split(',').map(integer).collect());
    let mut parts = parts.collect::<Result<Vec<Vec<_>>>>()?;
    parts.sort();
    Ok(parts)
}

/// Appends the numbers to `packed`.
#[inline]
pub fn pack(numbers: impl IntoIterator<Item = i64>, packed: &mut Vec<u8>) {
    for number in numbers {
        // 0, -1, 1, -2, ... become 0, 1, 2, 3, ...
        let mut rest = ((number << 1) ^ (number >> 63)) as u64;
        while rest >= MORE.into() {
            packed.push(rest as u8 | MORE);
            rest >>= 7;
        }
        packed.push(rest as u8);
    }
}

#[inline]
pub fn unpack(packed: &[u8]) -> impl Iterator<Item = i64> {
    packed.split_inclusive(|&byte| byte < MORE).map(|bytes| {
        let folded = bytes.iter().rfold(0, |high, byte| (high << 7) + u64::from(byte % MORE));
        (folded >> 1) as i64 ^ -((folded % 2) as i64)
    })
}

/// How many numbers are packed.
#[inline]
pub fn count(packed: &[u8]) -> usize {
    packed.iter().filter(|&&byte| byte < MORE).count()
}
