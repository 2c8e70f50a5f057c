//! What verified proofs settle about a sequence.

use crate::integer::Integer;
use crate::sequence::{Sequence, Shape};
use gamecert_check::sequences as built_in;
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Settled {
    pub values: BTreeMap<u64, Integer>,
    /// Why some k are not among them, and what else they rest on.
    pub notes: Vec<String>,
    /// What packs could add.
    pub offers: Vec<String>,
    /// The error in a rules file that ended its run.
    pub error: Option<String>,
}

impl Settled {
    /// What the facts of verified files say about a built-in sequence.
    pub fn by<'a>(
        facts: impl IntoIterator<Item = &'a built_in::Fact>,
        sequence: &'static built_in::Sequence,
    ) -> Self {
        let values = built_in::Settled::new(sequence, facts).values;
        Self {
            values: values.into_iter().map(|(k, it)| (k, it.into())).collect(),
            ..Self::default()
        }
    }

    /// The least k that is not settled.
    pub fn first_gap(&self, sequence: &Sequence) -> u64 {
        (sequence.first_k..).find(|k| !self.values.contains_key(k)).unwrap_or(u64::MAX)
    }

    /// The terms from the offset on, up to this k or the first gap, past which no index is known.
    pub fn terms_through(&self, sequence: &Sequence, last_k: u64) -> Vec<Integer> {
        let unbroken = self.values.range(sequence.first_k..self.first_gap(sequence));
        let values = unbroken.take_while(|(k, _)| **k <= last_k);
        match sequence.shape {
            Shape::Values => values.map(|(_, value)| value.clone()).collect(),
            Shape::List { .. } => {
                values.filter(|(_, value)| is_listed(value)).map(|(&k, _)| k.into()).collect()
            }
        }
    }
}

/// What a list's value at some k says.
pub fn is_listed(value: &Integer) -> bool {
    value.to_u64() == Some(1)
}
