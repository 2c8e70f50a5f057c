//! The winner of one removal game, as separate jobs that share only a folder.

use crate::engines::engine::{Hints, Session};
use crate::engines::removal::{Jobs, RemovalSearch, Settled};
use crate::engines::{Engine, Error, Items};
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
    jobs: Jobs,
    search: RemovalSearch,
    resources: Resources,
    /// The certificate that the merge writes.
    pub root: PathBuf,
}

impl Cluster {
    pub fn new(request: &Request, out: &Path, resources: Resources) -> Result<Self> {
        let plan = request.plan()?;
        let [Job { task, file, .. }] = &plan.jobs[..] else { bail!("give one k, and no range") };
        let jobs = Jobs::new(&task.setup)?;
        let items = Items::new(&task.game()?).context("jobs are for games that remove items")?;
        let hint = "name its game with --game and --params for the winner alone";
        ensure!(task.question == Question::Winner, "jobs find winners, not Grundy values: {hint}");
        let search =
            RemovalSearch { task: task.clone(), items, resources, in_parts: true, merges: true };
        Ok(Self { jobs, search, resources, root: out.join(file) })
    }

    /// The jobs, cheapest first.
    pub fn split(&self) -> Vec<u32> {
        self.jobs.list()
    }

    /// Settles one opening, and leaves verified parts that show it.
    pub fn prove(&self, job: u32) -> Result<Settled> {
        let label = format!("{} {}", self.search.label(), self.jobs.label(job)?);
        store::create_folder(store::folder_of(&self.root))?;
        let name = self.root.file_stem().unwrap_or_default().display();
        let own_name = self.root.with_file_name(format!("{name}-{job}.gcert"));
        let lock = Lock::of(&own_name);
        lock.take(&label)?;
        let parts = Parts::load(
            &self.root,
            |header| header.is_some_and(|header| self.jobs.owns(job, header)),
            |positions| self.search.checkers_for(positions),
        )?;
        let session = Session {
            resources: self.resources,
            in_parts: true,
            monitor: &Monitor::start(label.clone()),
            resume: Some(&lock),
            parts: Some(&parts),
            hints: Hints::NONE,
        };
        let run = || Jobs::new(&self.search.task.setup)?.run(job, &self.root, &session);
        let outcome = match run() {
            Err(error) if matches!(error.downcast_ref(), Some(Error::Contradiction)) => {
                lock.clear();
                run()
            }
            ran => ran,
        };
        let outcome = outcome.with_context(|| label.clone())?;
        lock.clear();
        Ok(outcome)
    }

    /// Verifies the jobs' parts and writes the root.
    pub fn merge(self) -> Result<Proved> {
        Prover::new(self.resources).run(&self.search, &self.root)
    }
}
