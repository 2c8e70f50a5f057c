//! The winner of one removal game, as separate jobs that share only a folder.

use crate::engines::Hints;
use crate::engines::removal::{Jobs, Settled};
use crate::lock::Lock;
use crate::pipeline::{Proved, Prover, Work};
use crate::plan::{Job, Request};
use crate::resources::Resources;
use crate::store;
use crate::task::{Question, Task};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

pub struct Cluster {
    task: Task,
    prover: Prover,
    /// The certificate that the merge writes.
    pub root: PathBuf,
}

impl Cluster {
    pub fn new(request: &Request, out: &Path, resources: Resources) -> Result<Self> {
        let plan = request.plan()?;
        let [Job { task, file, .. }] = &plan.jobs[..] else { bail!("give one k, and no range") };
        let prover = Prover { resources, in_parts: true };
        let cluster = Self { task: task.clone(), prover, root: out.join(file) };
        cluster.jobs()?;
        let hint = "name its game with --game and --params for the winner alone";
        ensure!(task.question == Question::Winner, "jobs find winners, not Grundy values: {hint}");
        Ok(cluster)
    }

    pub fn jobs(&self) -> Result<Jobs> {
        Jobs::new(&self.task.setup)
    }

    /// Settles one opening, and leaves verified parts that show it.
    pub fn prove(&self, job: u32) -> Result<Settled> {
        let jobs = self.jobs()?;
        let label = format!("{} {}", self.task.label(), jobs.label(job)?);
        store::create_folder(store::folder_of(&self.root))?;
        let mut work = Work::new(self.prover, self.root.clone(), label.clone());
        let name = self.root.file_stem().unwrap_or_default().display();
        work.lock = Lock::of(&self.root.with_file_name(format!("{name}-{job}.gcert")));
        work.wait_for_lock()?;
        work.load_parts(&|header| header.is_some_and(|header| jobs.owns(job, header)))?;
        let settled =
            work.with_hints_or_anew(|work| self.jobs()?.run(job, &self.root, &work.session()));
        settled.inspect(|_| work.lock.clear()).context(label)
    }

    /// Verifies the jobs' parts and writes the root.
    pub fn merge(&self) -> Result<Proved> {
        let merger = || Ok(Box::new(self.jobs()?) as _);
        self.prover.prove_by(&merger, &self.task, &self.root, Hints::default())
    }
}
