//! Cheap terms share a file, which may hold far more than a short range of them needs. Those terms
//! are proved again on their own, so that an editor checks only what is submitted.

use super::request::Request;
use crate::evidence::{self, Certificate, Evidence, Support};
use crate::sequence::Sequence;
use crate::settled::Settled;
use anyhow::{Context, Result, ensure};
use gamecert_check::kernel::Claim;
use gamecert_check::run::files;
use gamecert_input::k_set::KSet;
use gamecert_prover::Prover;
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use tempfile::TempDir;

/// Beside the checker and the format pages, a smaller file adds nothing to speak of.
const WORTH_TRIMMING_BYTES: u64 = 4096;

/// Replaces the supports that hold proofs of later terms, if smaller ones are found. The folder
/// that is returned holds those.
pub fn trim(
    supports: &mut Vec<Support>,
    sequence: &Sequence,
    settled: &Settled,
    evidence: &Evidence,
    request: &Request,
) -> Result<Option<TempDir>> {
    let asked: KSet = settled.values.keys().copied().collect();
    let last_k = settled.values.keys().last().copied().unwrap_or(0);
    let is_oversized =
        |file: &Certificate| file.bytes() > WORTH_TRIMMING_BYTES && may_go_beyond(file, last_k);
    let is_affected = |support: &Support| support.files.iter().any(is_oversized);
    let old: Vec<_> = supports.iter().filter(|support| is_affected(support)).collect();
    let ks = old.iter().fold(KSet::default(), |ks, support| ks.with(&support.ks)).within(&asked);
    if ks.is_empty() {
        return Ok(None);
    }

    (request.progress)(&format!("proving k={ks} again, without the later terms"));
    let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
    let folder = scratch.path().join(evidence.folder_name(sequence));
    std::fs::create_dir(&folder)?;
    // These terms may also have asked hard questions, whose proofs are kept.
    for file in old.iter().flat_map(|support| &support.files).filter(|file| !is_oversized(file)) {
        std::fs::copy(&file.path, folder.join(format!("{}.gcert", file.label)))?;
    }
    let prover = &Prover::new(request.resources);
    evidence.prove(prover, sequence, &ks, scratch.path(), &mut |_, _| ControlFlow::Continue(()))?;

    let mut fresh =
        Evidence::open(scratch.path(), request.rules, request.resources, request.progress)?;
    let again = fresh.settle(sequence, &ks, &|_, _| false);
    let is_same = ks.iter().all(|k| again.values.get(&k) == settled.values.get(&k));
    ensure!(is_same, "k={ks} gave other terms when they were proved again");
    let new = fresh.supports(sequence)?;
    if bytes_of(&new) >= bytes_of(old) {
        return Ok(None);
    }
    supports.retain(|support| !is_affected(support));
    supports.extend(new);
    Ok(Some(scratch))
}

fn may_go_beyond(file: &Certificate, last_k: u64) -> bool {
    let is_table = |claim| matches!(claim, Claim::Table { .. });
    evidence::terms_in(&file.path).is_some_and(|ks| *ks.end() > last_k)
        || files::peek(&file.path).is_ok_and(|header| is_table(header.claim))
}

fn bytes_of<'a>(supports: impl IntoIterator<Item = &'a Support>) -> u64 {
    let files = supports.into_iter().flat_map(|support| &support.files);
    let distinct: BTreeSet<_> = files.map(|file| (&file.label, file.bytes())).collect();
    distinct.into_iter().map(|(_, bytes)| bytes).sum()
}
