//! The forms of graph file that are read.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Edges,
    Csv,
    Counted,
    Pairs,
    Weighted,
    Lists,
    Matrix,
    Metis,
    Names,
    Graph6,
    Sparse6,
    Dimacs,
    Pace,
}

impl Form {
    /// Each form, its name after `--graph-format`, and what it is in words.
    const ALL: [(Self, &str, &str); 13] = [
        (Self::Edges, "edges", "a list of edges"),
        (Self::Csv, "csv", "edges under a heading"),
        (Self::Counted, "counted", "edges under their counts"),
        (Self::Pairs, "pairs", "bracketed pairs"),
        (Self::Weighted, "weighted", "edges with further columns"),
        (Self::Lists, "lists", "adjacency lists"),
        (Self::Matrix, "matrix", "an adjacency matrix"),
        (Self::Metis, "metis", "METIS"),
        (Self::Names, "names", "edges in which every word is a name"),
        (Self::Graph6, "graph6", "graph6"),
        (Self::Sparse6, "sparse6", "sparse6"),
        (Self::Dimacs, "dimacs", "DIMACS"),
        (Self::Pace, "pace", "PACE"),
    ];

    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.into_iter().map(|(_, name, _)| name)
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub(super) fn in_words(self) -> &'static str {
        Self::ALL[self as usize].2
    }
}

impl FromStr for Form {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|(_, name, _)| name.eq_ignore_ascii_case(typed));
        let names = || crate::wording::joined(Self::names(), ", ");
        found.map(|(form, ..)| form).ok_or_else(|| format!("expected one of {}", names()))
    }
}
