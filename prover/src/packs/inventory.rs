//! What a folder holds for a pack, sorted by question.

use super::file::{Content, Entry, Pack, is_pack};
use super::finding::{self, name_below};
use super::questions;
use super::selection::Selection;
use super::sources::Sources;
use crate::resources::Resources;
use crate::store;
use crate::task::Task;
use anyhow::{Context, Error, Result};
use gamecert_check::Failure;
use gamecert_check::kernel::{Cause, Digest};
use gamecert_check::run::{Certificate, Certificates, Run, files};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Inventory<'a> {
    place: &'a Path,
    selection: &'a Selection,
    pub hinted: Vec<Sources>,
    pub whole: Vec<Entry>,
}

impl<'a> Inventory<'a> {
    pub fn of(place: &'a Path, selection: &'a Selection, resources: Resources) -> Result<Self> {
        let mut inventory = Self { place, selection, hinted: Vec::new(), whole: Vec::new() };
        if is_pack(place) {
            inventory.add_pack(place)?;
        } else {
            inventory.add_certificates(resources)?;
            inventory.add_searches()?;
            finding::find(place).iter().try_for_each(|path| inventory.add_pack(path))?;
        }
        Ok(inventory)
    }

    fn add_certificates(&mut self, resources: Resources) -> Result<()> {
        let limits = store::limits_within(resources.memory);
        let mut found = Certificates::find(&[self.place], &limits);
        let hinted = self.add_proofs(found.files())?;

        // A file without a header may be one that was asked for, so it is never passed over.
        let is_whole = |file: &Certificate| {
            !hinted.contains(&file.path)
                && file.header.as_ref().is_none_or(|header| self.selection.takes(Some(header)))
        };
        found.check(is_whole, &Run::new(&limits, resources.threads));
        for report in found.into_reports() {
            // Only its rules file can judge a proof about a function.
            if let Some(failure) =
                report.outcome.err().filter(|it| it.cause() != Cause::NeedsRulesFile)
            {
                return Err(failure)
                    .context(format!("the checker did not verify {}", report.file.display()));
            }
            let content = Content::Whole(files::read(&report.file, &limits)?);
            self.whole.push(Entry { name: name_below(self.place, &report.file)?, content });
        }
        Ok(())
    }

    /// Adds the proofs that have hints, and the parts that have no root yet. Returns their files.
    fn add_proofs(&mut self, files: &[Certificate]) -> Result<HashSet<PathBuf>> {
        let by_digest = files.iter().filter_map(|file| Some((file.digest?, file))).collect();
        let mut taken = HashSet::new();
        let mut in_order = Vec::from_iter(files);
        in_order.sort_by_key(|file| file.header.as_ref().map(|it| it.claim.line().len()));
        for file in in_order {
            let Some(task) = file.header.as_ref().and_then(questions::of_proof) else { continue };
            if taken.contains(&file.path) || !self.selection.takes(Some(&task.likely_header())) {
                continue;
            }
            let is_root = file.header.as_ref().is_some_and(|it| it.claim.line().is_empty());
            let folder = store::folder_of(&file.path);
            let root = match is_root {
                true => file.path.clone(),
                false if finding::has_extension(folder, "parts") => folder.with_extension("gcert"),
                false => continue,
            };
            let name = name_below(self.place, &root)?;
            if is_root {
                self.hinted.push(Sources::new(name.clone(), task.clone(), true));
            }
            let proof = with_parts(file, &by_digest)?;
            taken.extend(proof.iter().map(|part| part.path.clone()));
            let sources = if is_root { self.hinted.last_mut() } else { self.open(name, task) };
            let Some(sources) = sources else { continue };
            for part in proof {
                if !sources.certificates.contains(&part.path) {
                    // A damaged header can declare anything, but a real position takes a bit.
                    let declared = part.header.as_ref().map_or(0, |header| header.positions);
                    sources.positions += declared.min(8 * part.bytes);
                    sources.certificates.push(part.path.clone());
                }
            }
        }
        Ok(taken)
    }

    fn add_searches(&mut self) -> Result<()> {
        for path in finding::files_below(self.place, "resume") {
            let Some(task) = questions::of_search(&path) else { continue };
            if self.selection.takes(Some(&task.likely_header())) {
                let name = name_below(self.place, &root_of_search(&path, &task))?;
                self.open(name, task).into_iter().for_each(|it| it.resume_files.push(path.clone()));
            }
        }
        Ok(())
    }

    /// A certificate in the folder goes before a pack's entry for the same question.
    fn add_pack(&mut self, path: &Path) -> Result<()> {
        let entries = Pack::read(path)?.entries;
        let taken = entries.iter().filter(|entry| self.selection.takes(entry.header().as_ref()));
        let cited: HashSet<_> =
            taken.flat_map(|it| it.header()).flat_map(|it| it.assumed).map(|it| it.1).collect();
        for entry in entries {
            let is_taken = self.selection.takes(entry.header().as_ref());
            match entry.content {
                Content::Hints(hints) if is_taken => {
                    let Some(sources) = self.open(entry.name, hints.task.clone()) else { continue };
                    if let Some(positions) = hints.positions {
                        *sources = Sources::new(sources.name.clone(), hints.task.clone(), true);
                        sources.positions = positions;
                    }
                    sources.packed.push(*hints);
                }
                Content::Whole(ref bytes) => {
                    let is_cited = bytes.last_chunk().is_some_and(|digest| cited.contains(digest));
                    if (is_taken || is_cited) && self.whole.iter().all(|it| it.name != entry.name) {
                        self.whole.push(entry);
                    }
                }
                Content::Hints(_) => {}
            }
        }
        Ok(())
    }

    /// The sources of an unfinished search for this task. `None` if the task is answered.
    fn open(&mut self, name: String, task: Task) -> Option<&mut Sources> {
        let is_same = |other: &Sources| {
            other.task == task || other.name == name && other.task.setup == task.setup
        };
        let index = self.hinted.iter().position(is_same).unwrap_or_else(|| {
            // A rules file's search may share its name with a proof of another of its questions.
            let mut name = name;
            let names =
                self.hinted.iter().map(|it| &it.name).chain(self.whole.iter().map(|it| &it.name));
            while names.clone().any(|other| *other == name) {
                name = format!("{}_2.gcert", name.trim_end_matches(".gcert"));
            }
            self.hinted.push(Sources::new(name, task, false));
            self.hinted.len() - 1
        });
        Some(&mut self.hinted[index]).filter(|sources| !sources.is_finished)
    }
}

/// A file, and then all that it cites.
fn with_parts<'a>(
    root: &'a Certificate,
    by_digest: &HashMap<Digest, &'a Certificate>,
) -> Result<Vec<&'a Certificate>> {
    let mut proof = vec![root];
    let mut seen = HashSet::new();
    let mut done = 0;
    while let Some(&file) = proof.get(done) {
        for (claim, digest) in file.header.iter().flat_map(|header| &header.assumed) {
            let proves = |part: &&&Certificate| part.header.iter().any(|it| it.claim == *claim);
            let Some(part) = by_digest.get(digest).filter(proves) else {
                let missing = Error::new(Failure::rejected("a part that it cites is missing"));
                return Err(missing.context(format!("{} is incomplete", file.path.display())));
            };
            proof.extend(seen.insert(digest).then_some(part));
        }
        done += 1;
    }
    Ok(proof)
}

/// `NAME.gcert` for `.NAME.resume`, and `k055.gcert` for the job `.k055-12.resume`.
fn root_of_search(resume_file: &Path, task: &Task) -> PathBuf {
    let stem = resume_file.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.trim_start_matches('.');
    let term = task.term().map(|(_, k)| format!("k{k:03}"));
    let term = term.filter(|term| name.starts_with(&format!("{term}-")));
    resume_file.with_file_name(format!("{}.gcert", term.as_deref().unwrap_or(name)))
}
