//! From verified facts to the terms of an OEIS sequence.

use crate::reader::Header;
use std::collections::BTreeMap;

#[derive(Debug)]
pub struct Sequence {
    pub id: &'static str,
    pub title: &'static str,
    /// The index of the first term.
    pub offset: u64,
    /// The least parameter. For `Shape::Values` it is the offset.
    pub first_k: u64,
    pub shape: Shape,
    /// The k that a file with this header could settle. It picks files to check and is no evidence.
    pub may_settle: fn(&Header) -> Option<std::ops::RangeInclusive<u64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A fact's value is the term with index k.
    Values,
    /// The terms are the k whose fact has value 1, so each k left out is a claim too.
    Members { listed: &'static str, omitted: &'static str },
}

/// What one verified file settles about one k of one sequence.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub sequence: &'static Sequence,
    pub k: u64,
    pub value: u64,
}

pub static A361457: Sequence = Sequence {
    id: "A361457",
    title: "the k for which the first player wins at removing two or three of 1..k-1 that sum to k",
    offset: 1,
    first_k: 1,
    shape: Shape::Members { listed: "the first player wins", omitted: "the second player wins" },
    may_settle: |header| {
        let k = header.setup.parameters.strip_prefix("k=")?.parse().ok()?;
        let whole = header.setup.start.is_none() && header.claim.winner_at_start().is_some();
        (header.setup.game == crate::sum_removal::NAME && whole).then_some(k..=k)
    },
};

pub fn all() -> impl Iterator<Item = &'static Sequence> {
    std::iter::once(&A361457).chain(crate::games::SEQUENCES.iter().copied())
}

pub fn find(id: &str) -> Option<&'static Sequence> {
    all().find(|sequence| sequence.id.eq_ignore_ascii_case(id))
}

/// All that some facts settle about one sequence.
pub struct Settled {
    pub sequence: &'static Sequence,
    pub values: BTreeMap<u64, u64>,
}

impl Settled {
    pub fn new<'a>(sequence: &'static Sequence, facts: impl IntoIterator<Item = &'a Fact>) -> Self {
        let own = facts.into_iter().filter(|fact| fact.sequence.id == sequence.id);
        Self { sequence, values: own.map(|fact| (fact.k, fact.value)).collect() }
    }

    /// The least k that is not settled.
    pub fn first_gap(&self) -> u64 {
        let mut k = self.sequence.first_k;
        while self.values.contains_key(&k) {
            k += 1;
        }
        k
    }

    /// The terms from the offset on. They stop at the first gap, as later ones have no known index.
    pub fn terms(&self) -> Vec<u64> {
        let unbroken = self.values.range(self.sequence.first_k..self.first_gap());
        match self.sequence.shape {
            Shape::Values => unbroken.map(|(_, &value)| value).collect(),
            Shape::Members { .. } => {
                unbroken.filter(|fact| *fact.1 == 1).map(|fact| *fact.0).collect()
            }
        }
    }
}
