//! One k of A361457 as separate jobs that share only a folder.

use crate::engines::sum_removal::{Lines, Merge, OpeningJob, Outcome, WinnerSearch};
use crate::engines::{Disk, Engine, Session};
use crate::lock::Lock;
use crate::parts::Parts;
use crate::pipeline::{Proved, Prover};
use crate::plan::naming;
use crate::progress::Monitor;
use crate::resources::Resources;
use crate::store;
use anyhow::{Context, Result};
use gamecert_check::sequences::A361457;
use std::path::Path;

pub use crate::engines::sum_removal::MAX_K;

/// The jobs, cheapest first.
pub fn split(k: u32) -> Vec<u32> {
    Lines::new(k).openings()
}

/// Settles one opening, and leaves verified parts that show it.
pub fn prove(k: u32, job: u32, out: &Path, resources: Resources) -> Result<Outcome> {
    let root = out.join(naming::of_term(A361457.id, k.into()));
    let search = WinnerSearch::new(k, resources, true)?;
    let opening = OpeningJob::new(&search, job, &root)?;
    store::create_folder(store::folder_of(&root))?;
    let lock = Lock::acquire(&root.with_file_name(format!("k{k:03}-{job}")), &opening.label())?;
    let parts = Parts::load(
        &root,
        |header| header.is_some_and(|header| opening.owns(header)),
        |positions| search.checkers_for(positions),
    )?;
    let session = Session {
        monitor: &Monitor::start(opening.label()),
        prerequisite: None,
        disk: Some(Disk { parts: &parts, resume_state: &lock.file }),
        hints: &[],
    };
    let outcome = opening.run(&session).with_context(|| opening.label())?;
    lock.finish();
    Ok(outcome)
}

/// Verifies the jobs' parts and writes the root.
pub fn merge(k: u32, out: &Path, resources: Resources) -> Result<Proved> {
    let root = out.join(naming::of_term(A361457.id, k.into()));
    Prover::new(resources).run(&Merge(WinnerSearch::new(k, resources, true)?), &root)
}
