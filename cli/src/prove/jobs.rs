//! `gamecert part`: one k as independent jobs, one for each opening move, for a workflow engine.

use super::budget::Budget;
use super::monitor::Monitor;
use super::parts::{self, Parts};
use super::run::Run;
use super::{ResourceArgs, winner};
use crate::store;
use anyhow::{Result, bail, ensure};
use gamecert_input::wording;
use gamecert_prover::lines::{Lines, Opening, Part};
use gamecert_prover::writer::Claim;
use gamecert_prover::{Engine, Error, MAX_K};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

const AFTER_HELP: &str = "\
Example:
  for job in $(gamecert part split 39); do gamecert part prove 39 $job; done
  gamecert part merge 39

Exit codes:
  0  done
  1  the checker rejected a new certificate, which is a fault in the prover
  2  bad arguments, an I/O error, or jobs that merge still needs";

/// Prove one k of A361457 as separate jobs, for a cluster
#[derive(clap::Subcommand)]
#[command(after_help = AFTER_HELP)]
pub enum Command {
    /// Print the jobs, one a line, cheapest first
    Split {
        #[arg(value_parser = k_parser())]
        k: u32,
    },
    /// Run one job, and print what became of its opening: wins, refuted or dropped
    Prove {
        #[command(flatten)]
        work: Work,
        /// A number that `split` printed
        job: u32,
    },
    /// Verify the jobs' parts and write the root certificate
    Merge(Work),
}

#[derive(clap::Args)]
pub struct Work {
    #[arg(value_parser = k_parser())]
    k: u32,
    /// The folder that all jobs share
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    #[command(flatten)]
    limits: ResourceArgs,
}

fn k_parser() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(MAX_K))
}

pub fn run(command: &Command) -> Result<ExitCode> {
    match command {
        Command::Split { k } => {
            Lines::new(*k).openings().iter().try_for_each(|job| say!("{job}"))?
        }
        Command::Prove { work, job } => say!("{}", prove(work, *job)?)?,
        Command::Merge(work) => say!("{}", merge(work)?.root)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn prove(work: &Work, job: u32) -> Result<&'static str> {
    let (k, lines) = (work.k, Lines::new(work.k));
    ensure!(
        lines.openings().contains(&job),
        "k={k} has no job {job}; `gamecert part split {k}` lists them"
    );
    let (budget, folder) =
        (Budget::new(work.limits.resolve(), work.k)?, super::folder_in(&work.out)?);
    let root = super::certificate_in(&folder, k);
    let run = Run::lock(&folder, k, Some(job), budget)?;
    let parts = Parts::load(&root, k, budget, |part| part.is_some_and(|part| part.line[0] == job))?;
    let outcome = match outcome_on_disk(&root, k, job) {
        Some(outcome) => outcome,
        None => match run.with_engine(|engine| settle(engine, &run, &root, k, job, &parts)) {
            Err(error) if matches!(error.downcast_ref(), Some(Error::Cancelled)) => {
                outcome_on_disk(&root, k, job).ok_or(error)?
            }
            outcome => outcome?,
        },
    };
    run.finish();
    Ok(outcome)
}

/// What other jobs have done for this one. It trusts headers, as `merge` verifies what it uses.
fn outcome_on_disk(root: &Path, k: u32, job: u32) -> Option<&'static str> {
    let lines = Lines::new(k);
    let keys =
        parts::listed(root, k).into_iter().filter_map(|(_, part)| lines.key(&part?)).collect();
    match lines.judge(job, &keys) {
        Opening::Wins => Some("wins"),
        Opening::Refuted => Some("refuted"),
        Opening::Open => has_winning_opening(&lines, &keys).then_some("dropped"),
    }
}

fn has_winning_opening(lines: &Lines, keys: &HashSet<u128>) -> bool {
    lines.openings().into_iter().any(|job| lines.judge(job, keys) == Opening::Wins)
}

fn settle(
    mut engine: Engine,
    run: &Run,
    root: &Path,
    k: u32,
    job: u32,
    parts: &Parts,
) -> Result<&'static str> {
    let root = root.to_owned();
    let is_pointless = move || outcome_on_disk(&root, k, job).is_some();
    let label = format!("{} ({})", run.label, engine.lines.describe(job));
    let monitor = Monitor::start(label, engine.progress.clone(), is_pointless);
    let opened = Part { line: vec![job], value: 0 };
    let (outcome, needed) = match engine.holds(&opened)? {
        true => ("wins", vec![opened]),
        false => ("refuted", parts.split(&engine, &Claim::Win { line: opened.line })?),
    };
    monitor.stage("writing and checking the part".to_owned());
    needed.iter().try_for_each(|part| parts.make(&engine, part).map(drop))?;
    Ok(outcome)
}

fn merge(work: &Work) -> Result<winner::Row> {
    let (k, budget, folder) =
        (work.k, Budget::new(work.limits.resolve(), work.k)?, super::folder_in(&work.out)?);
    let path = super::certificate_in(&folder, k);
    let run = Run::lock(&folder, k, None, budget)?;
    if let Some(row) = winner::kept(k, &path, budget)? {
        run.finish();
        return Ok(row);
    }
    let parts = Parts::load(&path, k, budget, |_| true)?;
    let (engine, keys) = (Engine::new(k, budget.settings)?, parts.keys());
    let mut open = engine.lines.openings();
    open.retain(|&job| engine.lines.judge(job, &keys) == Opening::Open);
    let claim = if has_winning_opening(&engine.lines, &keys) {
        Claim::Win { line: Vec::new() }
    } else if open.is_empty() {
        Part::default().into()
    } else {
        bail!("k={k} still needs the jobs {}", wording::joined(&open, " "));
    };
    let monitor = Monitor::start(run.label.clone(), engine.progress.clone(), || false);
    let bytes = parts.certificate(&engine, &claim, &monitor)?;
    let root = store::write_certificate(&path, bytes, &parts.verified())?;
    let row = winner::Row::new(root, &path, &parts, Duration::ZERO)?;
    run.finish();
    Ok(row)
}
