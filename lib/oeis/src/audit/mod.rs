//! The verdict on claimed terms.

mod judge;

pub use judge::Contradiction;

use crate::claims::{Claims, Unreadable};
use crate::evidence::Evidence;
use crate::k_set::KSet;
use gamecert_check::games::items::sum_removal::MAX_K;
use gamecert_check::sequences::{A361457, Sequence, Shape};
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

/// What became of one file of claims.
pub struct Outcome {
    pub file: PathBuf,
    pub audit: Result<Audit, Unreadable>,
}

impl Outcome {
    pub fn status(&self) -> Status {
        self.audit.as_ref().map_or(Status::Unreadable, Audit::status)
    }
}

pub struct Audit {
    pub claims: Claims,
    /// The k on which the claims agree with certificates, up to the first wrong term.
    pub confirmed: KSet,
    pub contradiction: Option<Contradiction>,
    /// The k that are needed or required and have no certificate.
    pub missing: KSet,
    /// The required k of which the claims say nothing.
    pub unclaimed: KSet,
    pub rejected: Vec<(PathBuf, String)>,
    pub unjudged: Vec<(PathBuf, String)>,
    /// Where the certificates were looked for.
    pub place: PathBuf,
}

impl Audit {
    /// Checks the certificates that the claims and the required range need, and judges the claims.
    pub fn new(claims: Claims, evidence: &mut Evidence, required: &KSet, place: &Path) -> Self {
        let sequence = claims.sequence;
        let required = required.within(&KSet::range(sequence.first_k, u64::MAX));
        let needed = judge::needed(&claims).with(&required);
        evidence.check(sequence, &needed);
        let contradiction = contradiction(&claims, evidence);
        let settled = evidence.settled(sequence);
        let known: KSet = settled.values.keys().copied().collect();
        let missing = needed.without(&known);
        if !missing.is_empty() {
            evidence.look_for_damage();
        }
        let last_right = contradiction.as_ref().map_or(i64::MAX, |wrong| wrong.index - 1);
        let mut confirmed = judge::claimed_through(&claims, last_right).within(&known);
        if sequence.shape != Shape::Values {
            // Beyond a gap no index is known.
            confirmed = confirmed.without(&KSet::range(settled.first_gap(), u64::MAX));
        }
        let failures = |rejected| {
            let own = evidence.failures().filter(|(_, why)| why.is_rejection() == rejected);
            own.map(|(path, why)| (path.to_owned(), why.to_string())).collect()
        };
        Self {
            unclaimed: required.without(&judge::claimed_through(&claims, i64::MAX)),
            rejected: failures(true),
            unjudged: failures(false),
            place: place.to_owned(),
            claims,
            confirmed,
            contradiction,
            missing,
        }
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

    /// The terms that are confirmed, with their indices.
    pub fn confirmed_terms(&self) -> usize {
        self.claims.indexed().filter(|&(index, term)| self.is_confirmed(index, term)).count()
    }

    /// The line of the first term that is not confirmed, or else of the last term.
    pub fn first_open_line(&self) -> usize {
        let open = self.claims.indexed().find(|&(index, term)| !self.is_confirmed(index, term));
        open.map(|(_, term)| term).or(self.claims.terms.last()).map_or(1, |term| term.line)
    }

    fn is_confirmed(&self, index: i64, term: &crate::claims::Term) -> bool {
        let k = match self.claims.sequence.shape {
            Shape::Values => u64::try_from(index).ok(),
            Shape::WonBy(_) => term.value.to_u64(),
        };
        self.contradiction.as_ref().is_none_or(|wrong| index < wrong.index)
            && k.is_some_and(|k| self.confirmed.overlaps(k, k))
    }

    /// The missing k that a prover accepts. A term may be absurdly large.
    pub fn provable(&self) -> KSet {
        let sequence = self.claims.sequence;
        let reach = if sequence.id == A361457.id { MAX_K.into() } else { 1_000_000 };
        self.missing.within(&KSet::range(0, reach))
    }

    /// The command that proves what is missing, quoted for a POSIX shell.
    pub fn prove_command(&self) -> Option<String> {
        let (ks, id) = (self.provable(), self.claims.sequence.id);
        if ks.is_empty() || self.contradiction.is_some() {
            return None;
        }
        let game = if id == A361457.id { String::new() } else { format!("--game {id} ") };
        let out = output_folder(&self.place, self.claims.sequence);
        let out = out.to_string_lossy();
        let out = if out.starts_with('-') { format!("./{out}").into() } else { out };
        Some(format!("gamecert prove {game}{ks} --out {}", shlex::try_quote(&out).ok()?))
    }
}

/// The `--out` that puts new certificates where an audit of `place` finds them.
pub fn output_folder(place: &Path, sequence: &Sequence) -> PathBuf {
    // The prover adds a folder named after the sequence.
    match place.parent().filter(|_| place.ends_with(sequence.id) || place.is_file()) {
        Some(parent) if parent == Path::new("") => PathBuf::from("."),
        parent => parent.unwrap_or(place).to_owned(),
    }
}

/// The right term may lie beyond the wrong one, so this checks on until it can be named.
fn contradiction(claims: &Claims, evidence: &mut Evidence) -> Option<Contradiction> {
    let (sequence, mut tried) = (claims.sequence, None);
    loop {
        let settled = evidence.settled(sequence);
        let wrong = judge::first_contradiction(claims, &settled)?;
        let (gap, has_index) = (settled.first_gap(), wrong.index >= sequence.offset as i64);
        let nameable = has_index && sequence.shape != Shape::Values;
        if wrong.proved.is_some() || !nameable || tried.replace(gap) == Some(gap) {
            return Some(wrong);
        }
        evidence.check(sequence, &KSet::range(gap, gap));
    }
}
