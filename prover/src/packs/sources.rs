//! The hints about one question, from wherever a folder has them, and how many of them fit a pack.

use super::file::{Content, Entry, Packed};
use super::forest::Forest;
use super::{harvest, replay, table_entries, unfinished};
use crate::cost;
use crate::engines::{self, Hints};
use crate::progress::Monitor;
use crate::resources::Resources;
use crate::task::Task;
use anyhow::{Context, Result};
use std::path::PathBuf;

/// What an unfinished search may take unless the user says otherwise, so that it can be committed.
const USUAL_SEARCH_BYTES: u64 = 1_900_000;

/// All that a folder holds about one question.
pub struct Sources {
    pub name: String,
    pub task: Task,
    /// Of the proof, or of the finished parts of a search.
    pub positions: u64,
    /// Whether the question was answered.
    pub is_finished: bool,
    pub certificates: Vec<PathBuf>,
    pub resume_files: Vec<PathBuf>,
    pub packed: Vec<Packed>,
}

/// An entry of a pack before it is known how many of its hints fit.
pub struct Gathered<'a> {
    sources: &'a Sources,
    forest: Forest,
    /// Those that took the most work come first.
    entries: Vec<engines::Entry>,
}

impl Sources {
    pub fn new(name: String, task: Task, is_finished: bool) -> Self {
        let (certificates, resume_files, packed) = Default::default();
        Self { name, task, is_finished, positions: 0, certificates, resume_files, packed }
    }

    pub fn gather(&self, resources: Resources) -> Result<Gathered<'_>> {
        let Self { name, task, certificates, .. } = self;
        let memory = resources.memory;
        let monitor = Monitor::start(name.clone());
        monitor.stage("finding the large positions");
        let mut all = Gathered { sources: self, forest: Forest::default(), entries: Vec::new() };
        if !task.needs_collection() {
            all.forest =
                harvest::forest(&task.setup, certificates, self.positions, resources, &monitor)?;
        } else if let Some(path) = certificates.first() {
            all.add(harvest::of_collection(&task.setup, path, memory)?)?;
        }
        for packed in &self.packed {
            let cannot_use = || format!("cannot use a pack's entry {name}");
            all.forest.absorb(replay::forest(packed, memory).with_context(cannot_use)?);
            all.entries
                .extend(table_entries::read(&packed.entries, memory).with_context(cannot_use)?);
        }
        for file in &self.resume_files {
            all.add(engines::found_so_far(&task.setup, file)?)?;
        }
        if !self.is_finished && !task.needs_collection() {
            unfinished::favour_openings(task, &mut all.forest)?;
        }
        all.entries.sort_unstable_by(|one, other| other.cmp(one));
        all.entries.dedup();
        Ok(all)
    }

    fn cost(&self) -> u64 {
        let of_root = self.certificates.first().map(|root| cost::recorded(root));
        self.packed.iter().map(|packed| packed.cost).chain(of_root).max().unwrap_or(0)
    }
}

impl Gathered<'_> {
    fn add(&mut self, Hints { values, entries }: Hints) -> Result<()> {
        if !values.is_empty() {
            self.forest.absorb(unfinished::forest(&self.sources.task, values)?);
        }
        self.entries.extend(entries);
        Ok(())
    }

    /// With this `fraction` of the hints that it would have if it were alone in the pack.
    pub fn entry(&self, max_size: Option<u64>, fraction: f64) -> Entry {
        let Sources { name, task, is_finished, positions, .. } = self.sources;
        let room = if *is_finished { u64::MAX } else { max_size.unwrap_or(USUAL_SEARCH_BYTES) };
        let kept = |count: usize, bytes_each: usize| {
            ((count as u64).min(room / bytes_each as u64) as f64 * fraction) as usize
        };
        let packed = Packed {
            task: task.clone(),
            positions: is_finished.then_some(*positions),
            cost: if *is_finished { self.sources.cost() } else { 0 },
            columns: self.forest.columns(kept(self.forest.nodes.len(), self.forest.items / 8 + 2)),
            entries: table_entries::write(
                &self.entries[..kept(self.entries.len(), table_entries::BYTES)],
            ),
        };
        Entry { name: name.clone(), content: Content::Hints(packed.into()) }
    }
}
