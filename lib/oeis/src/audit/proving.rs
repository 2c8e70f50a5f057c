//! Proving what an audit found missing, and the command that would.

use super::gather::refutes;
use super::verdict::Audit;
use crate::evidence::{self, Evidence};
use crate::sequence::{Sequence, Source};
use crate::settled::Settled;
use anyhow::{Context, Result, anyhow};
use gamecert_input::k_set::KSet;
use gamecert_prover::Prover;
use gamecert_prover::plan::terms;
use gamecert_rules::RulesFile;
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
    settled: Settled,
    prover: &Prover,
    evidence: &Evidence,
) -> Result<()> {
    let sequence = &audit.claims.sequence;
    let missing = provable(audit);
    let Some(first) = missing.iter().next() else { return Ok(()) };
    let out = output_folder(evidence.folder.place, sequence);
    let Source::BuiltIn(known) = sequence.source else {
        (evidence.folder.say)(&format!("proving {sequence} k={missing}"));
        let rules = evidence.rules.as_ref().context("no rules file is loaded")?;
        return prove_by_rules(audit, settled, prover, rules, &out);
    };
    // Where one table settles all k up to its last, doubling keeps the tables few.
    let last = if terms::shares_one_file(known) { 2 * first + 64 } else { first };
    let ks = missing.within(&KSet::range(first, last));
    (evidence.folder.say)(&format!("proving {sequence} k={ks}"));
    terms::prove(prover, known, &ks.iter().collect::<Vec<_>>(), &out).map(drop)
}

fn prove_by_rules(
    audit: &Audit,
    mut settled: Settled,
    prover: &Prover,
    rules: &RulesFile,
    out: &Path,
) -> Result<()> {
    let missing = provable(audit);
    let first_k = audit.claims.sequence.first_k;
    let early = missing.within(&KSet::range(first_k, first_k.saturating_add(EARLY_TERMS - 1)));
    let runs = early.iter().map(|k| KSet::range(k, k)).chain([missing.without(&early)]);
    for ks in runs.filter(|ks| !ks.is_empty()) {
        let mut end = None;
        gamecert_prover::rules::prove(prover, rules, &ks, out, None, None, |k, outcome| {
            end = match outcome {
                Ok(proved) => {
                    settled.values.extend(evidence::value_of(&proved.term).map(|it| (k, it)));
                    refutes(&audit.claims, &settled, k).then_some(Ok(()))
                }
                Err(why) => Some(Err(anyhow!("k={k}: {why}"))),
            };
            if end.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if let Some(end) = end {
            return end;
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
        _ if sequence.is_built_in_a361457() => String::new(),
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
