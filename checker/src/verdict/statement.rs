//! Verified claims in words.

use super::games::board::{chains, is_board};
use super::kernel::{Claim, Claims, Header, Section, Setup, Start};
use super::sequences::Fact;

/// Longer parameters are shown by their digest.
const SHOWN_BYTES: usize = 200;
/// A collection's line shows this many claims and counts the rest.
const SHOWN_CLAIMS: usize = 3;

/// `term` is what the claim settles, and `line` its moves in words.
pub fn of_file(header: &Header, term: Option<&Fact>, line: &[String], on_heaps: bool) -> String {
    let subject = match (term, &header.setup.start) {
        (Some(fact), _) => format!("{} k={}", fact.sequence.id, fact.k),
        (_, None) => rules(&header.setup),
        (_, Some(heaps)) if on_heaps => format!("{} from ({})", rules(&header.setup), list(heaps)),
        (_, Some(items)) => format!("{} from {{{}}}", rules(&header.setup), list(items)),
    };
    let value = match &header.claim {
        Claim::Value { value, .. } => Some(*value),
        Claim::Win { .. } => None,
        Claim::Table { corner } => return format!("{subject}: {}", table(corner)),
        Claim::Collection(sections) => return of_collection(sections),
    };
    let outcome = match value {
        _ if line.is_empty() => return format!("{subject}: {}", winner(value)),
        None => "the player to move wins".to_owned(),
        Some(value) => format!("Grundy value {value}"),
    };
    format!("{subject} after {}: {outcome} (a part, not a term)", line.join(", "))
}

/// A section that a later one follows is a step of a proof, so the others are shown.
fn of_collection(sections: &[Section]) -> String {
    let mut is_followed = vec![false; sections.len()];
    for chain in chains(&Vec::from_iter(sections)) {
        chain.iter().rev().skip(1).for_each(|&number| is_followed[number] = true);
    }
    let last = sections.iter().zip(is_followed).filter(|(_, is_followed)| !is_followed);
    let claims = last.flat_map(|(section, _)| of_section(section, SHOWN_CLAIMS));
    let shown: Vec<_> = claims.take(SHOWN_CLAIMS).collect();
    match sections.iter().map(count_claims).sum::<usize>() - shown.len() {
        0 => shown.join("; "),
        more => format!("{}; and {more} more", shown.join("; ")),
    }
}

fn count_claims(section: &Section) -> usize {
    match &section.claims {
        Claims::Values(claims) => claims.len(),
        Claims::Wins { starts, .. } => starts.len(),
        Claims::Bound { starts, .. } => starts.len(),
        Claims::Table { .. } | Claims::Period { .. } => 1,
    }
}

pub fn of_each_claim(header: &Header) -> impl Iterator<Item = String> {
    let sections = match &header.claim {
        Claim::Collection(sections) => &sections[..],
        _ => &[],
    };
    sections.iter().flat_map(|section| of_section(section, usize::MAX))
}

/// The first claims of a section, `most` at most.
fn of_section(Section { setup, claims, .. }: &Section, most: usize) -> Vec<String> {
    let rules = rules(setup);
    let from = |start: &Start, says: &str| format!("{rules} from ({}): {says}", start.join(" + "));
    match claims {
        Claims::Values(claims) => {
            claims.iter().take(most).map(|(at, value)| from(at, &winner(*value))).collect()
        }
        Claims::Table { corner } => vec![format!("{rules}: {}", table(corner))],
        Claims::Period { from, period } => {
            vec![format!("{rules}: all values, which have period {period} from n={from} on")]
        }
        Claims::Wins { misere, endless, starts } => {
            let achieves = if *endless { "can avoid losing" } else { "wins" };
            let play = if *misere { " in misère play" } else { "" };
            let says = |(start, first): &(Start, bool)| {
                let player = if *first { "first" } else { "second" };
                from(start, &format!("the {player} player {achieves}{play}"))
            };
            starts.iter().take(most).map(says).collect()
        }
        Claims::Bound { at_least, score, starts } => {
            let says =
                format!("the score is at {} {score}", if *at_least { "least" } else { "most" });
            starts.iter().take(most).map(|start| from(start, &says)).collect()
        }
    }
}

fn rules(setup: &Setup) -> String {
    let digest = || blake3::hash(setup.parameters.as_bytes()).to_hex();
    match setup.parameters.len() {
        _ if is_board(setup) => format!("board {:.16}", digest()),
        0 => setup.game.clone(),
        1..=SHOWN_BYTES => format!("{} {}", setup.game, setup.parameters),
        _ => format!("{} with rules {}", setup.game, digest()),
    }
}

fn winner(value: Option<u32>) -> String {
    match value {
        None => "the first player wins".to_owned(),
        Some(0) => "the second player wins".to_owned(),
        Some(value) => format!("the first player wins, with Grundy value {value}"),
    }
}

fn table(corner: &[u32]) -> String {
    format!("all values up to ({})", list(corner))
}

fn list(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}
