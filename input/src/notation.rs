//! Parameters and positions as people type them.

use crate::ranges::{ends, rising};
use crate::wording::joined;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The one spelling that a header allows: the `names` in order, no spaces and no leading zeros.
pub fn parameters(typed: Option<&str>, names: &[&str]) -> Result<String> {
    let mut values = vec![None; names.len()];
    let items = typed.unwrap_or_default().split(';').map(str::trim);
    for item in items.filter(|item| !["", "-"].contains(item)) {
        let malformed = || format!("the parameter {item:?} is not of the form name=value");
        let (name, value) = item.split_once('=').with_context(malformed)?;
        let name = name.trim().to_ascii_lowercase();
        let Some(index) = names.iter().position(|known| *known == name) else {
            let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            bail!("there is no parameter {name:?}: this game has {known}");
        };
        ensure!(!value.contains('='), "put a ; between the parameters in {item:?}");
        ensure!(
            values[index].replace(tidy(value)).is_none(),
            "the parameter {name} is given twice"
        );
    }
    let item = |(name, value): (&&str, Option<String>)| Some(format!("{name}={}", value?));
    Ok(names.iter().zip(values).filter_map(item).collect::<Vec<_>>().join(";"))
}

/// The one spelling of an octal code such as `.770`, or of amounts in any order. A mistake stays.
pub fn respelled(game: &str, parameters: String) -> String {
    let respelled = match (game, parameters.split_once('=')) {
        ("octal", Some((_, code))) => code.split_once('.').map(|(whole, digits)| {
            let whole = if whole.is_empty() { "0" } else { whole };
            format!("code={whole}.{}", digits.trim_end_matches('0'))
        }),
        ("subtraction", Some((_, amounts))) => {
            let amounts: Result<BTreeSet<_>> = amounts.split(',').map(number).collect();
            amounts.ok().map(|amounts| format!("amounts={}", joined(amounts, ",")))
        }
        _ => None,
    };
    respelled.unwrap_or(parameters)
}

fn tidy(value: &str) -> String {
    const SEPARATORS: [char; 3] = [',', '/', '+'];
    let piece = |piece: &str| {
        let word = piece.strip_suffix(SEPARATORS).unwrap_or(piece);
        let plain =
            number(word).map_or_else(|_| word.trim().to_ascii_lowercase(), |n| n.to_string());
        plain + &piece[word.len()..]
    };
    value.split_inclusive(SEPARATORS).map(piece).collect()
}

/// A list in a parameter.
pub fn listed(members: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    let list = joined(members, separator);
    if list.is_empty() { "-".to_owned() } else { list }
}

/// The most items, or vertices, that the checker allows a game.
pub(crate) const MAX_ITEMS: usize = 256;

pub enum Position {
    /// The game's own start.
    All,
    Numbers(Vec<u32>),
    Box(Vec<RangeInclusive<u32>>),
}

pub fn position(typed: &str) -> Result<Position> {
    match typed.trim() {
        all if all.eq_ignore_ascii_case("all") => return Ok(Position::All),
        "-" => return Ok(Position::Numbers(Vec::new())),
        _ => {}
    }
    let mut ranges = Vec::new();
    let mut is_box = false;
    for item in typed.split(',') {
        let ends = ends(item);
        is_box |= ends.is_some();
        let (from, to) = ends.unwrap_or((item, item));
        let context = || format!("{typed:.80} is no position such as 5,9 or box such as 0..9,0..9");
        let from = number(from).with_context(context)?;
        let to = number(to).with_context(context)?;
        ranges.push(rising(from, to)?);
    }
    Ok(match is_box {
        true => Position::Box(ranges),
        false => Position::Numbers(ranges.iter().map(|range| *range.end()).collect()),
    })
}

pub fn number(typed: &str) -> Result<u32> {
    let digits = typed.trim();
    let number = digits.parse().ok().filter(|_| !digits.starts_with('+'));
    number.with_context(|| format!("\"{digits:.40}\" is not a whole number from 0 to {}", u32::MAX))
}
