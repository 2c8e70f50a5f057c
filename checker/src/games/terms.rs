//! Which verified claims are terms of OEIS sequences (§5).

use crate::reader::{Claim, Header};
use crate::sequences::{Fact, Sequence, Shape};
use crate::verify::Winner;
use std::ops::RangeInclusive;

/// The sequences that these games settle.
pub static SEQUENCES: &[&Sequence] =
    &[&A393927, &A002187, &A316533, &A316632, &A344227, &A004481, &A000201, &A001950];

/// For these sequences, k is settled at the game's own start with the parameters `PREFIX` then k.
pub static STARTS: [(&Sequence, &str, &str); 5] = [
    (&A393927, "divisor-removal", "k="),
    (&A002187, "node-kayles", "graph=path;n="),
    (&A316533, "node-kayles", "graph=petersen;n="),
    (&A316632, "node-kayles", "graph=grid;rows=3;cols="),
    (&A344227, "node-kayles", "graph=queens;n="),
];

pub static A393927: Sequence = Sequence {
    id: "A393927",
    title: "the k for which the second player wins at removing one of 2..k with its divisors",
    offset: 1,
    first_k: 2,
    shape: Shape::Members { listed: "the second player wins", omitted: "the first player wins" },
    may_settle: |header| start_k("A393927", header),
};
pub static A002187: Sequence =
    values("A002187", "Grundy values of Node-Kayles on a path of n vertices", 0, |header| {
        start_k("A002187", header)
    });
pub static A316533: Sequence =
    values("A316533", "Grundy values of Node-Kayles on the Petersen graph P(n,2)", 5, |header| {
        start_k("A316533", header)
    });
pub static A316632: Sequence =
    values("A316632", "Grundy values of Node-Kayles on the 3 X n grid", 1, |header| {
        start_k("A316632", header)
    });
pub static A344227: Sequence =
    values("A344227", "Grundy values of Node-Kayles on the n X n queen graph", 0, |header| {
        start_k("A344227", header)
    });
pub static A004481: Sequence =
    values("A004481", "Grundy values of Wythoff's game, by antidiagonals", 0, |header| {
        let (x, y) = wythoff_corner(header)?;
        Some(0..=x.min(y) * (x.min(y) + 3) / 2)
    });
pub static A000201: Sequence =
    values("A000201", "the smaller heaps of the P-positions of Wythoff's game", 1, pair_indices);
pub static A001950: Sequence =
    values("A001950", "the larger heaps of the P-positions of Wythoff's game", 1, pair_indices);

const fn values(
    id: &'static str,
    title: &'static str,
    offset: u64,
    may_settle: fn(&Header) -> Option<RangeInclusive<u64>>,
) -> Sequence {
    Sequence { id, title, offset, first_k: offset, shape: Shape::Values, may_settle }
}

fn start_k(id: &str, header: &Header) -> Option<RangeInclusive<u64>> {
    of_start(header).iter().find(|fact| fact.sequence.id == id).map(|fact| fact.k..=fact.k)
}

/// What the header's claim about one position settles, once it is verified.
pub(super) fn of_start(header: &Header) -> Vec<Fact> {
    let setup = &header.setup;
    let fact = |&(sequence, game, prefix): &(&'static Sequence, &str, &str)| {
        let k = setup.parameters.strip_prefix(prefix)?.parse().ok()?;
        let winner = header.claim.winner_at_start()?;
        let value = match (sequence.shape, &header.claim) {
            (Shape::Members { .. }, _) => u64::from(winner == Winner::Second),
            (Shape::Values, Claim::Value { value, .. }) => u64::from(*value),
            (Shape::Values, _) => return None,
        };
        let is_own_start = setup.game == game && setup.start.is_none() && k >= sequence.first_k;
        is_own_start.then_some(Fact { sequence, k, value })
    };
    STARTS.iter().filter_map(fact).collect()
}

fn wythoff_corner(header: &Header) -> Option<(u64, u64)> {
    let Claim::Table { corner } = &header.claim else { return None };
    let &[x, y] = &corner[..] else { return None };
    let could_be_checked = super::table::cells(corner) < 1 << 32;
    (header.setup.game == "wythoff" && could_be_checked).then_some((x.into(), y.into()))
}

/// Pair n has a smaller heap of n at least.
fn pair_indices(header: &Header) -> Option<RangeInclusive<u64>> {
    wythoff_corner(header).map(|(x, y)| 1..=x.min(y))
}

/// What the verified `table` of this header settles.
pub(super) fn of_table(header: &Header, table: &[u32]) -> Vec<Fact> {
    let Some((most_x, most_y)) = wythoff_corner(header) else { return Vec::new() };
    let value = |x: u64, y: u64| u64::from(table[(x * (most_y + 1) + y) as usize]);
    let cells = (0..=most_x.min(most_y)).flat_map(|sum| (0..=sum).map(move |x| (x, sum - x)));
    let term = |(k, (x, y))| Fact { sequence: &A004481, k, value: value(x, y) };
    let mut facts: Vec<_> = (0..).zip(cells).map(term).collect();

    // A Nim move joins any two positions of a row, so each row has one P-position at most. The
    // rows are taken in turn until one has its P-position outside the table.
    let losing = |x| Some((x, (0..=most_y).find(|&y| value(x, y) == 0)?));
    for (k, (x, y)) in (1..).zip((1..=most_x).map_while(losing).filter(|(x, y)| x <= y)) {
        facts.push(Fact { sequence: &A000201, k, value: x });
        facts.push(Fact { sequence: &A001950, k, value: y });
    }
    facts
}
