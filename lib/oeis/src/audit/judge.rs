//! Compares claims with what is settled.
//!
//! A file is a row of claims, each with its *place*: its terms and then its statement of
//! completeness, or its winners.

use crate::claims::{Claims, Completeness, Stated, Term, Terms, WinnerRow};
use crate::integer::Integer;
use crate::sequence::{Sequence, Source};
use crate::settled::{Settled, is_listed};
use gamecert_input::k_set::KSet;

/// A claim that is false.
#[derive(Clone, Debug)]
pub struct Contradiction {
    pub place: usize,
    pub line: usize,
    pub index: Option<i64>,
    pub claim: String,
    /// The k whose certificate shows it, if one is needed.
    pub k: Option<u64>,
    pub why: String,
}

/// The k that shows a claim to be false, if one is needed, and how.
type Fault = (Option<u64>, String);

/// The k that a term speaks of, or the nearest one that there is.
pub fn k_of(sequence: &Sequence, index: i64, term: &Term) -> u64 {
    match sequence.is_list() {
        false => index.max(0) as u64,
        true if term.value.is_negative() => 0,
        true => term.value.to_u64().unwrap_or(u64::MAX),
    }
}

/// The k that the claims before this place speak of, omitted ones included.
pub fn claimed_before(claims: &Claims, place: usize) -> KSet {
    let sequence = &claims.sequence;
    let terms = match &claims.stated {
        Stated::Winners(rows) => return rows.iter().take(place).map(|row| row.k).collect(),
        Stated::Terms(terms) => terms,
    };
    let ks = terms.indexed().map(|(index, term)| k_of(sequence, index, term));
    let ks = ks.chain(terms.complete.map(|complete| complete.through));
    let Some(last) = ks.take(place).max() else { return KSet::default() };
    let starts_late = terms.first_index > sequence.offset;
    let first = if starts_late { k_of(sequence, terms.first_index, &terms.terms[0]) } else { 0 };
    KSet::range(first.max(sequence.first_k), last)
}

/// The k whose certificates decide the claims. The index of a listed k rests on all below it.
pub fn needed(claims: &Claims) -> KSet {
    let claimed = claimed_before(claims, usize::MAX);
    match (&claims.stated, claimed.ranges().last()) {
        (Stated::Terms(_), Some(&(_, last))) if claims.sequence.is_list() => {
            KSet::range(claims.sequence.first_k, last)
        }
        _ => claimed,
    }
}

pub fn first_contradiction(claims: &Claims, settled: &Settled) -> Option<Contradiction> {
    let places = match &claims.stated {
        Stated::Winners(rows) => rows.len(),
        Stated::Terms(terms) => terms.terms.len() + 1,
    };
    (0..places).find_map(|place| contradiction_at(claims, settled, place))
}

pub fn contradiction_at(claims: &Claims, settled: &Settled, place: usize) -> Option<Contradiction> {
    let sequence = &claims.sequence;
    let terms = match &claims.stated {
        Stated::Terms(terms) => terms,
        Stated::Winners(rows) => {
            let WinnerRow { k, is_listed, line } = *rows.get(place)?;
            let (_, why) = other_side(sequence, settled, k, is_listed)?;
            let claim = format!("that {} k={k}", sequence.meaning(is_listed));
            return Some(Contradiction { place, line, index: None, claim, k: Some(k), why });
        }
    };
    let index = terms.first_index + place as i64;
    let previous = place.checked_sub(1).map(|previous| &terms.terms[previous].value);
    let Some(term) = terms.terms.get(place) else {
        let Completeness { through, line } = terms.complete?;
        let (k, why) = left_out(sequence, settled, previous, through)?;
        let claim = format!("that the terms are complete through k={through}");
        return Some(Contradiction { place, line, index: Some(index), claim, k, why });
    };
    let (k, why) = fault(sequence, settled, terms, index, term, previous)?;
    let claim = format!("term {} at index {index}", term.value.abridged());
    Some(Contradiction { place, line: term.line, index: Some(index), claim, k, why })
}

fn fault(
    sequence: &Sequence,
    settled: &Settled,
    terms: &Terms,
    index: i64,
    term: &Term,
    previous: Option<&Integer>,
) -> Option<Fault> {
    let k = k_of(sequence, index, term);
    let may_be_negative = !sequence.is_list() && !matches!(sequence.source, Source::BuiltIn(_));
    if index < sequence.offset {
        return Some((None, format!("{sequence} begins at index {}", sequence.offset)));
    } else if term.value.is_negative() && !may_be_negative {
        return Some((None, format!("{sequence} has no negative term")));
    } else if !sequence.is_list() {
        let why = || format!("the certificate for k={k} gives another value");
        return (term.value != *settled.values.get(&k)?).then(|| (Some(k), why()));
    } else if k < sequence.first_k {
        return Some((None, format!("the terms are values of k from {}", sequence.first_k)));
    } else if let Some(previous) = previous.filter(|it| it.cmp_size(&term.value).is_ge()) {
        return Some((
            None,
            format!("the terms must rise, and it follows {}", previous.abridged()),
        ));
    }
    if previous.is_none() && terms.first_index > sequence.offset {
        return other_side(sequence, settled, k, true)
            .or_else(|| misplaced(sequence, settled, index, term.value.to_u64()?));
    }
    let omitted = k.checked_sub(1).and_then(|below| left_out(sequence, settled, previous, below));
    omitted.or_else(|| other_side(sequence, settled, k, true))
}

/// A k of the list that is above the previous term and at most `through`.
fn left_out(
    sequence: &Sequence,
    settled: &Settled,
    previous: Option<&Integer>,
    through: u64,
) -> Option<Fault> {
    let from = previous.map_or(Some(0), |previous| previous.to_u64()?.checked_add(1))?;
    let mut between = settled.values.range(from..).take_while(|(k, _)| **k <= through);
    let (&k, _) = between.find(|(_, value)| is_listed(value))?;
    Some((Some(k), format!("it leaves out k={k}, where {}", sequence.meaning(true))))
}

fn other_side(sequence: &Sequence, settled: &Settled, k: u64, claimed: bool) -> Option<Fault> {
    let proved = is_listed(settled.values.get(&k)?);
    (proved != claimed).then(|| (Some(k), format!("for k={k} {}", sequence.meaning(proved))))
}

/// A file that starts late still claims how many terms lie below its first.
fn misplaced(sequence: &Sequence, settled: &Settled, index: i64, k: u64) -> Option<Fault> {
    let below = || settled.values.range(sequence.first_k..k).map(|(_, value)| value);
    let least = sequence.offset + below().filter(|value| is_listed(value)).count() as i64;
    let most = least.saturating_add_unsigned(k - sequence.first_k - below().count() as u64);
    let place = match least == most {
        _ if (least..=most).contains(&index) => return None,
        true => format!("index {least}"),
        false => format!("an index from {least} to {most}"),
    };
    Some((Some(k), format!("k={k} can only have {place}")))
}
