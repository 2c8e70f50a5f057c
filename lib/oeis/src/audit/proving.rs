//! Proving what an audit found missing, and the command that would.

use super::verdict::Audit;
use crate::evidence::{self, Evidence};
use crate::sequence::{Sequence, Source};
use crate::settled::Settled;
use anyhow::{Result, bail};
use gamecert_input::k_set::KSet;
use gamecert_prover::Prover;
use gamecert_prover::plan::terms;
use std::path::{Path, PathBuf};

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
pub fn prove_next(audit: &Audit, _: Settled, prover: &Prover, evidence: &Evidence) -> Result<()> {
    let sequence = &audit.claims.sequence;
    let missing = provable(audit);
    let Some(first) = missing.iter().next() else { return Ok(()) };
    let out = output_folder(evidence.folder.place, sequence);
    let Source::BuiltIn(known) = sequence.source else {
        bail!("only built-in sequences are proved here");
    };
    // Where one table settles all k up to its last, doubling keeps the tables few.
    let last = if terms::shares_one_file(known) { 2 * first + 64 } else { first };
    let ks = missing.within(&KSet::range(first, last));
    (evidence.folder.say)(&format!("proving {sequence} k={ks}"));
    terms::prove(prover, known, &ks.iter().collect::<Vec<_>>(), &out).map(drop)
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
