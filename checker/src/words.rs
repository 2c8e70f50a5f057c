//! Claims, terms and faults in words. Nothing here decides a verdict.

use crate::failure::Failure;
use crate::kernel::Rules;
use crate::reader::{Claim, Digest, Header, MAGIC};
use crate::sequences::{self, Fact, Settled};
use bincode::error::DecodeError;

/// A verified claim about one position.
pub fn statement<R: Rules>(
    rules: &R,
    start: R::Position,
    header: &Header,
    facts: &[Fact],
) -> String {
    let setup = &header.setup;
    let mut subject = match facts {
        [fact] => format!("{} k={}", fact.sequence.id, fact.k),
        _ => format!("{} {}", setup.game, setup.parameters).trim_end().to_owned(),
    };
    if let Some(start) = &setup.start {
        subject += &format!(" from {{{}}}", joined(start, ","));
    }
    format!("{subject}{}", outcome(rules, start, &header.claim))
}

/// What a verified claim says, from its line of play on.
pub fn outcome<R: Rules>(rules: &R, start: R::Position, claim: &Claim) -> String {
    let (line, value) = match claim {
        Claim::Value { line, value } => (line, Some(*value)),
        Claim::Win { line } => (line, None),
        Claim::Table { corner } => return format!(": all values up to {}", joined(corner, ",")),
    };
    match (replay(rules, start, line).join(", ").as_str(), value) {
        ("", None) => ": the first player wins".to_owned(),
        ("", Some(0)) => ": the second player wins".to_owned(),
        ("", Some(value)) => format!(": the first player wins, with Grundy value {value}"),
        (line, None) => format!(" after {line}: the player to move wins (a part, not a term)"),
        (line, Some(value)) => format!(" after {line}: Grundy value {value} (a part, not a term)"),
    }
}

/// The moves of a line in words, as far as they are legal.
fn replay<R: Rules>(rules: &R, start: R::Position, line: &[u32]) -> Vec<String> {
    let (mut position, mut moves) = (start, Vec::new());
    let play = |&index: &u32| {
        rules.moves(position, rules.all_moves(), &mut moves);
        let played = *moves.get(index as usize)?;
        position = rules.play(position, played);
        Some(rules.describe(played))
    };
    line.iter().map_while(play).collect()
}

/// Makes a rejection's line of play begin at the start, not at the position that is claimed.
pub(crate) fn behind_line<R: Rules>(
    failure: Failure,
    rules: &R,
    start: R::Position,
    claim: &Claim,
) -> Failure {
    match claim {
        Claim::Value { line, .. } | Claim::Win { line } if failure.is_rejection() => {
            replay(rules, start, line).into_iter().rfold(failure, Failure::after)
        }
        _ => failure,
    }
}

/// For each sequence that the facts touch: its terms, and any gap that stops them.
pub fn terms(facts: &[Fact]) -> Vec<String> {
    let mut lines = Vec::new();
    for sequence in sequences::all() {
        let settled = Settled::new(sequence, facts);
        let (id, first, gap) = (sequence.id, sequence.first_k, settled.first_gap());
        if gap > first {
            let terms = some_of(&settled.terms());
            lines.push(format!("{id} terms for k={first}..{}: {terms}", gap - 1));
        }
        let (mut gaps, mut next) = (Vec::new(), gap);
        for (&k, _) in settled.values.range(gap..) {
            match k - next {
                0 => {}
                1 => gaps.push(next.to_string()),
                _ => gaps.push(format!("{next}..{}", k - 1)),
            }
            next = k + 1;
        }
        if !gaps.is_empty() {
            let gaps = gaps.join(",");
            lines.push(format!("{id} has a gap at k={gaps}: the k beyond it give no terms yet"));
        }
    }
    lines
}

/// A table can settle tens of thousands of terms, which would bury the verdicts.
fn some_of(terms: &[u64]) -> String {
    const SHOWN: usize = 1000;
    match terms.len() {
        0 => "none".to_owned(),
        1..=SHOWN => joined(terms, ", "),
        all => format!("{} and {} more", joined(&terms[..SHOWN], ", "), all - SHOWN),
    }
}

pub fn joined(items: &[impl ToString], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

pub fn hex(digest: &Digest) -> String {
    blake3::Hash::from_bytes(*digest).to_string()
}

/// Text from outside, with control characters escaped so that it cannot forge a line of output.
pub fn printable(text: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(escape).collect()
}

pub(crate) fn missing_part(digest: &Digest) -> String {
    format!("incomplete: the cited part {} was not verified in this run", hex(digest))
}

pub(crate) fn malformed(error: DecodeError) -> Failure {
    let cause = match error {
        DecodeError::UnexpectedEnd { .. } => "it runs past the end of the file",
        DecodeError::LimitExceeded | DecodeError::OutsideUsizeRange(_) => "it is over 16 MiB",
        DecodeError::Utf8 { .. } => "a string is not UTF-8",
        _ => "it has an unknown kind of start or claim",
    };
    Failure::rejected(format!("malformed header: {cause}"))
}

/// The likely story of a file that does not begin with the magic bytes.
pub(crate) fn why_no_certificate(file: &[u8]) -> &'static str {
    if file.is_empty() {
        "not a certificate: the file is empty"
    } else if MAGIC.starts_with(file) {
        "damaged: the file is cut short"
    } else if file.starts_with(b"version https://git-lfs") {
        "not a certificate: this is a Git LFS pointer; fetch the file with `git lfs pull`"
    } else if file.starts_with(&MAGIC[..4]) || file.starts_with("\u{fffd}GCT".as_bytes()) {
        "damaged: the magic bytes were changed, as by line-end or text conversion; copy it as binary"
    } else {
        "not a certificate: the magic bytes are missing"
    }
}

/// Reads a number of bytes such as `4096`, `256M` or `1.5GiB`. Every unit is a power of 1024.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let spelled = |prefix: &str| ["", "B", "IB"].iter().any(|end| unit == format!("{prefix}{end}"));
    let power = ["", "K", "M", "G", "T"].into_iter().position(spelled);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => {
            Ok((number * 1024f64.powi(power as i32)) as u64)
        }
        _ => Err("expected a size such as 256M or 4G".to_owned()),
    }
}

#[test]
fn a_long_list_of_terms_says_how_many_it_leaves_out() {
    assert!(some_of(&Vec::from_iter(1..=1000)).ends_with(", 999, 1000"));
    assert!(some_of(&Vec::from_iter(1..=1003)).ends_with(", 999, 1000 and 3 more"));
}
