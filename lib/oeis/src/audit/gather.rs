//! Has the certificates checked that an audit needs.

use super::judge;
use super::verdict::Audit;
use crate::claims::{Claims, Stated};
use crate::evidence::Evidence;
use crate::settled::{Settled, is_listed};
use gamecert_input::k_set::KSet;

/// A rules file may settle k without end, and list none of them.
const MAX_LOOK_AHEAD: u64 = 30;

/// `required` must hold no k below the sequence's first.
pub fn audit(claims: Claims, required: &KSet, evidence: &mut Evidence) -> (Audit, Settled) {
    let sequence = &claims.sequence;
    let needed = judge::needed(&claims).with(required);
    let is_refuted = |k, settled: &Settled| sequence.is_list() && refutes(&claims, settled, k);
    let mut settled = evidence.settle(sequence, &needed, &is_refuted);
    if needed.iter().any(|k| !settled.values.contains_key(&k)) {
        evidence.folder.look_for_damage();
    }

    // In a list the right term may lie beyond the wrong one, so check on until it can be named.
    let wrong_index = judge::first_contradiction(&claims, &settled).and_then(|wrong| wrong.index);
    let place = wrong_index.filter(|_| sequence.is_list()).map(|index| index - sequence.offset);
    for _ in 0..MAX_LOOK_AHEAD {
        let gap = settled.first_gap(sequence);
        if place.is_none_or(|place| place < settled.terms_through(sequence, gap).len() as i64) {
            break;
        }
        let next = evidence.settle(sequence, &KSet::range(gap, gap), &|_, _| false);
        settled.values.extend(next.values);
        if !settled.values.contains_key(&gap) {
            break;
        }
    }
    (Audit::new(claims, required, &settled, evidence.folder.failures()), settled)
}

/// Whether the value at k shows a term to be wrong. It is quick, and only says when to stop.
pub fn refutes(claims: &Claims, settled: &Settled, k: u64) -> bool {
    let (Stated::Terms(terms), Some(value)) = (&claims.stated, settled.values.get(&k)) else {
        return false;
    };
    let is_wrong = |place| judge::contradiction_at(claims, settled, place).is_some();
    if !claims.sequence.is_list() {
        let place = usize::try_from(i128::from(k) - i128::from(terms.first_index));
        return place.is_ok_and(|place| place < terms.terms.len() && is_wrong(place));
    }
    let place = terms.terms.partition_point(|term| term.value.to_u64().is_some_and(|it| it < k));
    let is_term = terms.terms.get(place).is_some_and(|term| term.value.to_u64() == Some(k));
    let is_before_start = place == 0 && terms.first_index > claims.sequence.offset;
    (is_term || is_listed(value) && !is_before_start) && is_wrong(place)
}
