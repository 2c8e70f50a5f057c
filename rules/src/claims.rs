//! Which claims answer which question (§4).

use crate::question::Kind;
use gamecert_check::kernel::{Claim, Claims, Header, Section, Setup, Start};
use gamecert_input::wording::joined;

/// What one claim says of its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Value(u32),
    /// The first player, or else the second, can force a win, or with `endless` avoid a loss.
    Wins {
        misere: bool,
        endless: bool,
        first: bool,
    },
    Bound {
        at_least: bool,
        score: i64,
    },
}

/// The claims of a section that name their starts.
pub fn facts(claims: &Claims) -> Vec<(&Start, Fact)> {
    const WON: Fact = Fact::Wins { misere: false, endless: false, first: true };
    match *claims {
        Claims::Values(ref values) => {
            values.iter().map(|(start, value)| (start, value.map_or(WON, Fact::Value))).collect()
        }
        Claims::Wins { misere, endless, ref starts } => {
            let fact = |first| Fact::Wins { misere, endless, first };
            starts.iter().map(|(start, first)| (start, fact(*first))).collect()
        }
        Claims::Bound { at_least, score, ref starts } => {
            starts.iter().map(|start| (start, Fact::Bound { at_least, score })).collect()
        }
        Claims::Table { .. } | Claims::Period { .. } => Vec::new(),
    }
}

impl Fact {
    /// Whether `answer` could use it.
    pub fn bears_on(self, kind: Kind) -> bool {
        match self {
            Fact::Value(_) => matches!(kind, Kind::Grundy | Kind::Wins | Kind::Outcome),
            Fact::Wins { misere: true, endless, .. } => kind == Kind::Misere && !endless,
            Fact::Wins { endless, .. } => kind == Kind::Outcome || kind == Kind::Wins && !endless,
            Fact::Bound { .. } => matches!(kind, Kind::Score | Kind::CanForce),
        }
    }

    /// The answer that follows from this and the `earlier` facts about the same start.
    pub fn answer(self, kind: Kind, earlier: &[Fact]) -> Option<i64> {
        match (self, kind) {
            _ if !self.bears_on(kind) => None,
            (Fact::Value(value), Kind::Grundy) => Some(value.into()),
            (Fact::Value(value), _) => Some((value != 0).into()),
            (Fact::Wins { endless: false, first, .. }, _) => Some(first.into()),
            (Fact::Wins { misere, endless, first }, _) => {
                earlier.contains(&Fact::Wins { misere, endless, first: !first }).then_some(2)
            }
            (Fact::Bound { at_least, score }, Kind::CanForce) => {
                (score == i64::from(at_least)).then_some(score)
            }
            (Fact::Bound { at_least, score }, _) => {
                earlier.contains(&Fact::Bound { at_least: !at_least, score }).then_some(score)
            }
        }
    }
}

/// The claim of a file of format 1 as a section would make it, if a question can be about it.
pub fn as_section(header: &Header) -> Option<Section> {
    let Setup { game, parameters, start, .. } = &header.setup;
    let start = match (game.as_str(), start) {
        ("octal" | "subtraction", heaps) => heaps.iter().flatten().map(u32::to_string).collect(),
        ("own-graph" | "own-removal", Some(items)) if items.is_empty() => vec!["-".to_owned()],
        ("own-graph" | "own-removal", Some(items)) => vec![joined(items, ",")],
        // The first parameter lists all items.
        ("own-graph" | "own-removal", None) => {
            vec![parameters.split(['=', ';']).nth(1)?.to_owned()]
        }
        _ => return None,
    };
    let claims = match &header.claim {
        Claim::Value { line, value } if line.is_empty() => {
            Claims::Values(vec![(start, Some(*value))])
        }
        Claim::Win { line } if line.is_empty() => Claims::Values(vec![(start, None)]),
        Claim::Table { corner } => Claims::Table { corner: corner.clone() },
        _ => return None,
    };
    let setup = Setup { start: None, ..header.setup.clone() };
    Some(Section { setup, claims, positions: 0, replies: 0, body_bytes: 0 })
}

/// A heap that has the value of this one if the table or period holds.
pub fn heap_in(claims: &Claims, heap: &str) -> Option<u64> {
    match *claims {
        Claims::Table { ref corner } => {
            heap.parse().ok().filter(|&heap| matches!(corner[..], [last] if heap <= last.into()))
        }
        Claims::Period { from, period } => heap.parse().ok().or_else(|| {
            let mut digits = heap.chars().map(|digit| digit.to_digit(10).map(u64::from));
            let period = u64::from(period);
            let rest =
                digits.try_fold(0, |rest, digit| (10 * rest + digit?).checked_rem(period))?;
            Some(u64::from(from) * period + rest)
        }),
        _ => None,
    }
}
