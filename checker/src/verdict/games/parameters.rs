//! Reads a header's parameters, which have one spelling only (§1).

use crate::verdict::kernel::{Failure, Result, require};
use std::ops::RangeInclusive;

/// The most items of a game, and the most numbers in an ordinary list.
pub const MAX_ITEMS: usize = 256;
/// The most members of a list of moves, arcs or vectors.
pub const MAX_MOVES: usize = 4096;

pub const ANY: RangeInclusive<u32> = 0..=u32::MAX;
pub const POSITIVE: RangeInclusive<u32> = 1..=u32::MAX;

/// The `name=value` items that are not read yet.
pub struct Parameters<'a>(Option<std::str::Split<'a, char>>);

impl<'a> Parameters<'a> {
    pub fn new(text: &'a str) -> Self {
        Self((!text.is_empty()).then(|| text.split(';')))
    }

    /// The value of the next item, which must have this name.
    pub fn word(&mut self, name: &str) -> Result<&'a str> {
        let item = self.0.as_mut().and_then(Iterator::next);
        let value = item.and_then(|item| item.strip_prefix(name)?.strip_prefix('='));
        value.ok_or_else(|| Failure::rejected(format!("the parameter {name} is missing")))
    }

    pub fn number(&mut self, name: &str, allowed: RangeInclusive<u32>) -> Result<u32> {
        number(name, self.word(name)?, &allowed)
    }

    /// Numbers joined by `,`, or `-` for none.
    pub fn list(&mut self, name: &str, allowed: RangeInclusive<u32>) -> Result<Vec<u32>> {
        list(name, self.word(name)?, &allowed)
    }

    /// At most `most` texts joined by `/`, or `-` for none.
    pub fn members(&mut self, name: &str, most: usize) -> Result<Vec<&'a str>> {
        let text = self.word(name)?;
        let members: Vec<_> = text.split('/').filter(|_| text != "-").take(most + 1).collect();
        require(members.len() <= most, &format!("{name} may have at most {most} members"))?;
        Ok(members)
    }

    /// Lists of numbers, joined by `/`.
    pub fn lists(&mut self, name: &str, most: usize) -> Result<Vec<Vec<u32>>> {
        self.members(name, most)?.iter().map(|member| list(name, member, &ANY)).collect()
    }

    pub fn finish(self) -> Result<()> {
        require(self.0.into_iter().flatten().next().is_none(), "there are too many parameters")
    }
}

pub fn number(name: &str, text: &str, allowed: &RangeInclusive<u32>) -> Result<u32> {
    let number = text.parse().ok().filter(|n| allowed.contains(n) && n.to_string() == text);
    number.ok_or_else(|| {
        let (least, most) = (allowed.start(), allowed.end());
        Failure::rejected(format!(
            "{name} takes numbers from {least} to {most}, not \"{text:.20}\""
        ))
    })
}

pub fn list(name: &str, text: &str, allowed: &RangeInclusive<u32>) -> Result<Vec<u32>> {
    long_list(name, text, allowed, MAX_ITEMS)
}

pub fn long_list(
    name: &str,
    text: &str,
    allowed: &RangeInclusive<u32>,
    most: usize,
) -> Result<Vec<u32>> {
    if text.split(',').nth(most).is_some() {
        return Err(Failure::rejected(format!("a list in {name} has more than {most} numbers")));
    }
    text.split(',').filter(|_| text != "-").map(|item| number(name, item, allowed)).collect()
}
