//! From facts to a list of terms.

use super::sequence::{Fact, Sequence, Shape};
use std::collections::BTreeMap;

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
            Shape::WonBy(_) => unbroken.filter(|fact| *fact.1 == 1).map(|fact| *fact.0).collect(),
        }
    }
}
