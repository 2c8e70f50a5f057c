//! One winner as independent jobs, one for each opening move, and the root that joins their parts.

use super::engine::RemovalSearch;
use super::error::Error;
use super::lines::{Lines, Opening, Part};
use super::search_run::{status_of, with_hints};
use super::solver::{Solver, solver};
use super::splitter::Splitter;
use crate::engines::interface::{Engine, Session, Written};
use crate::parts;
use crate::writer::Claim;
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::Verified;
use gamecert_check::kernel::Header;
use gamecert_input::wording::joined;
use std::path::{Path, PathBuf};
use std::sync::Arc;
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
    search: &'a RemovalSearch,
    folder: Arc<SharedFolder>,
}

/// Where one job sees what all have done.
struct SharedFolder {
    lines: Lines,
    opening: u32,
    root: PathBuf,
}

impl SharedFolder {
    /// It trusts headers, as the merge verifies what it uses.
    fn outcome(&self) -> Option<Outcome> {
        let openings = self.lines.judge(&parts::headers(&self.root));
        match openings[self.opening as usize] {
            Opening::Wins => Some(Outcome::Wins),
            Opening::Refuted => Some(Outcome::Refuted),
            Opening::Open => openings.contains(&Opening::Wins).then_some(Outcome::Dropped),
        }
    }
}

impl<'a> OpeningJob<'a> {
    pub fn new(search: &'a RemovalSearch, opening: u32, root: &Path) -> Result<Self> {
        let lines = Lines::new(&search.description);
        let exists = lines.openings().contains(&opening);
        ensure!(
            exists,
            "{} has no job {opening}; `gamecert part split` lists them",
            search.label()
        );
        Ok(Self {
            search,
            folder: Arc::new(SharedFolder { lines, opening, root: root.to_owned() }),
        })
    }

    pub fn label(&self) -> String {
        let SharedFolder { lines, opening, .. } = &*self.folder;
        format!("{} job {opening} ({})", self.search.label(), lines.describe(*opening))
    }

    /// Whether a part with this header is one of this job's.
    pub fn owns(&self, header: &Header) -> bool {
        self.folder.lines.opening_of(header) == Some(self.folder.opening)
    }

    /// Settles the opening, unless other jobs have done so or do so meanwhile.
    pub fn run(&self, session: &Session) -> Result<Outcome> {
        let RemovalSearch { task, description, plan, .. } = self.search;
        if let Some(outcome) = self.folder.outcome() {
            return Ok(outcome);
        }
        let settle = |solver: &dyn Solver| self.settle(solver, session);
        match with_hints(task, description, plan.settings, session, &self.label(), settle) {
            Ok((outcome, _)) => Ok(outcome),
            Err(error) if matches!(error.downcast_ref(), Some(Error::Cancelled)) => {
                self.folder.outcome().ok_or(error)
            }
            Err(error) => Err(error),
        }
    }

    fn settle(&self, solver: &dyn Solver, session: &Session) -> Result<Outcome> {
        self.watch(solver, session);
        let opened = Part { line: vec![self.folder.opening], value: 0 };
        let wins = solver.holds(&opened)?;
        session.monitor.stage("writing and checking the part");
        let parts = session.disk.context("a job needs a folder")?.parts;
        let RemovalSearch { description, plan, .. } = self.search;
        let splitter = Splitter::new(solver, description, parts, *plan, session.monitor);

        let claim =
            if wins { opened.clone().into() } else { Claim::Win { line: opened.line.clone() } };
        if !wins {
            splitter.split(&claim)?.iter().try_for_each(|part| splitter.make(part).map(drop))?;
        }
        // What is left is a win, or a reply to a position in pieces, which no file can assume.
        if wins || self.folder.outcome().is_none() {
            splitter.save(&opened.line, splitter.whole_or_split(&claim)?)?;
        }
        Ok(if wins { Outcome::Wins } else { Outcome::Refuted })
    }

    /// Shows the progress, and cancels the search once other jobs have made it pointless.
    fn watch(&self, solver: &dyn Solver, session: &Session) {
        let folder = self.folder.clone();
        let counters = solver.counters().clone();
        let mut status = status_of(solver);
        let mut last_look = Instant::now();
        session.monitor.watch(move || {
            if last_look.elapsed() >= LOOK_EVERY {
                last_look = Instant::now();
                counters.cancel.store(folder.outcome().is_some(), Relaxed);
            }
            status()
        });
    }
}

/// Writes the root from the jobs' parts. It searches again only where they could leave none.
pub struct Merge(pub RemovalSearch);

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
        let RemovalSearch { description, plan, .. } = &self.0;
        let parts = session.disk.context("a merge needs a folder")?.parts;
        let headers: Vec<_> = parts.claims().iter().map(|claim| claim.header().clone()).collect();
        let lines = Lines::new(description);
        let judged = lines.judge(&headers);
        let mut open = lines.openings();
        open.retain(|&opening| judged[opening as usize] == Opening::Open);
        let claim = if judged.contains(&Opening::Wins) {
            Claim::Win { line: Vec::new() }
        } else if open.is_empty() {
            Part::default().into()
        } else {
            bail!("it still needs the jobs {}", joined(&open, " "));
        };
        let solver = solver(description, plan.settings)?;
        let splitter = Splitter::new(&*solver, description, parts, *plan, session.monitor);
        Ok(splitter.certificate(&claim)?.into())
    }
}
