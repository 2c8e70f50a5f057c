//! The one path from a task to a verified file: lock, keep or search, write, check and store.

use crate::engines::{self, Disk, Engine, Hint, Session};
use crate::lock::Lock;
use crate::parts::Parts;
use crate::progress::{Monitor, note};
use crate::resources::Resources;
use crate::task::Task;
use crate::{existing, machine, store};
use anyhow::{Context, Result};
use gamecert_check::Verified;
use gamecert_check::run::Certificates;
use gamecert_check::run::files::parts_folder;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Prover {
    pub resources: Resources,
    /// Write each proof in parts, even if it fits in one file.
    pub in_parts: bool,
}

/// A verified file. The counts include its parts.
pub struct Proved {
    pub claim: Verified,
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

/// A verified certificate that is in no file.
pub struct Certified {
    pub bytes: Vec<u8>,
    pub claim: Verified,
    /// The certificate that it cites, which must be kept with it.
    pub cited: Option<Box<Certified>>,
}

impl Prover {
    pub fn new(resources: Resources) -> Self {
        Self { resources, in_parts: false }
    }

    /// Fails now, and not after a long search, if the task cannot be started or stored.
    pub fn prepare(&self, task: &Task, path: &Path) -> Result<()> {
        self.engine_for(task)?;
        if path.exists() { Ok(()) } else { store::create_folder(store::folder_of(path)) }
    }

    /// Leaves a verified answer at `path`. A file there is kept if it verifies and is an answer.
    pub fn prove(&self, task: &Task, path: &Path) -> Result<Proved> {
        self.prove_with(task, path, &[])
    }

    /// As `prove`, with hints that can shorten the search.
    pub fn prove_with(&self, task: &Task, path: &Path, hints: &[Hint]) -> Result<Proved> {
        self.run_with(&*self.engine_for(task)?, path, hints)
    }

    /// As `prove`, with an engine of the caller's choice.
    pub fn run(&self, engine: &dyn Engine, path: &Path) -> Result<Proved> {
        self.run_with(engine, path, &[])
    }

    fn run_with(&self, engine: &dyn Engine, path: &Path, hints: &[Hint]) -> Result<Proved> {
        // A folder that takes no files can still hold the answer.
        let lock = Lock::of(path);
        let taken = store::create_folder(store::folder_of(path)).and(lock.take(&engine.label()));
        machine::reset_peak_memory();
        store::remove_drafts_of(path);
        if let Some(kept) = kept(engine, path)? {
            lock.clear();
            return Ok(kept);
        }
        taken?;
        let proved = self.make(engine, path, &lock, hints)?;
        lock.clear();
        Ok(proved)
    }

    /// A verified answer that touches no disk, and so cannot be resumed or be in parts.
    pub fn prove_in_memory(&self, task: &Task) -> Result<Certified> {
        let engine = self.engine_for(task)?;
        let cited = engine.prerequisite().map(|task| self.prove_in_memory(&task)).transpose()?;
        let monitor = Monitor::start(engine.label());
        let prerequisite = cited.as_ref().map(|cited| &cited.claim);
        let session = Session { monitor: &monitor, prerequisite, disk: None, hints: &[] };
        let bytes = engine.write(&session).with_context(|| engine.label())?.bytes;
        monitor.stage("checking the proof");
        let earlier = prerequisite.map_or(&[][..], std::slice::from_ref);
        let claim = gamecert_check::verify(&bytes, earlier, &store::no_limits())
            .with_context(|| format!("the checker did not verify the new proof of {task}"))?;
        Ok(Certified { bytes, claim, cited: cited.map(Box::new) })
    }

    fn engine_for(&self, task: &Task) -> Result<Box<dyn Engine>> {
        engines::choose(task, self.resources, self.in_parts)
    }

    fn make(
        &self,
        engine: &dyn Engine,
        path: &Path,
        lock: &Lock,
        hints: &[Hint],
    ) -> Result<Proved> {
        let started = Instant::now();
        let prove_part = |task: Task| {
            self.prove(&task, &parts_folder(path).join(format!("{}.gcert", task.setup.game)))
        };
        let cited = engine.prerequisite().map(prove_part).transpose()?;
        let parts = match &cited {
            Some(Proved { file, claim, .. }) => {
                let mut proved = Certificates::default();
                proved.add_verified(file.clone(), claim.clone());
                Parts::new(path, proved)?
            }
            None => Parts::load(path, |_| true, |positions| engine.checkers_for(positions))?,
        };

        let monitor = Monitor::start(engine.label());
        let session = Session {
            monitor: &monitor,
            prerequisite: cited.as_ref().map(|cited| &cited.claim),
            disk: Some(Disk { parts: &parts, resume_state: lock }),
            hints,
        };
        let written = engine.write(&session).with_context(|| engine.label())?;
        let proving = (written.earlier_runs + started.elapsed()).saturating_sub(written.checking);

        monitor.stage("checking the proof");
        let started = Instant::now();
        let earlier = parts.cited_by(&written.bytes);
        let claim = store::write_certificate(path, written.bytes, &earlier)?;
        let checking = written.checking + started.elapsed();
        Ok(Proved {
            nodes: written.nodes,
            ..Proved::new(claim, path, parts, Some(proving), checking)?
        })
    }
}

/// The file at `path`, if it verifies and is an answer.
fn kept(engine: &dyn Engine, path: &Path) -> Result<Option<Proved>> {
    if !path.exists() {
        return Ok(None);
    }
    anyhow::ensure!(!path.is_dir(), "{} is a folder", path.display());
    let started = Instant::now();
    let mut found = existing::find(path);
    existing::judge(&mut found, |_| true, |positions| engine.checkers_for(positions))?;
    let outcome = found.files().first().and_then(|root| root.outcome.clone());
    let fault = match outcome.context("the checker gave no verdict")? {
        Ok(claim) if engine.is_answered_by(&claim) => {
            let parts = Parts::new(path, found)?;
            return Proved::new(claim, path, parts, None, started.elapsed()).map(Some);
        }
        Ok(other) => format!("it proves something else ({other})"),
        Err(failure) => failure.to_string(),
    };
    note(&format!("replacing {}: {fault}", path.display()));
    Ok(None)
}

impl Proved {
    /// Also removes the parts that the root does not need.
    fn new(
        claim: Verified,
        path: &Path,
        parts: Parts,
        proving: Option<Duration>,
        checking: Duration,
    ) -> Result<Self> {
        let cited = parts.keep_only_cited_by(&claim)?;
        Ok(Self {
            file: path.to_owned(),
            positions: claim.positions() + cited.positions,
            bytes: path.metadata()?.len() + cited.bytes,
            parts: cited.parts,
            claim,
            proving,
            checking,
            nodes: None,
            peak_memory: machine::peak_memory(),
        })
    }
}
