//! Verified claims in words. Nothing here decides a verdict.

use crate::kernel::Rules;
use crate::reader::{Claim, Header, Setup};
use crate::sequences::Fact;
use crate::words::{joined, outcome};

/// Longer parameters are shown by their digest.
const SHOWN: usize = 200;

fn rules(setup: &Setup) -> String {
    match setup.parameters.len() {
        0 => setup.game.clone(),
        1..=SHOWN => format!("{} {}", setup.game, setup.parameters),
        _ => format!("{} with rules {}", setup.game, blake3::hash(setup.parameters.as_bytes())),
    }
}

pub fn of_items<R: Rules>(game: &R, start: R::Position, header: &Header, facts: &[Fact]) -> String {
    let subject = match (facts, &header.setup.start) {
        ([fact], _) => format!("{} k={}", fact.sequence.id, fact.k),
        (_, None) => rules(&header.setup),
        (_, Some(items)) => format!("{} from {{{}}}", rules(&header.setup), joined(items, ",")),
    };
    subject + &outcome(game, start, &header.claim)
}

pub fn of_heaps(header: &Header) -> String {
    let start = joined(header.setup.start.as_deref().unwrap_or_default(), ",");
    let claim = match &header.claim {
        Claim::Table { corner } => format!(": all values up to ({})", joined(corner, ",")),
        Claim::Value { value: 0, .. } => format!(" from ({start}): the second player wins"),
        Claim::Value { value, .. } => {
            format!(" from ({start}): the first player wins, with Grundy value {value}")
        }
        Claim::Win { .. } => format!(" from ({start}): the first player wins"),
    };
    rules(&header.setup) + &claim
}
