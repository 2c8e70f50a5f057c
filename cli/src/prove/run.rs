//! What a whole k and a cluster job share: the lock, the resume state, and files from earlier runs.

use super::budget::Budget;
use crate::{store, terminal};
use anyhow::{Context, Result, bail};
use gamecert_check::Report;
use gamecert_check::run::files;
use gamecert_prover::{Engine, Error, Journal};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// One piece of work, which no other run touches while this lives.
pub struct Run {
    k: u32,
    pub label: String,
    path: PathBuf,
    journal: Arc<Mutex<Journal>>,
    budget: Budget,
}

impl Run {
    /// Waits for any other run on the same work. That one may have finished it.
    pub fn lock(folder: &Path, k: u32, job: Option<u32>, budget: Budget) -> Result<Self> {
        let (label, name) = match job {
            None => (format!("k={k}"), format!(".k{k:03}.resume")),
            Some(job) => (format!("k={k} job {job}"), format!(".k{k:03}-{job}.resume")),
        };
        let path = folder.join(name);
        let on_wait =
            || terminal::note(&format!("{label}: waiting for another run on this folder"));
        let journal = Journal::open(&path, k, on_wait)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { k, label, path, journal: Arc::new(Mutex::new(journal)), budget })
    }

    /// Gives `work` an engine that knows what earlier runs found. If that proves false, starts anew.
    pub fn with_engine<T>(&self, work: impl Fn(Engine) -> Result<T>) -> Result<T> {
        loop {
            let mut engine = Engine::new(self.k, self.budget.settings)?;
            let resumed = engine.resume(self.journal.clone())?;
            if self.journal().was_damaged() {
                terminal::note(&format!(
                    "{}: the resume state is damaged; redoing that work",
                    self.label
                ));
            }
            if resumed > 0 {
                terminal::note(&format!("{}: resuming with {resumed} positions", self.label));
            }
            match work(engine) {
                Err(error)
                    if resumed > 0
                        && matches!(error.downcast_ref(), Some(Error::Contradiction)) =>
                {
                    terminal::note(&format!(
                        "{}: the resume state is wrong; starting anew",
                        self.label
                    ));
                    self.journal().clear()?;
                }
                outcome => return outcome.context(self.label.clone()),
            }
        }
    }

    pub fn earlier_time(&self) -> Duration {
        self.journal().earlier_time()
    }

    /// Drops the resume state, once the work is on the disk and verified.
    pub fn finish(self) {
        let _ = std::fs::remove_file(&self.path);
    }

    fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Checks files of earlier runs within the budget.
pub fn check_existing(paths: &[PathBuf], budget: Budget) -> Result<Vec<Report>> {
    let mut finder = files::Finder::default();
    for path in paths {
        finder.add(path);
        finder.add(&files::parts_folder(path));
    }
    // A damaged header can declare anything, but a real position takes more than a byte.
    let size =
        |path: &Path| Some(files::peek(path).ok()?.positions.min(path.metadata().ok()?.len()));
    let largest = finder.found.iter().filter_map(|(path, _)| Some((size(path)?, path))).max();
    let checkers = budget.checkers_for(largest.map_or(0, |(positions, _)| positions));
    if let (0, Some((_, path))) = (checkers, largest) {
        bail!(
            "{} is too large to check within --memory; raise it or move the file",
            path.display()
        );
    }
    store::judge_existing(paths, checkers)
}
