//! What the prover's names say of a rules file's proofs. They pick files and are no evidence.

use std::ops::RangeInclusive;
use std::path::Path;

/// The terms for which `k012.gcert`, `k001-100-moves.gcert` or `k012.parts/0001.gcert` was written.
pub fn terms_in(path: &Path) -> Option<RangeInclusive<u64>> {
    path.iter().rev().take(2).find_map(|name| {
        let found = pattern!(r"^k(\d+)(?:-k?(\d{3,}))?[-.]").captures(name.to_str()?)?;
        let last = found.get(2).map_or(&found[1], |last| last.as_str());
        Some(found[1].parse().ok()?..=last.parse().ok()?)
    })
}
