//! Compares claimed terms with what is settled.

use crate::claims::{Claims, Term};
use crate::k_set::KSet;
use gamecert_check::sequences::{Settled, Shape};
use std::ops::Bound::{Excluded, Included};

/// The first claim that is false.
#[derive(Clone, Debug)]
pub struct Contradiction {
    pub line: usize,
    pub index: i64,
    pub term: String,
    /// The k whose certificate shows it, if one is needed.
    pub k: Option<u64>,
    pub why: String,
    /// The term with this index, if the certificates reach it.
    pub proved: Option<u64>,
}

impl std::fmt::Display for Contradiction {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { term, index, why, .. } = self;
        write!(out, "term {term} at index {index} is wrong: {why}")?;
        match self.proved {
            Some(proved) => write!(out, "; proved instead is term {proved}: a({index}) = {proved}"),
            None => Ok(()),
        }
    }
}

/// The k that a term speaks of, or the nearest one that there is.
fn k_of(claims: &Claims, index: i64, term: &Term) -> u64 {
    match claims.sequence.shape {
        Shape::Values => index.max(0) as u64,
        Shape::WonBy(_) if term.value.is_negative() => 0,
        Shape::WonBy(_) => term.value.to_u64().unwrap_or(u64::MAX),
    }
}

/// The k that the terms up to `last_index` make a claim about, omitted ones included.
pub fn claimed_through(claims: &Claims, last_index: i64) -> KSet {
    let terms = claims.indexed().take_while(|(index, _)| *index <= last_index);
    let ks = terms.map(|(index, term)| k_of(claims, index, term));
    let Some(last) = ks.max() else { return KSet::default() };
    let (sequence, first) = (claims.sequence, k_of(claims, claims.first_index, &claims.terms[0]));
    let from_the_start = claims.first_index <= sequence.offset as i64;
    KSet::range(if from_the_start { 0 } else { first }.max(sequence.first_k), last)
}

/// The k whose certificates decide the claims. The index of a listed k rests on all below it.
pub fn needed(claims: &Claims) -> KSet {
    let claimed = claimed_through(claims, i64::MAX);
    match (claims.sequence.shape, claimed.ranges()) {
        (Shape::WonBy(_), &[(_, last)]) => KSet::range(claims.sequence.first_k, last),
        _ => claimed,
    }
}

pub fn first_contradiction(claims: &Claims, settled: &Settled) -> Option<Contradiction> {
    let mut previous = None;
    let (index, term, (k, why)) = claims.indexed().find_map(|(index, term)| {
        Some((index, term, fault(claims, settled, index, term, previous.replace(term))?))
    })?;
    let place = u64::try_from(index - claims.sequence.offset as i64).ok();
    let proved = place.and_then(|place| match claims.sequence.shape {
        Shape::Values => settled.values.get(&(index as u64)).copied(),
        Shape::WonBy(_) => settled.terms().get(usize::try_from(place).ok()?).copied(),
    });
    Some(Contradiction { line: term.line, index, term: term.value.to_string(), k, why, proved })
}

type Fault = (Option<u64>, String);

fn fault(
    claims: &Claims,
    settled: &Settled,
    index: i64,
    term: &Term,
    previous: Option<&Term>,
) -> Option<Fault> {
    let (sequence, k) = (claims.sequence, k_of(claims, index, term));
    if index < sequence.offset as i64 {
        return Some((None, format!("{} begins at index {}", sequence.id, sequence.offset)));
    } else if term.value.is_negative() {
        return Some((None, format!("{} has no negative term", sequence.id)));
    }
    let Some((listed, omitted)) = crate::sides(sequence) else {
        let proved = *settled.values.get(&k)?;
        let why = || format!("the certificate for k={k} gives another value");
        return (term.value.to_u64() != Some(proved)).then(|| (Some(k), why()));
    };
    if k < sequence.first_k {
        return Some((None, format!("the terms are values of k from {}", sequence.first_k)));
    }
    if let Some(previous) = previous.filter(|previous| previous.value.cmp_size(&term.value).is_ge())
    {
        return Some((None, format!("the terms must rise, and it follows {}", previous.value)));
    }
    let starts_late = previous.is_none() && index > sequence.offset as i64;
    let after = previous.map(|previous| k_of(claims, index - 1, previous));
    if !starts_late && after != Some(k) {
        let between = (after.map_or(Included(0), Excluded), Excluded(k));
        if let Some((&left_out, _)) = settled.values.range(between).find(|fact| *fact.1 == 1) {
            return Some((Some(left_out), format!("it leaves out k={left_out}, where {listed}")));
        }
    }
    if settled.values.get(&k).is_some_and(|&value| value != 1) {
        return Some((Some(k), format!("for k={k} {omitted}")));
    }
    (starts_late && term.value.to_u64().is_some()).then(|| misplaced(settled, index, k))?
}

/// A file that starts late still claims how many terms lie below its first.
fn misplaced(settled: &Settled, index: i64, k: u64) -> Option<Fault> {
    let sequence = settled.sequence;
    let below = || settled.values.range(sequence.first_k..k);
    let least = sequence.offset + below().filter(|fact| *fact.1 == 1).count() as u64;
    let most = least.saturating_add(k - sequence.first_k - below().count() as u64);
    let place = match (least == most, index as u64) {
        (_, index) if (least..=most).contains(&index) => return None,
        (true, _) => format!("index {least}"),
        (false, _) => format!("an index from {least} to {most}"),
    };
    Some((Some(k), format!("k={k} can only have {place}")))
}
