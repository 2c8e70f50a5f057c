//! The one path from a question to a verified file: lock, keep or search, write, check and store.
//!
//! [`Work`] is one file on that path. [`Prover::prove`] takes a task along it, for the command line,
//! `audit --prove` and `unpack`. A rules file's questions take the same steps in `rules/worker.rs`,
//! where several may share a file.

use crate::engines::{self, Costs, Hints, Session};
use crate::lock::Lock;
use crate::parts::{self, Parts};
use crate::progress::{Monitor, note};
use crate::resources::Resources;
use crate::task::{Question, Task};
use crate::writer::collection::{Section, seal};
use crate::{answers, cost, machine, store};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::kernel::Header;
use gamecert_check::run::files::parts_folder;
use gamecert_check::run::verify_on;
use gamecert_check::{Failure, Verified};
use gamecert_input::wording::grouped;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// What a start takes from its question to its line of output: the copies of its text in the task,
/// the engine, the section and the checker's header, and its position in two tables.
pub(crate) const BYTES_PER_START: u64 = 600;

#[derive(Clone, Copy)]
pub struct Prover {
    pub resources: Resources,
    /// Write each proof in parts, even if it fits in one file.
    pub in_parts: bool,
}

/// A verified file. The counts include its parts. A rules file's collection is verified section by
/// section, and has no `claim` as a whole.
pub struct Proved<Claim = Verified> {
    pub claim: Claim,
    pub file: PathBuf,
    pub positions: u64,
    pub bytes: u64,
    pub parts: usize,
    /// `None` if the file was there already.
    pub proving: Option<Duration>,
    pub checking: Duration,
    pub peak_memory: Option<u64>,
    /// The positions that this run searched, if the engine counts them.
    pub nodes: Option<u64>,
}

impl Prover {
    pub fn new(resources: Resources) -> Self {
        Self { resources, in_parts: false }
    }

    /// Fails now, and not after a long search, if the task cannot be started or stored.
    pub fn prepare(&self, task: &Task, path: &Path) -> Result<()> {
        if let Question::Each { singles, .. } = &task.question {
            let count = u64::from(singles.end() - singles.start()) + 1;
            let (count, needed) = (grouped(count), count * BYTES_PER_START);
            let fits = needed <= self.resources.memory;
            ensure!(fits, "{count} positions need {}M: raise --memory", needed.div_ceil(1 << 20));
        }
        engines::choose(task, self.in_parts)?;
        if path.exists() { Ok(()) } else { store::create_folder(store::folder_of(path)) }
    }

    /// Leaves a verified answer at `path`. A file there is kept if it verifies and is an answer.
    pub fn prove(&self, task: &Task, path: &Path, hints: Hints) -> Result<Proved> {
        self.prove_by(&|| engines::choose(task, self.in_parts), task, path, hints)
    }

    pub(crate) fn prove_by(
        &self,
        new_engine: &dyn Fn() -> Result<Box<dyn engines::Engine>>,
        task: &Task,
        path: &Path,
        hints: Hints,
    ) -> Result<Proved> {
        let mut work = Work::new(*self, path.to_owned(), task.label());
        // A folder that takes no files can still hold the answer.
        let taken =
            store::create_folder(store::folder_of(path)).and_then(|()| work.wait_for_lock());
        machine::reset_peak_memory();
        store::remove_drafts_of(path);
        if let Some(kept) = work.kept(task)? {
            return Ok(kept);
        }
        taken?;
        work.load_parts(&|_| true)?;
        work.hints = hints;
        let asks = task.asks()?;
        work.with_hints_or_anew(|work| {
            let mut engine = new_engine()?;
            let answered = asks.iter().try_for_each(|(kind, starts)| {
                engine.answer(*kind, starts, &work.session()).map(drop)
            });
            let sections = answered.and_then(|()| engine.prove(&work.session()));
            let sections = sections.with_context(|| task.label())?;
            work.costs = engine.costs();
            // The checker needs the memory of its table.
            drop(engine);
            let claim = work.store(sections, |bytes, cited| {
                Ok(verify_on(self.resources.threads, bytes, cited, &store::no_limits())?)
            })?;
            work.proved(claim)
        })
    }
}

/// One certificate in the making. It touches no disk until its lock is taken.
pub(crate) struct Work {
    pub prover: Prover,
    pub path: PathBuf,
    pub lock: Lock,
    pub hints: Hints,
    /// What its engine has spent.
    pub costs: Costs,
    monitor: Monitor,
    parts: Option<Parts>,
    pub began: Instant,
    /// How long it had taken when its proof was written.
    proving: Option<Duration>,
}

impl Work {
    pub fn new(prover: Prover, path: PathBuf, label: String) -> Self {
        Self {
            prover,
            lock: Lock::of(&path),
            path,
            hints: Hints::default(),
            costs: Costs::default(),
            monitor: Monitor::start(label),
            parts: None,
            began: Instant::now(),
            proving: None,
        }
    }

    pub fn wait_for_lock(&mut self) -> Result<()> {
        self.monitor.stage("waiting for another run");
        self.lock.take(self.monitor.label())?;
        self.monitor.stage("searching");
        self.began = Instant::now();
        Ok(())
    }

    /// Verifies the parts that an interrupted run has left, and lets the engine add more.
    pub fn load_parts(&mut self, wanted: &dyn Fn(Option<&Header>) -> bool) -> Result<()> {
        if self.parts.is_none() {
            let judged = parts::judge(&parts_folder(&self.path), wanted, self.prover.resources)?;
            self.parts = Some(Parts::new(&self.path, judged)?);
        }
        Ok(())
    }

    pub fn session(&self) -> Session<'_> {
        let Self { prover: Prover { resources, in_parts }, .. } = *self;
        let Self { monitor, hints, .. } = self;
        Session {
            resources,
            in_parts,
            monitor,
            hints,
            resume: Some(&self.lock),
            parts: self.parts.as_ref(),
        }
    }

    /// Hints and resume state are never evidence. If `attempt` had any, and its search contradicts
    /// itself or its proof is rejected, it runs once more without them.
    pub fn with_hints_or_anew<T>(
        &mut self,
        mut attempt: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let source = if self.hints.is_empty() { "resume state" } else { "pack" };
        let was_helped = !self.hints.is_empty() || self.lock.has_state();
        let is_false = |error: &anyhow::Error| {
            matches!(error.downcast_ref(), Some(engines::Error::Contradiction))
                || error.downcast_ref().is_some_and(Failure::is_rejection)
        };
        match attempt(self) {
            Err(error) if was_helped && is_false(&error) => {
                note(&format!("{}: the {source} is wrong; starting anew", self.monitor.label()));
                self.hints = Hints::default();
                self.lock.clear();
                attempt(self)
            }
            result => result,
        }
    }

    /// Gives the file its name once `check` has verified it, and drops the resume state.
    pub fn store<T>(
        &mut self,
        sections: Vec<Section>,
        check: impl FnOnce(&[u8], &[Verified]) -> Result<T>,
    ) -> Result<T> {
        let bytes = seal(&sections);
        drop(sections);
        self.proving = Some(self.began.elapsed());
        self.monitor.stage("checking the proof");
        let checked = self.parts()?.write_checked(&self.path, bytes, check)?;
        self.lock.clear();
        let elapsed = self.costs.earlier_runs + self.began.elapsed();
        cost::record(&self.path, elapsed, self.prover.resources.threads);
        Ok(checked)
    }

    /// The file, if it is there, verifies and answers the task.
    fn kept(&mut self, task: &Task) -> Result<Option<Proved>> {
        let shown = self.path.display();
        ensure!(!self.path.is_dir(), "{shown} is a folder");
        let found = parts::judge(&self.path, &|_| true, self.prover.resources)?;
        let fault = match found.files().first().and_then(|root| root.outcome.clone()) {
            None => return Ok(None),
            Some(Ok(claim)) if answers::settles(task, &claim) => {
                self.parts = Some(Parts::new(&self.path, found)?);
                self.lock.clear();
                return self.proved(claim).map(Some);
            }
            // A pack chooses its names, and must not displace a proof.
            Some(Ok(_)) if matches!(task.question, Question::Listed(_)) => {
                bail!("{shown} is about something other than the pack's file; choose another --out")
            }
            Some(Ok(other)) => format!("it proves something else ({other})"),
            Some(Err(failure)) => failure.to_string(),
        };
        note(&format!("replacing {shown}: {fault}"));
        Ok(None)
    }

    /// The result. It also removes the parts that the root does not need.
    pub fn proved(&self, claim: Verified) -> Result<Proved> {
        let parts = self.parts()?.keep_only_cited_by(&claim)?;
        self.measured(claim.positions(), &parts, claim)
    }

    /// `parts` are the positions and bytes of each.
    pub fn measured<C>(&self, positions: u64, parts: &[(u64, u64)], claim: C) -> Result<Proved<C>> {
        let Costs { nodes, earlier_runs, checking } = self.costs;
        Ok(Proved {
            file: self.path.clone(),
            positions: positions + parts.iter().map(|part| part.0).sum::<u64>(),
            bytes: self.path.metadata()?.len() + parts.iter().map(|part| part.1).sum::<u64>(),
            parts: parts.len(),
            claim,
            proving: self.proving.map(|time| (earlier_runs + time).saturating_sub(checking)),
            checking: checking + self.began.elapsed() - self.proving.unwrap_or_default(),
            peak_memory: machine::peak_memory(),
            nodes,
        })
    }

    fn parts(&self) -> Result<&Parts> {
        self.parts.as_ref().context("the parts are not loaded")
    }
}
