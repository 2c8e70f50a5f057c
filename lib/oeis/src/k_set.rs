//! Sets of k, held as ranges since a claim may reach far beyond any certificate.

use std::fmt;

/// Rising, inclusive ranges that do not touch. An end of `u64::MAX` stands for any larger one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KSet(Vec<(u64, u64)>);

impl KSet {
    /// Empty if `to` is less than `from`.
    pub fn range(from: u64, to: u64) -> Self {
        Self::merged(vec![(from, to)])
    }

    fn merged(mut ranges: Vec<(u64, u64)>) -> Self {
        ranges.retain(|(from, to)| from <= to);
        ranges.sort_unstable();
        ranges.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1.saturating_add(1);
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        Self(ranges)
    }

    pub fn ranges(&self) -> &[(u64, u64)] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.0.iter().flat_map(|&(from, to)| from..=to)
    }

    pub fn overlaps(&self, from: u64, to: u64) -> bool {
        self.0.iter().any(|range| range.0 <= to && from <= range.1)
    }

    pub fn with(&self, other: &Self) -> Self {
        Self::merged([&self.0[..], &other.0].concat())
    }

    pub fn without(&self, other: &Self) -> Self {
        self.complement().with(other).complement()
    }

    pub fn within(&self, other: &Self) -> Self {
        self.without(&other.complement())
    }

    fn complement(&self) -> Self {
        let (mut gaps, mut next) = (Vec::new(), Some(0));
        for &(from, to) in &self.0 {
            gaps.extend(next.zip(from.checked_sub(1)));
            next = to.checked_add(1);
        }
        gaps.extend(next.map(|from| (from, u64::MAX)));
        Self(gaps)
    }
}

impl FromIterator<u64> for KSet {
    fn from_iter<T: IntoIterator<Item = u64>>(ks: T) -> Self {
        Self::merged(ks.into_iter().map(|k| (k, k)).collect())
    }
}

/// As `gamecert prove` reads it: `1..5,9`.
impl fmt::Display for KSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let spelled = self.0.iter().map(|&(from, to)| match to {
            u64::MAX => format!("{from} and up"),
            _ if from == to => from.to_string(),
            _ => format!("{from}..{to}"),
        });
        out.write_str(&spelled.collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_bit_sets() {
        let set = |bits: u64| (0..6).filter(|k| bits >> k & 1 == 1).collect::<KSet>();
        for (a, b) in (0..64).flat_map(|a| (0..64).map(move |b| (a, b))) {
            assert_eq!(set(a).with(&set(b)), set(a | b));
            assert_eq!(set(a).without(&set(b)), set(a & !b));
            assert_eq!(set(a).within(&set(b)), set(a & b));
        }
    }

    #[test]
    fn spells_ranges() {
        let rest = KSet::range(1, u64::MAX).without(&[2, 6, 7].into_iter().collect());
        assert_eq!(rest.to_string(), "1,3..5,8 and up");
    }
}
