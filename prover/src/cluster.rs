//! The winner of one removal game, as separate jobs that share only a folder.

use crate::engines::removal::{Description, Merge, OpeningJob, Outcome, RemovalSearch};
use crate::engines::{Disk, Engine, Session};
use crate::lock::Lock;
use crate::parts::Parts;
use crate::pipeline::{Proved, Prover};
use crate::plan::{Job, Request};
use crate::progress::Monitor;
use crate::resources::Resources;
use crate::store;
use crate::task::Question;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

pub struct Cluster {
    search: RemovalSearch,
    resources: Resources,
    /// The certificate that the merge writes.
    pub root: PathBuf,
}

impl Cluster {
    pub fn new(request: &Request, out: &Path, resources: Resources) -> Result<Self> {
        let plan = request.plan()?;
        let [Job { task, file, .. }] = &plan.jobs[..] else { bail!("give one k, and no range") };
        let description = Description::new(&task.setup, &task.game()?);
        let description = description.context("jobs are for games that remove items")?;
        let hint = "name its game with --game and --params for the winner alone";
        ensure!(task.question == Question::Winner, "jobs find winners, not Grundy values: {hint}");
        let search = RemovalSearch::new(task, description, resources, true)?;
        Ok(Self { search, resources, root: out.join(file) })
    }

    /// The jobs, cheapest first.
    pub fn split(&self) -> Vec<u32> {
        self.search.openings()
    }

    /// Settles one opening, and leaves verified parts that show it.
    pub fn prove(&self, job: u32) -> Result<Outcome> {
        let opening = OpeningJob::new(&self.search, job, &self.root)?;
        store::create_folder(store::folder_of(&self.root))?;
        let name = self.root.file_stem().unwrap_or_default().display();
        let own_name = self.root.with_file_name(format!("{name}-{job}.gcert"));
        let lock = Lock::of(&own_name);
        lock.take(&opening.label())?;
        let state = lock.state(false)?.context("the lock is held")?;
        let parts = Parts::load(
            &self.root,
            |header| header.is_some_and(|header| opening.owns(header)),
            |positions| self.search.checkers_for(positions),
        )?;
        let session = Session {
            monitor: &Monitor::start(opening.label()),
            prerequisite: None,
            disk: Some(Disk { parts: &parts, resume_state: &state }),
            hints: &[],
        };
        let outcome = opening.run(&session).with_context(|| opening.label())?;
        lock.clear();
        Ok(outcome)
    }

    /// Verifies the jobs' parts and writes the root.
    pub fn merge(self) -> Result<Proved> {
        Prover::new(self.resources).run(&Merge(self.search), &self.root)
    }
}
