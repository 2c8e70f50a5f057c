//! The built-in sequences. Their terms are nowhere in this crate.

use super::sequence::{Origin, Sequence, Shape};
use crate::verdict::kernel::Winner;

pub static A361457: Sequence = Sequence {
    id: "A361457",
    title: "the k for which the first player wins at removing two or three of 1..k-1 that sum to k",
    offset: 1,
    first_k: 1,
    shape: Shape::WonBy(Winner::First),
    origin: Origin::Start { game: "sum-removal", prefix: "k=" },
};

static OTHERS: [Sequence; 8] = [
    Sequence {
        id: "A393927",
        title: "the k for which the second player wins at removing one of 2..k with its divisors",
        offset: 1,
        first_k: 2,
        shape: Shape::WonBy(Winner::Second),
        origin: Origin::Start { game: "divisor-removal", prefix: "k=" },
    },
    values(
        "A002187",
        "Grundy values of Node-Kayles on a path of n vertices",
        0,
        node_kayles("graph=path;n="),
    ),
    values(
        "A316533",
        "Grundy values of Node-Kayles on the Petersen graph P(n,2)",
        5,
        node_kayles("graph=petersen;n="),
    ),
    values(
        "A316632",
        "Grundy values of Node-Kayles on the 3 X n grid",
        1,
        node_kayles("graph=grid;rows=3;cols="),
    ),
    values(
        "A344227",
        "Grundy values of Node-Kayles on the n X n queen graph",
        0,
        node_kayles("graph=queens;n="),
    ),
    values(
        "A004481",
        "Grundy values of Wythoff's game, by antidiagonals",
        0,
        Origin::WythoffValues,
    ),
    values(
        "A000201",
        "the smaller heaps of the P-positions of Wythoff's game",
        1,
        Origin::WythoffPairs { heap: 0 },
    ),
    values(
        "A001950",
        "the larger heaps of the P-positions of Wythoff's game",
        1,
        Origin::WythoffPairs { heap: 1 },
    ),
];

const fn values(id: &'static str, title: &'static str, offset: u64, origin: Origin) -> Sequence {
    Sequence { id, title, offset, first_k: offset, shape: Shape::Values, origin }
}

const fn node_kayles(prefix: &'static str) -> Origin {
    Origin::Start { game: "node-kayles", prefix }
}

pub fn all() -> impl Iterator<Item = &'static Sequence> {
    std::iter::once(&A361457).chain(&OTHERS)
}

pub fn find(id: &str) -> Option<&'static Sequence> {
    all().find(|sequence| sequence.id.eq_ignore_ascii_case(id))
}
