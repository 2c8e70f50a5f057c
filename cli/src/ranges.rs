//! Lists of k such as `7`, `1..42` or `1-5,9`.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The numbers that `text` lists, rising and each once. All must lie in `allowed`.
pub fn parse(text: &str, allowed: RangeInclusive<u64>) -> Result<Vec<u64>> {
    let number = |digits: &str| {
        let digits = digits.trim();
        let whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        ensure!(whole, "{text:?} is not a k, a range such as 1..42, or a comma list of those");
        let (least, most) = (allowed.start(), allowed.end());
        let k = digits.parse().ok().filter(|k| allowed.contains(k));
        k.with_context(|| format!("k={digits} is out of range: k must be from {least} to {most}"))
    };
    let mut listed = BTreeSet::new();
    for item in text.split(',') {
        let (from, to) = ends(item).unwrap_or((item, item));
        listed.extend(rising(number(from)?, number(to)?)?);
    }
    Ok(listed.into_iter().collect())
}

/// The two ends of `item`, if it is written as a range.
pub fn ends(item: &str) -> Option<(&str, &str)> {
    ["..=", "..", "-"].iter().find_map(|between| item.split_once(between))
}

pub fn rising<T: Display + Ord>(from: T, to: T) -> Result<RangeInclusive<T>> {
    ensure!(from <= to, "the range {from}..{to} runs backwards: write {to}..{from}");
    Ok(from..=to)
}
