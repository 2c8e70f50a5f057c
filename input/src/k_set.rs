//! Sets of k, held as ranges since a claim may reach far beyond any certificate.

use crate::wording::joined;
use rangemap::RangeInclusiveSet;
use std::fmt;

/// An end of `u64::MAX` stands for any larger one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KSet(RangeInclusiveSet<u64>);

impl KSet {
    /// Empty if `to` is less than `from`.
    pub fn range(from: u64, to: u64) -> Self {
        Self((from <= to).then_some(from..=to).into_iter().collect())
    }

    /// Rising, inclusive ranges that do not touch.
    pub fn ranges(&self) -> Vec<(u64, u64)> {
        self.0.iter().map(|range| (*range.start(), *range.end())).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.0.iter().cloned().flatten()
    }

    pub fn contains(&self, k: u64) -> bool {
        self.0.contains(&k)
    }

    pub fn overlaps(&self, from: u64, to: u64) -> bool {
        from <= to && self.0.overlaps(&(from..=to))
    }

    pub fn with(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    pub fn without(&self, other: &Self) -> Self {
        let mut rest = self.0.clone();
        other.0.iter().for_each(|range| rest.remove(range.clone()));
        Self(rest)
    }

    pub fn within(&self, other: &Self) -> Self {
        Self(&self.0 & &other.0)
    }
}

impl FromIterator<u64> for KSet {
    fn from_iter<T: IntoIterator<Item = u64>>(ks: T) -> Self {
        Self(ks.into_iter().map(|k| k..=k).collect())
    }
}

/// As `gamecert prove` reads it: `1..5,9`.
impl fmt::Display for KSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let spelled = self.ranges().into_iter().map(|(from, to)| match to {
            u64::MAX => format!("{from} and up"),
            _ if from == to => from.to_string(),
            _ => format!("{from}..{to}"),
        });
        out.write_str(&joined(spelled, ","))
    }
}
