//! How many proofs go into the archive, and how many of those whole.

use super::archive;
use super::plan::Plan;
use super::proofs::Proof;
use anyhow::{Context, Result};
use gamecert_prover::packs;

/// Sets `plan.archived` as high as it can be, and then `plan.bundled`. Returns that archive.
pub fn largest_archive(plan: &mut Plan) -> Result<Vec<u8>> {
    let all = plan.unbroken.len();
    let limit = plan.request.max_size;
    let whole = largest(plan, 0, all, |count| (count, count))?;
    let (fit_whole, archive) =
        whole.with_context(|| format!("--max-size {limit} leaves no room for a certificate"))?;

    // An editor without gamecert must be able to confirm some term.
    let least_k = plan.least_k_to_check();
    let fewest = 1 + plan.unbroken.partition_point(|proof| proof.reach < least_k);
    if (fewest..all).contains(&fit_whole) && plan.request.url.is_none() {
        (plan.request.progress)("packing, since not all certificates fit");
        let files = |proof: &Proof| {
            let name = format!("{}/k{:03}.gcert", plan.id(), proof.reach);
            (name, proof.files.iter().map(|file| file.path.clone()).collect())
        };
        let proofs = plan.unbroken.iter().map(files).collect();
        plan.entries = packs::entries_for(proofs, plan.request.resources)?;
        let packable = plan.entries.len();
        if let Some((archived, _)) = largest(plan, fit_whole, packable, |count| (fewest, count))?
            && let Some((bundled, archive)) =
                largest(plan, fewest - 1, fit_whole, |count| (count, archived))?
        {
            plan.bundled = bundled;
            plan.archived = archived;
            return Ok(archive);
        }
    }
    plan.bundled = fit_whole;
    plan.archived = fit_whole;
    Ok(archive)
}

/// The greatest count above `least` and up to `most` whose archive fits, and that archive.
/// `shape` says how many proofs are then bundled, and how many archived.
fn largest(
    plan: &mut Plan,
    least: usize,
    most: usize,
    shape: impl Fn(usize) -> (usize, usize),
) -> Result<Option<(usize, Vec<u8>)>> {
    let mut best = None;
    let mut fits = least;
    let mut too_many = most + 1;
    // Usually all fit.
    let mut count = most;
    while count > fits {
        (plan.bundled, plan.archived) = shape(count);
        match archive::within_limit(plan)? {
            Some(archive) => {
                best = Some((count, archive));
                fits = count;
            }
            None => too_many = count,
        }
        count = fits.midpoint(too_many);
    }
    Ok(best)
}
