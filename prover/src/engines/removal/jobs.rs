//! One winner as independent jobs, one for each opening move, and the root that joins their parts.

use super::engine::RemovalEngine;
use super::lines::{Lines, Opening};
use super::splitter::Splitter;
use crate::engines::engine::{Engine, Session};
use crate::engines::items::{Family, Items};
use crate::engines::runtime::Error;
use crate::parts;
use crate::writer::collection::{Section, Start};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::games;
use gamecert_check::kernel::{Header, Setup};
use gamecert_input::wording::joined;
use gamecert_rules::Kind;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// How often a job looks at what the others have done.
const LOOK_EVERY: Duration = Duration::from_secs(15);

/// What became of an opening.
#[derive(Clone, Copy)]
pub enum Settled {
    Wins,
    Refuted,
    /// Another opening wins.
    Dropped,
}

impl std::fmt::Display for Settled {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Self::Wins => "wins",
            Self::Refuted => "refuted",
            Self::Dropped => "dropped",
        })
    }
}

/// As an engine it writes the root from the jobs' parts, and searches again only where they could
/// leave none.
pub struct Jobs {
    engine: RemovalEngine,
    lines: Lines,
}

impl Jobs {
    pub fn new(setup: &Setup) -> Result<Self> {
        let items = Items::new(&games::build(setup).map_err(Error::from)?);
        let items = items.filter(|items| items.family != Family::Sliding);
        let items = items.context("jobs are for games that remove items")?;
        let lines = Lines::new(setup, &items, items.start(setup)?);
        Ok(Self { engine: RemovalEngine::new(setup, items)?, lines })
    }

    /// The jobs, cheapest first.
    pub fn list(&self) -> Vec<u32> {
        self.lines.openings()
    }

    /// A job in words, as in `job 0 (1+2+45)`.
    pub fn label(&self, job: u32) -> Result<String> {
        let needs = self.lines.needs_of(job);
        let needs =
            needs.with_context(|| format!("no job {job}; `gamecert part split` lists them"))?;
        Ok(format!("job {job} ({})", joined(self.engine.items.names(needs), "+")))
    }

    /// Whether a part with this header is one of this job's.
    pub fn owns(&self, job: u32, header: &Header) -> bool {
        self.lines.opening_of(header) == Some(job)
    }

    /// Settles an opening, unless other jobs have done so or do so meanwhile. They all leave their
    /// parts beside `root`.
    pub fn run(&mut self, job: u32, root: &Path, session: &Session) -> Result<Settled> {
        let Self { engine, lines } = self;
        let lines = &*lines;
        if let Some(settled) = settled(lines, job, root) {
            return Ok(settled);
        }
        let counters = engine.runtime.counters.clone();
        let (running, ended) = mpsc::channel::<()>();
        let watch = move || {
            while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                counters.cancel.store(settled(lines, job, root).is_some(), Relaxed);
            }
        };
        let ran = std::thread::scope(|scope| {
            // Without this thread the job only does needless work.
            let _ = std::thread::Builder::new().spawn_scoped(scope, watch);
            let ran = settle(engine, lines, job, root, session);
            drop(running);
            ran
        });
        match ran {
            Err(error) if matches!(error.downcast_ref(), Some(Error::Cancelled)) => {
                settled(lines, job, root).ok_or(error)
            }
            ran => ran,
        }
    }
}

/// What the parts on the disk say. It trusts headers, as the merge verifies what it uses.
fn settled(lines: &Lines, job: u32, root: &Path) -> Option<Settled> {
    let openings = lines.judge(&parts::headers(root));
    match openings[job as usize] {
        Opening::Wins => Some(Settled::Wins),
        Opening::Refuted => Some(Settled::Refuted),
        Opening::Open => openings.contains(&Opening::Wins).then_some(Settled::Dropped),
    }
}

fn settle(
    engine: &mut RemovalEngine,
    lines: &Lines,
    job: u32,
    root: &Path,
    session: &Session,
) -> Result<Settled> {
    let line = [job];
    let wins = engine.search(Kind::Wins, &[lines.after(&line)?], &[], session)? == [0];
    session.monitor.stage("writing and checking the part");
    let parts = session.parts.context("a job needs a folder")?;
    let splitter = Splitter::new(engine, lines.start, parts, session)?;
    if !wins {
        splitter.split(&line, None)?.iter().try_for_each(|part| splitter.make(part).map(drop))?;
    }
    // What is left is a win, or a reply to a position in pieces, which no file can assume.
    if wins || settled(lines, job, root).is_none() {
        splitter.save(&line, splitter.whole_or_split(&line, wins.then_some(0))?)?;
    }
    Ok(if wins { Settled::Wins } else { Settled::Refuted })
}

impl Engine for Jobs {
    fn answer(&mut self, kind: Kind, _: &[Start], session: &Session) -> Result<Vec<i64>> {
        ensure!(kind == Kind::Wins, "jobs find winners alone");
        let claims = session.parts.context("a merge needs a folder")?.claims();
        let judged =
            self.lines.judge(&Vec::from_iter(claims.iter().map(|claim| claim.header().clone())));
        let mut open = self.list();
        open.retain(|&job| judged[job as usize] == Opening::Open);
        let is_won = judged.contains(&Opening::Wins);
        if !is_won && !open.is_empty() {
            bail!("it still needs the jobs {}", joined(&open, " "));
        }
        self.engine.unproved.insert((self.lines.start, (!is_won).then_some(0)));
        Ok(vec![is_won.into()])
    }

    fn prove(&mut self, session: &Session) -> Result<Vec<Section>> {
        self.engine.prove(&Session { in_parts: true, ..*session })
    }

    fn bytes(&self) -> u64 {
        self.engine.bytes()
    }
}
