//! Has the certificates checked that an audit needs.

use super::judge;
use super::verdict::Audit;
use crate::claims::Claims;
use crate::evidence::Evidence;
use crate::sequence::Settled;
use anyhow::Result;
use gamecert_input::k_set::KSet;

/// A rules file may settle k without end, and list none of them.
const MAX_LOOK_AHEAD: u64 = 100;

/// `required` must hold no k below the sequence's first.
pub fn audit(claims: Claims, required: &KSet, evidence: &mut Evidence) -> Result<Audit> {
    let sequence = &claims.sequence;
    let needed = judge::needed(&claims).with(required);
    let mut settled = evidence.settle(sequence, &needed)?;
    if needed.iter().any(|k| !settled.values.contains_key(&k)) {
        evidence.look_for_damage();
    }

    // In a list the right term may lie beyond the wrong one, so check on until it can be named.
    let wrong_index = judge::first_contradiction(&claims, &settled).and_then(|wrong| wrong.index);
    let place = wrong_index.filter(|_| sequence.is_list()).map(|index| index - sequence.offset);
    let terms = |settled: &Settled| settled.terms_through(sequence, u64::MAX);
    let last_try = settled.first_gap(sequence).saturating_add(MAX_LOOK_AHEAD);
    while place.is_some_and(|place| terms(&settled).len() as i64 <= place) {
        let gap = settled.first_gap(sequence);
        settled.values.extend(evidence.settle(sequence, &KSet::range(gap, gap))?.values);
        if settled.first_gap(sequence) == gap || gap >= last_try {
            break;
        }
    }

    let mut rejected = Vec::new();
    let mut notes = Vec::new();
    for (file, failure) in evidence.failures() {
        match failure.is_rejection() {
            true => rejected.push((file.to_owned(), failure.to_string())),
            false => notes.push(format!("{} was not judged: {failure}", file.display())),
        }
    }
    Ok(Audit { notes, ..Audit::new(claims, required, &settled, rejected) })
}
