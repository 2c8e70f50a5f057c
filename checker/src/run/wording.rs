//! The verdicts of a run in words, the same on the command line and on a page.

use super::certificates::Report;
use crate::verdict::kernel::{Failure, Result};
use crate::verdict::sequences::{self, Fact, Sequence, Settled};
use crate::verdict::verified::Verified;
use std::path::Path;

pub fn status(outcome: &Result<Verified>) -> &'static str {
    match outcome {
        Ok(_) => "verified",
        Err(failure) if failure.is_rejection() => "rejected",
        Err(_) => "error",
    }
}

/// One line. Control characters are escaped, so that a name or a header cannot forge another.
pub fn verdict(file: &Path, outcome: &Result<Verified>) -> String {
    let said = outcome.as_ref().map_or_else(Failure::to_string, Verified::to_string);
    let line = format!("{} {}: {said}", status(outcome), file.display());
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    // GitHub's runner takes `##[` anywhere in a line as a command.
    line.chars().map(escape).collect::<String>().replace("##[", "##\\[")
}

/// The lines after the verdicts: the terms, and how many files failed.
pub fn summary(reports: &[Report]) -> Vec<String> {
    let verified = reports.iter().flat_map(|report| &report.outcome);
    let mut lines = terms(&verified.flat_map(Verified::facts).copied().collect::<Vec<_>>());
    let failed = reports.iter().filter(|report| report.outcome.is_err()).count();
    if failed > 0 {
        lines.push(format!("{failed} of {} files NOT verified", reports.len()));
    }
    lines
}

/// For each sequence that the facts touch: its terms, and any gap that stops them.
pub fn terms(facts: &[Fact]) -> Vec<String> {
    let mut lines = Vec::new();
    for sequence in sequences::all() {
        let settled = Settled::new(sequence, facts);
        let Sequence { id, first_k: first, .. } = *sequence;
        let gap = settled.first_gap();
        if gap > first {
            let terms = some_of(&settled.terms());
            lines.push(format!("{id} terms for k={first}..{}: {terms}", gap - 1));
        }
        let mut gaps = Vec::new();
        let mut next = gap;
        for (&k, _) in settled.values.range(gap..) {
            match k - next {
                0 => {}
                1 => gaps.push(next.to_string()),
                _ => gaps.push(format!("{next}..{}", k - 1)),
            }
            next = k + 1;
        }
        if !gaps.is_empty() {
            let gaps = gaps.join(",");
            lines.push(format!("{id} has a gap at k={gaps}: the k beyond it give no terms yet"));
        }
    }
    lines
}

/// A table can settle tens of thousands of terms, which would bury the verdicts.
fn some_of(terms: &[u64]) -> String {
    const SHOWN: usize = 1000;
    let shown = terms.iter().take(SHOWN).map(u64::to_string).collect::<Vec<_>>().join(", ");
    match terms.len() {
        0 => "none".to_owned(),
        1..=SHOWN => shown,
        all => format!("{shown} and {} more", all - SHOWN),
    }
}

#[test]
fn a_long_list_of_terms_says_how_many_it_leaves_out() {
    assert!(some_of(&Vec::from_iter(1..=1000)).ends_with(", 999, 1000"));
    assert!(some_of(&Vec::from_iter(1..=1003)).ends_with(", 999, 1000 and 3 more"));
}
