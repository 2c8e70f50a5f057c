//! What a verified claim settles about a sequence.

use crate::verdict::games::heaps::table::cells;
use crate::verdict::kernel::{Claim, Header, Winner};
use std::ops::RangeInclusive;

#[derive(Debug)]
pub struct Sequence {
    pub id: &'static str,
    pub title: &'static str,
    /// The index of the first term.
    pub offset: u64,
    /// The least parameter. For `Shape::Values` it is the offset.
    pub first_k: u64,
    pub shape: Shape,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A fact's value is the term with index k.
    Values,
    /// The terms are the k that this player wins, so each k left out is a claim too. Their facts
    /// have value 1, and the others 0.
    WonBy(Winner),
}

/// Where the terms come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The own start of this game, whose parameters are `prefix` and then k.
    Start { game: &'static str, prefix: &'static str },
    /// The values of Wythoff's game, by antidiagonals.
    WythoffValues,
    /// The P-positions of Wythoff's game: their smaller heaps (0) or their larger ones (1).
    WythoffPairs { heap: usize },
}

/// What one verified file settles about one k of one sequence.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub sequence: &'static Sequence,
    pub k: u64,
    pub value: u64,
}

impl Sequence {
    /// The k that a file with this header could settle. It picks files to check and is no evidence.
    pub fn may_settle(&self, header: &Header) -> Option<RangeInclusive<u64>> {
        let side = || wythoff_corner(header).map(|(x, y)| x.min(y));
        match self.origin {
            Origin::Start { .. } => self.at_start(header).map(|(k, _)| k..=k),
            Origin::WythoffValues => side().map(|side| 0..=side * (side + 3) / 2),
            // Pair n has a smaller heap of n at least.
            Origin::WythoffPairs { .. } => side().map(|side| 1..=side),
        }
    }

    /// What a verified header settles. `table` holds the values, if it claims a table.
    pub(crate) fn facts(&'static self, header: &Header, table: &[u32]) -> Vec<Fact> {
        let fact = |(k, value)| Fact { sequence: self, k, value };
        let Some((most_x, most_y)) = wythoff_corner(header) else {
            return self.at_start(header).map(fact).into_iter().collect();
        };
        let value = |x: u64, y: u64| u64::from(table[(x * (most_y + 1) + y) as usize]);
        match self.origin {
            Origin::Start { .. } => Vec::new(),
            Origin::WythoffValues => {
                let diagonal = |sum| (0..=sum).map(move |x| value(x, sum - x));
                (0..).zip((0..=most_x.min(most_y)).flat_map(diagonal)).map(fact).collect()
            }
            Origin::WythoffPairs { heap } => {
                // A Nim move joins any two positions of a row, so each row has one P-position at
                // most. The rows are taken in turn until one has its P-position outside the table.
                let losing = |x| Some([x, (0..=most_y).find(|&y| value(x, y) == 0)?]);
                let pairs = (1..=most_x).map_while(losing).filter(|[x, y]| x <= y);
                (1..).zip(pairs.map(|pair| pair[heap])).map(fact).collect()
            }
        }
    }

    /// The k and its value, if the header's claim is about this sequence's start for some k.
    fn at_start(&self, Header { setup, claim, .. }: &Header) -> Option<(u64, u64)> {
        let Origin::Start { game, prefix } = self.origin else { return None };
        let k = setup.parameters.strip_prefix(prefix)?.parse().ok()?;
        let winner = claim.winner_at_start()?;
        let value = match (self.shape, claim) {
            (Shape::WonBy(listed), _) => u64::from(winner == listed),
            (Shape::Values, Claim::Value { value, .. }) => u64::from(*value),
            (Shape::Values, _) => return None,
        };
        let is_own_start = setup.game == game && setup.start.is_none() && k >= self.first_k;
        is_own_start.then_some((k, value))
    }
}

fn wythoff_corner(header: &Header) -> Option<(u64, u64)> {
    let Claim::Table { corner } = &header.claim else { return None };
    let &[x, y] = &corner[..] else { return None };
    let could_be_checked = cells(corner) < 1 << 32;
    (header.setup.game == "wythoff" && could_be_checked).then_some((x.into(), y.into()))
}
