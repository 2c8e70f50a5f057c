//! Proving what an audit found missing, and the command that would.

use super::gather::refutes;
use super::verdict::Audit;
use crate::evidence::{self, Evidence};
use crate::sequence::{Sequence, Source};
use crate::settled::Settled;
use anyhow::Result;
use gamecert_check::sequences::A361457;
use gamecert_input::k_set::KSet;
use gamecert_prover::Prover;
use gamecert_prover::plan::terms;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// A run of a rules file starts the next term before it reports a cheap one. So the first terms,
/// among which the cost can leap from nothing to years, each get a run of their own.
const EARLY_TERMS: u64 = 12;

/// The missing k that the rules allow. A term may be absurdly large.
pub fn provable(audit: &Audit) -> KSet {
    let largest = match &audit.claims.sequence.source {
        Source::BuiltIn(sequence) => terms::largest_k(sequence),
        Source::Rules { .. } => evidence::largest_rules_k(&audit.claims.sequence),
    };
    audit.missing.within(&KSet::range(0, largest))
}

/// Proves no further than to a contradiction, since a wrong term may take far less to refute than
/// the others take to prove. It may leave some of what is missing to the next call.
pub fn prove_next(
    audit: &Audit,
    mut settled: Settled,
    prover: &Prover,
    evidence: &Evidence,
) -> Result<()> {
    let sequence = &audit.claims.sequence;
    let missing = provable(audit);
    let Some(first) = missing.iter().next() else { return Ok(()) };
    let out = output_folder(evidence.folder.place, sequence);
    let runs = match sequence.source {
        // Where one table settles all k up to its last, doubling keeps the tables few.
        Source::BuiltIn(known) if terms::shares_one_file(known) => {
            vec![missing.within(&KSet::range(first, 2 * first + 64))]
        }
        Source::BuiltIn(_) => vec![KSet::range(first, first)],
        Source::Rules { .. } => {
            let late = KSet::range(sequence.first_k.saturating_add(EARLY_TERMS), u64::MAX);
            let early = missing.without(&late);
            early.iter().map(|k| KSet::range(k, k)).chain([missing.within(&late)]).collect()
        }
    };
    let all = runs.iter().fold(KSet::default(), |all, ks| all.with(ks));
    (evidence.folder.say)(&format!("proving {sequence} k={all}"));
    let mut is_refuted = false;
    for ks in runs.iter().filter(|ks| !ks.is_empty()) {
        evidence.prove(prover, sequence, ks, &out, &mut |k, value| {
            settled.values.insert(k, value);
            is_refuted |= refutes(&audit.claims, &settled, k);
            if is_refuted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if is_refuted {
            break;
        }
    }
    Ok(())
}

/// The command that proves what is missing, quoted for a POSIX shell.
pub fn prove_command(audit: &Audit, place: &Path) -> Option<String> {
    let sequence = &audit.claims.sequence;
    let ks = provable(audit);
    if ks.is_empty() || audit.contradiction.is_some() {
        return None;
    }
    let game = match &sequence.source {
        // It is what `prove` takes by default.
        Source::BuiltIn(known) if known.id == A361457.id => String::new(),
        Source::BuiltIn(known) => format!("--game {} ", known.id),
        Source::Rules { path, .. } => format!("--rules {} ", quoted(path)?),
    };
    Some(format!("gamecert prove {game}{ks} --out {}", quoted(&output_folder(place, sequence))?))
}

fn quoted(path: &Path) -> Option<String> {
    let path = path.to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}").into() } else { path };
    Some(shlex::try_quote(&path).ok()?.into_owned())
}

/// The `--out` that puts new certificates where an audit of `place` finds them.
fn output_folder(place: &Path, sequence: &Sequence) -> PathBuf {
    // The prover adds a folder named after the sequence.
    let is_own = matches!(&sequence.source, Source::BuiltIn(known) if place.ends_with(known.id));
    match place.parent().filter(|_| is_own || place.is_file()) {
        Some(parent) if parent == Path::new("") => PathBuf::from("."),
        parent => parent.unwrap_or(place).to_owned(),
    }
}
