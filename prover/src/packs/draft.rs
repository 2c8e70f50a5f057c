//! An entry of hints before it is known how many of them fit.

use super::file::{Content, Entry, Hints};
use super::forest::Forest;
use super::{harvest, replay, unfinished};
use crate::progress::Monitor;
use crate::task::Task;
use anyhow::{Context, Result};
use std::path::PathBuf;

/// What an unfinished search may take unless the user says otherwise, so that it can be committed.
const USUAL_SEARCH_BYTES: u64 = 1_900_000;

/// All that a folder holds about one question.
pub struct Sources {
    pub name: String,
    pub task: Task,
    /// Whether the question was answered.
    pub is_finished: bool,
    /// Of the proof, or of the finished parts of a search.
    pub positions: u64,
    pub certificates: Vec<PathBuf>,
    pub resume_files: Vec<PathBuf>,
    pub packed: Vec<Hints>,
}

impl Sources {
    pub fn new(name: String, task: Task, is_finished: bool) -> Self {
        Self {
            name,
            task,
            is_finished,
            positions: 0,
            certificates: Vec::new(),
            resume_files: Vec::new(),
            packed: Vec::new(),
        }
    }

    pub fn gather(&self, memory: u64) -> Result<Draft<'_>> {
        let Self { name, task, .. } = self;
        let monitor = Monitor::start(name.clone());
        monitor.stage("finding the large positions");
        let mut forest = harvest::forest(&task.setup, &self.certificates, self.positions, memory)?;
        for hints in &self.packed {
            let packed = replay::forest(hints, memory);
            forest.absorb(packed.with_context(|| format!("cannot use a pack's entry {name}"))?);
        }
        for file in &self.resume_files {
            forest.absorb(unfinished::forest(task, file)?);
        }
        if !self.is_finished {
            unfinished::favour_openings(task, &mut forest)?;
        }
        Ok(Draft { sources: self, forest })
    }
}

pub struct Draft<'a> {
    sources: &'a Sources,
    forest: Forest,
}

impl Draft<'_> {
    /// With this `fraction` of the parts that it would have if it were alone in the pack.
    pub fn entry(&self, max_size: Option<u64>, fraction: f64) -> Entry {
        let Sources { name, task, is_finished, positions, .. } = self.sources;
        let mut most = self.forest.nodes.len();
        if !is_finished {
            let bytes_per_root = self.forest.items / 8 + 2;
            most = most.min(max_size.unwrap_or(USUAL_SEARCH_BYTES) as usize / bytes_per_root);
        }
        let columns = self.forest.columns((most as f64 * fraction) as usize);
        let hints = Hints::new(task, is_finished.then_some(*positions), columns);
        Entry { name: name.clone(), content: Content::Hints(Box::new(hints)) }
    }
}
