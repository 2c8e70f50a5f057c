//! The choices for each position of a proof, and the walk that puts them in the checker's order.
//!
//! A record is a list of tokens: a position's number, the choice that states its value, each reply
//! with the parts that it leads to, and an end. A token is written in groups of seven bits.

use crate::writer::Body;

/// The low two bits of a token.
const REPLY: u32 = 0;
const PART: u32 = 1;
const LAST_PART: u32 = 2;
const END: u32 = 3;

/// One thread's records.
#[derive(Default)]
pub struct Records(pub Vec<u8>);

impl Records {
    #[inline(always)]
    pub fn begin(&mut self, number: u32, value: u32, moves: usize) {
        self.push(number << 2 | REPLY);
        self.push(code(value as usize, moves + 1) << 2 | REPLY);
    }

    #[inline(always)]
    pub fn reply(&mut self, index: usize, count: usize) {
        self.push(code(index, count) << 2 | REPLY);
    }

    /// A part of the position that the last reply led to.
    #[inline(always)]
    pub fn part(&mut self, number: u32, is_last: bool) {
        self.push(number << 2 | if is_last { LAST_PART } else { PART });
    }

    #[inline(always)]
    pub fn end(&mut self) {
        self.push(END);
    }

    /// The numbers of all parts that replies lead to.
    pub fn parts(&self) -> impl Iterator<Item = usize> {
        let mut rest = &self.0[..];
        let tokens = std::iter::from_fn(move || (!rest.is_empty()).then(|| next(&mut rest)));
        tokens
            .filter(|token| matches!(token % 4, PART | LAST_PART))
            .map(|token| token as usize >> 2)
    }

    #[inline(always)]
    fn push(&mut self, number: u32) {
        let groups = (number | 1).ilog2() as usize / 7 + 1;
        let spread = (0..5).fold(0, |bytes, group| {
            bytes | (u64::from(number) >> (7 * group) & 127) << (8 * group)
        });
        let more_follow = 0x80_8080_8080 & ((1 << (8 * (groups - 1))) - 1);
        let length = self.0.len() + groups;
        self.0.extend((spread | more_follow).to_le_bytes());
        self.0.truncate(length);
    }
}

/// The bits of a choice (format §3), behind a leading 1.
#[inline(always)]
fn code(index: usize, count: usize) -> u32 {
    let width = count.ilog2();
    let short_codes = (2 << width) - count;
    (if index < short_codes { 1 << width | index } else { 2 << width | (index + short_codes) })
        as u32
}

#[inline(always)]
fn next(bytes: &mut &[u8]) -> u32 {
    let mut number = 0;
    for shift in (0..32).step_by(7) {
        let byte = *bytes.split_off_first().expect("a record is whole");
        number |= u32::from(byte & 127) << shift;
        if byte < 128 {
            break;
        }
    }
    number
}

#[derive(Default)]
pub struct Walk {
    pub body: Body,
    pub positions: u64,
    pub replies: u64,
}

impl Walk {
    /// Follows the tokens of `root`. Of the `count` positions, those without a record are assumed.
    pub fn new(root: &Records, records: &[Records], count: u32) -> Self {
        let mut index = Index {
            records,
            places: vec![0; count as usize],
            unproved: vec![0; count as usize / 64 + 1],
        };
        for (thread, Records(all)) in records.iter().enumerate() {
            let mut rest = &all[..];
            while !rest.is_empty() {
                let number = next(&mut rest) as usize >> 2;
                index.places[number] = (all.len() - rest.len()) * records.len() + thread;
                index.unproved[number / 64] |= 1 << (number % 64);
                while next(&mut rest) != END {}
            }
        }
        let mut walk = Self::default();
        walk.follow(&root.0, &mut index);
        walk
    }

    fn follow(&mut self, mut tokens: &[u8], index: &mut Index) {
        loop {
            let token = next(&mut tokens);
            match token % 4 {
                END => return,
                REPLY => {
                    self.replies += 1;
                    self.write(token >> 2);
                }
                kind => {
                    let Some(mut record) = index.take(token as usize >> 2) else { continue };
                    self.positions += 1;
                    let value = next(&mut record) >> 2;
                    if kind == PART {
                        self.write(value);
                    }
                    self.follow(record, index);
                }
            }
        }
    }

    fn write(&mut self, code: u32) {
        let width = code.ilog2();
        self.body.choose((code ^ 1 << width) as usize, 1 << width);
    }
}

struct Index<'a> {
    records: &'a [Records],
    /// For each position, where its record is and whose it is.
    places: Vec<usize>,
    /// A bit for each position that the checker does not remember yet.
    unproved: Vec<u64>,
}

impl<'a> Index<'a> {
    /// The record of a position, the first time that it is met.
    fn take(&mut self, number: usize) -> Option<&'a [u8]> {
        let bit = self.unproved[number / 64] & 1 << (number % 64);
        self.unproved[number / 64] ^= bit;
        let place = (bit != 0).then(|| self.places[number])?;
        Some(&self.records[place % self.records.len()].0[place / self.records.len()..])
    }
}
