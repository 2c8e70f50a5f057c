//! When claims count as confirmed.

use super::judge::{self, Contradiction};
use crate::claims::{Claims, Stated};
use crate::integer::Integer;
use crate::sequence::Sequence;
use crate::settled::Settled;
use gamecert_check::Failure;
use gamecert_input::k_set::KSet;
use std::path::{Path, PathBuf};

/// In rising order of precedence, for a run on several files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Confirmed,
    Incomplete,
    Unreadable,
    Rejected,
    Contradicted,
}

impl Status {
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Confirmed => 0,
            Self::Contradicted | Self::Rejected => 1,
            Self::Unreadable => 2,
            Self::Incomplete => 3,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Contradicted => "contradicted",
            Self::Rejected => "rejected",
            Self::Unreadable => "unreadable",
            Self::Incomplete => "incomplete",
        }
    }
}

pub struct Audit {
    pub(crate) claims: Claims,
    /// The k on which the claims agree with certificates, up to the first wrong one.
    pub(crate) confirmed: KSet,
    pub(crate) contradiction: Option<Contradiction>,
    /// The term with the contradicted index, if the certificates reach it.
    pub(crate) proved_instead: Option<Integer>,
    /// The k that are needed or required and have no certificate.
    pub(crate) missing: KSet,
    /// The required k of which the claims say nothing.
    pub(crate) unclaimed: KSet,
    pub(crate) rejected: Vec<(PathBuf, String)>,
    /// What bears on the evidence, but not on the status.
    pub(crate) notes: Vec<String>,
}

impl Audit {
    pub(crate) fn new<'a>(
        claims: Claims,
        required: &KSet,
        settled: &Settled,
        failures: impl Iterator<Item = (&'a Path, &'a Failure)>,
    ) -> Self {
        let mut rejected = Vec::new();
        let mut notes = [&settled.notes[..], &settled.offers].concat();
        for (file, failure) in failures {
            match failure.is_rejection() {
                true => rejected.push((file.to_owned(), failure.to_string())),
                false => notes.push(format!("{} was not judged: {failure}", file.display())),
            }
        }
        let sequence = &claims.sequence;
        let known: KSet = settled.values.keys().copied().collect();
        let contradiction = judge::first_contradiction(&claims, settled);
        let first_wrong = contradiction.as_ref().map_or(usize::MAX, |wrong| wrong.place);
        let mut confirmed = judge::claimed_before(&claims, first_wrong).within(&known);
        if sequence.is_list() && matches!(claims.stated, Stated::Terms(_)) {
            // Beyond a gap no index is known.
            confirmed = confirmed.without(&KSet::range(settled.first_gap(sequence), u64::MAX));
        }
        let term_at = |index: i64| {
            let place = usize::try_from(index - sequence.offset).ok()?;
            match sequence.is_list() {
                true => settled.terms_through(sequence, u64::MAX).get(place).cloned(),
                false => settled.values.get(&(index as u64)).cloned(),
            }
        };
        Self {
            proved_instead: contradiction.as_ref().and_then(|wrong| term_at(wrong.index?)),
            missing: judge::needed(&claims).with(required).without(&known),
            unclaimed: required.without(&judge::claimed_before(&claims, usize::MAX)),
            notes,
            claims,
            confirmed,
            contradiction,
            rejected,
        }
    }

    /// The sequence, and the k whose certificates decide the claims.
    pub fn needed(&self) -> (&Sequence, KSet) {
        (&self.claims.sequence, judge::needed(&self.claims))
    }

    pub fn status(&self) -> Status {
        if self.contradiction.is_some() {
            Status::Contradicted
        } else if !self.rejected.is_empty() {
            Status::Rejected
        } else if !self.missing.is_empty() || !self.unclaimed.is_empty() {
            Status::Incomplete
        } else {
            Status::Confirmed
        }
    }

    /// The line of each claim, whether it is a term, and whether it is confirmed.
    pub(crate) fn lines(&self) -> Vec<ClaimLine> {
        let claims: Vec<(usize, u64, bool)> = match &self.claims.stated {
            Stated::Winners(rows) => rows.iter().map(|it| (it.line, it.k, it.is_listed)).collect(),
            Stated::Terms(terms) => {
                let k_of = |index, term| judge::k_of(&self.claims.sequence, index, term);
                let listed = terms.indexed().map(|(at, term)| (term.line, k_of(at, term), true));
                listed.chain(terms.complete.map(|it| (it.line, it.through, false))).collect()
            }
        };
        let first_wrong = self.contradiction.as_ref().map_or(usize::MAX, |wrong| wrong.place);
        let described = claims.into_iter().enumerate().map(|(place, (line, k, is_term))| {
            let is_confirmed = place < first_wrong && self.confirmed.contains(k);
            ClaimLine { line, is_term, is_confirmed }
        });
        described.collect()
    }

    /// What is wrong, and what is proved instead.
    pub(crate) fn fault(&self) -> Option<String> {
        let Contradiction { claim, index, why, .. } = self.contradiction.as_ref()?;
        let instead = self.proved_instead.as_ref().map(Integer::abridged).zip(*index);
        let instead =
            instead.map(|(term, at)| format!("; proved instead is term {term}: a({at}) = {term}"));
        Some(format!("{claim} is wrong: {why}{}", instead.unwrap_or_default()))
    }
}

pub(crate) struct ClaimLine {
    pub line: usize,
    pub is_term: bool,
    pub is_confirmed: bool,
}
