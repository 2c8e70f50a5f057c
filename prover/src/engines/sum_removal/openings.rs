//! One k as independent jobs, one for each opening move, and the root that joins their parts.

use super::lines::{Lines, Opening, Part};
use super::search_run::{status_of, with_hints};
use super::shared::Error;
use super::solver::Solver;
use super::splitter::Splitter;
use super::winner::WinnerSearch;
use crate::engines::interface::{Engine, Session, Written};
use crate::parts;
use crate::writer::Claim;
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::Verified;
use gamecert_check::kernel::Header;
use gamecert_input::wording::joined;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// How often a job looks at what the others have done.
const LOOK_EVERY: Duration = Duration::from_secs(15);

/// What became of an opening.
#[derive(Clone, Copy)]
pub enum Outcome {
    Wins,
    Refuted,
    /// Another opening wins.
    Dropped,
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Self::Wins => "wins",
            Self::Refuted => "refuted",
            Self::Dropped => "dropped",
        })
    }
}

pub struct OpeningJob<'a> {
    search: &'a WinnerSearch,
    lines: Lines,
    opening: u32,
    root: PathBuf,
}

impl<'a> OpeningJob<'a> {
    pub fn new(search: &'a WinnerSearch, opening: u32, root: &Path) -> Result<Self> {
        let k = search.k;
        let lines = Lines::new(k);
        let exists = lines.openings().contains(&opening);
        ensure!(exists, "k={k} has no job {opening}; `gamecert part split {k}` lists them");
        Ok(Self { search, lines, opening, root: root.to_owned() })
    }

    pub fn label(&self) -> String {
        format!("k={} job {} ({})", self.search.k, self.opening, self.lines.describe(self.opening))
    }

    /// Whether a part with this header is one of this job's.
    pub fn owns(&self, header: &Header) -> bool {
        self.lines.part_in(header).is_some_and(|part| part.line[0] == self.opening)
    }

    /// Settles the opening, unless other jobs have done so or do so meanwhile.
    pub fn run(&self, session: &Session) -> Result<Outcome> {
        let WinnerSearch { k, plan, .. } = *self.search;
        let on_disk = || outcome_on_disk(&self.root, k, self.opening);
        if let Some(outcome) = on_disk() {
            return Ok(outcome);
        }
        let settle = |solver| self.settle(solver, session);
        match with_hints(k, plan.settings, session, &self.label(), settle) {
            Ok((outcome, _)) => Ok(outcome),
            Err(error) if matches!(error.downcast_ref(), Some(Error::Cancelled)) => {
                on_disk().ok_or(error)
            }
            Err(error) => Err(error),
        }
    }

    fn settle(&self, mut solver: Solver, session: &Session) -> Result<Outcome> {
        self.watch(&solver, session);
        let opened = Part { line: vec![self.opening], value: 0 };
        let wins = solver.holds(&opened)?;
        session.monitor.stage("writing and checking the part");
        let parts = session.disk.context("a job needs a folder")?.parts;
        let splitter = Splitter::new(&solver, parts, self.search.plan, session.monitor);
        let needed =
            if wins { vec![opened] } else { splitter.split(&Claim::Win { line: opened.line })? };
        needed.iter().try_for_each(|part| splitter.make(part).map(drop))?;
        Ok(if wins { Outcome::Wins } else { Outcome::Refuted })
    }

    /// Shows the progress, and cancels the search once other jobs have made it pointless.
    fn watch(&self, solver: &Solver, session: &Session) {
        let root = self.root.clone();
        let k = self.search.k;
        let opening = self.opening;
        let counters = solver.counters.clone();
        let mut status = status_of(solver);
        let mut last_look = Instant::now();
        session.monitor.watch(move || {
            if last_look.elapsed() >= LOOK_EVERY {
                last_look = Instant::now();
                counters.cancel.store(outcome_on_disk(&root, k, opening).is_some(), Relaxed);
            }
            status()
        });
    }
}

/// What other jobs have done for this one. It trusts headers, as the merge verifies what it uses.
fn outcome_on_disk(root: &Path, k: u32, opening: u32) -> Option<Outcome> {
    let lines = Lines::new(k);
    let headers = parts::headers(root).into_iter();
    let keys = headers.filter_map(|header| lines.key(&lines.part_in(&header)?)).collect();
    match lines.judge(opening, &keys) {
        Opening::Wins => Some(Outcome::Wins),
        Opening::Refuted => Some(Outcome::Refuted),
        Opening::Open => has_winning_opening(&lines, &keys).then_some(Outcome::Dropped),
    }
}

fn has_winning_opening(lines: &Lines, keys: &HashSet<u128>) -> bool {
    lines.openings().into_iter().any(|opening| lines.judge(opening, keys) == Opening::Wins)
}

/// Writes the root from the jobs' parts, and searches no opening itself.
pub struct Merge(pub WinnerSearch);

impl Engine for Merge {
    fn label(&self) -> String {
        self.0.label()
    }

    fn is_answered_by(&self, claim: &Verified) -> bool {
        self.0.is_answered_by(claim)
    }

    fn checkers_for(&self, positions: u64) -> usize {
        self.0.checkers_for(positions)
    }

    fn write(&self, session: &Session) -> Result<Written> {
        let WinnerSearch { k, plan, .. } = self.0;
        let solver = Solver::new(k, plan.settings)?;
        let parts = session.disk.context("a merge needs a folder")?.parts;
        let splitter = Splitter::new(&solver, parts, plan, session.monitor);
        let keys = splitter.keys();
        let mut open = solver.lines.openings();
        open.retain(|&opening| solver.lines.judge(opening, &keys) == Opening::Open);
        let claim = if has_winning_opening(&solver.lines, &keys) {
            Claim::Win { line: Vec::new() }
        } else if open.is_empty() {
            Part::default().into()
        } else {
            bail!("it still needs the jobs {}", joined(&open, " "));
        };
        Ok(splitter.certificate(&claim)?.into())
    }
}
