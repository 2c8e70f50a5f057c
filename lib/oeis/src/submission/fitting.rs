//! How many proofs go into the archive, and how many of those whole.

use super::archive;
use super::plan::Plan;
use super::proofs::Proof;
use anyhow::{Context, Result};
use gamecert_prover::packs::{self, Entry};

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
        plan.entries = hints(plan, &plan.unbroken[fit_whole..])?;
        let packable = fit_whole + plan.entries.len();
        // To make room, the pack may take earlier proofs too, back to one that has no hints.
        plan.unpackable = fit_whole;
        while packable > fit_whole && plan.unpackable > fewest {
            let earlier = &plan.unbroken[plan.unpackable - 1..plan.unpackable];
            let Some(entry) = hints(plan, earlier)?.pop() else { break };
            plan.entries.insert(0, entry);
            plan.unpackable -= 1;
        }
        let fewest = plan.unpackable;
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

/// An entry of a pack for each of these proofs, up to the first that one entry cannot rebuild.
fn hints(plan: &Plan, proofs: &[Proof]) -> Result<Vec<Entry>> {
    let has_one_root =
        |proof: &&Proof| proof.files.iter().filter(|file| !file.is_part).count() == 1;
    let named = proofs.iter().take_while(has_one_root).map(|proof| {
        let name = format!("{}/k{:03}.gcert", plan.id(), proof.reach);
        (name, proof.files.iter().map(|file| file.path.clone()).collect())
    });
    packs::entries_for(named.collect(), plan.request.resources)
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
