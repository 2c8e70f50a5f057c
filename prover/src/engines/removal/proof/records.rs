//! The choices for each position of a proof, and the walk that puts them in the checker's order.
//!
//! A record is a list of tokens: a position's number, the choice that states its value, each reply
//! with the components that it leads to, and an end. A token is written in groups of seven bits.

use crate::writer::collection::Steps;

/// The low two bits of a token.
const REPLY: u32 = 0;
const COMPONENT: u32 = 1;
const LAST_COMPONENT: u32 = 2;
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

    /// A component of the position that the last reply led to.
    #[inline(always)]
    pub fn component(&mut self, number: u32, is_last: bool) {
        self.push(number << 2 | if is_last { LAST_COMPONENT } else { COMPONENT });
    }

    #[inline(always)]
    pub fn end(&mut self) {
        self.push(END);
    }

    /// The numbers of all components that replies lead to.
    pub fn components(&self) -> impl Iterator<Item = usize> {
        let mut rest = &self.0[..];
        let tokens = std::iter::from_fn(move || (!rest.is_empty()).then(|| next(&mut rest)));
        tokens
            .filter(|token| matches!(token % 4, COMPONENT | LAST_COMPONENT))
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

/// Follows the tokens of each claim in `roots`. Of the `count` positions, those without a record
/// are assumed.
pub fn walk(roots: &Records, records: &[Records], count: u32) -> Steps {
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
    let mut steps = Steps::default();
    let mut rest = &roots.0[..];
    while !rest.is_empty() {
        follow(&mut steps, &mut rest, &mut index);
    }
    steps
}

fn follow(steps: &mut Steps, tokens: &mut &[u8], index: &mut Index) {
    loop {
        let token = next(tokens);
        match token % 4 {
            END => return,
            REPLY => {
                steps.replies += 1;
                write(steps, token >> 2);
            }
            kind => {
                let Some(mut record) = index.take(token as usize >> 2) else { continue };
                steps.positions += 1;
                let value = next(&mut record) >> 2;
                if kind == COMPONENT {
                    write(steps, value);
                }
                follow(steps, &mut record, index);
            }
        }
    }
}

fn write(steps: &mut Steps, code: u32) {
    let width = code.ilog2();
    steps.body.choose((code ^ 1 << width) as usize, 1 << width);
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
