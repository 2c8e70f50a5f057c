//! Lists of k such as `7`, `1..42` or `1-5,9`.

use crate::k_set::KSet;
use anyhow::{Context, Result, ensure};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The numbers that `text` lists, rising and each once. All must lie in `allowed`.
pub fn parse(text: &str, allowed: RangeInclusive<u64>) -> Result<Vec<u64>> {
    Ok(parse_set(text, allowed)?.iter().collect())
}

/// As [`parse`], where a range may be too long to list.
pub fn parse_set(text: &str, allowed: RangeInclusive<u64>) -> Result<KSet> {
    let number = |digits: &str| {
        let digits = digits.trim();
        let whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        ensure!(whole, "{text:?} is not a k, a range such as 1..42, or a comma list of those");
        let least = allowed.start();
        let most = allowed.end();
        let k = digits.parse().ok().filter(|k| allowed.contains(k));
        k.with_context(|| format!("k={digits} is out of range: k must be from {least} to {most}"))
    };
    let mut listed = KSet::default();
    for item in text.split(',') {
        let (from, to) = ends(item).unwrap_or((item, item));
        let range = rising(number(from)?, number(to)?)?;
        listed = listed.with(&KSet::range(*range.start(), *range.end()));
    }
    Ok(listed)
}

/// The two ends of `item`, if it is written as a range.
pub fn ends(item: &str) -> Option<(&str, &str)> {
    ["..=", "..", "-"].iter().find_map(|between| item.split_once(between))
}

pub fn rising<T: Display + Ord>(from: T, to: T) -> Result<RangeInclusive<T>> {
    ensure!(from <= to, "the range {from}..{to} runs backwards: write {to}..{from}");
    Ok(from..=to)
}
