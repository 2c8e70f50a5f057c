//! Proves the winner of one k.

use super::budget::Budget;
use super::monitor::Monitor;
use super::parts::Parts;
use super::run::{Run, check_existing};
use crate::{store, terminal};
use anyhow::{Context, Result};
use gamecert_check::run::files;
use gamecert_check::sequences::A361457;
use gamecert_check::{Verified, Winner};
use gamecert_prover::writer::Claim;
use gamecert_prover::{Engine, Error, lines::Part, machine};
use std::path::Path;
use std::time::{Duration, Instant};

/// One verified k. The counts include its parts.
pub struct Row {
    pub root: Verified,
    pub winner: Winner,
    pub positions: u64,
    pub bytes: u64,
    pub parts: usize,
    /// `None` if the file was there already.
    pub proving: Option<Duration>,
    pub checking: Duration,
    pub peak_memory: Option<u64>,
}

pub fn prove(k: u32, folder: &Path, budget: Budget, in_parts: bool) -> Result<Row> {
    let path = super::certificate_in(folder, k);
    let run = Run::lock(folder, k, None, budget)?;
    machine::reset_peak_memory();
    store::remove_drafts(folder, |target| target == path);
    let row = match kept(k, &path, budget)? {
        Some(row) => row,
        None => {
            let started = Instant::now();
            let parts = Parts::load(&path, k, budget, |_| true)?;
            let mut row = run.with_engine(|engine| write(engine, &run, &path, &parts, in_parts))?;
            row.proving =
                Some((run.earlier_time() + started.elapsed()).saturating_sub(row.checking));
            row
        }
    };
    run.finish();
    Ok(row)
}

/// The row of a file that is there, verifies, and settles this k.
pub fn kept(k: u32, path: &Path, budget: Budget) -> Result<Option<Row>> {
    if !path.exists() {
        return Ok(None);
    }
    let started = Instant::now();
    let reports = check_existing(&[path.to_owned()], budget)?;
    let settles = |root: &Verified| root.game() == A361457.id && root.k() == Some(k.into());
    let fault = match &reports
        .first()
        .with_context(|| format!("{} is a folder", path.display()))?
        .outcome
    {
        Ok(root) if settles(root) => {
            let parts = Parts::from_reports(path, k, budget, &reports[1..]);
            return Row::new(root.clone(), path, &parts, started.elapsed()).map(Some);
        }
        Ok(other) => format!("it proves something else ({other})"),
        Err(failure) => failure.to_string(),
    };
    terminal::note(&format!("replacing {}: {fault}", path.display()));
    Ok(None)
}

fn write(mut engine: Engine, run: &Run, path: &Path, parts: &Parts, in_parts: bool) -> Result<Row> {
    let monitor = Monitor::start(run.label.clone(), engine.progress.clone(), || false);
    let second_wins = engine.holds(&Part::default())?;
    let claim = if second_wins { Part::default().into() } else { Claim::Win { line: Vec::new() } };

    monitor.stage("writing the proof".to_owned());
    // Parts on the disk mean that an earlier run found the proof too large.
    let whole = if in_parts || files::parts_folder(path).exists() {
        Err(Error::TooLarge)
    } else {
        engine.certificate(&claim, &[], parts.budget.whole_positions)
    };
    let bytes = match whole {
        Err(Error::TooLarge) => parts.certificate(&engine, &claim, &monitor)?,
        whole => whole?,
    };
    drop(engine);

    monitor.stage("checking the proof".to_owned());
    let started = Instant::now();
    let root = store::write_certificate(path, bytes, &parts.verified())?;
    Row::new(root, path, parts, started.elapsed() + parts.checking_time())
}

impl Row {
    /// Also removes the parts that the root does not need.
    pub fn new(root: Verified, path: &Path, parts: &Parts, checking: Duration) -> Result<Self> {
        let cited = parts.keep_only_cited_by(&root)?;
        let mut bytes = path.metadata()?.len();
        for (file, _) in &cited {
            bytes += file.metadata()?.len();
        }
        Ok(Self {
            winner: root.winner().context("the claim names no winner")?,
            positions: root.positions()
                + cited.iter().map(|(_, part)| part.positions()).sum::<u64>(),
            root,
            bytes,
            parts: cited.len(),
            proving: None,
            checking,
            peak_memory: machine::peak_memory(),
        })
    }
}
