//! The pack `NAME.gpack`, from which a search for `NAME.gcert` goes on.

use super::file::{Entry, Pack, Packed};
use super::finding::EXTENSION;
use super::sources::Sources;
use super::{questions, replay};
use crate::engines::Hints;
use crate::pipeline::{Proved, Prover};
use crate::progress::note;
use crate::resources::Resources;
use crate::store;
use crate::task::Task;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

/// As `Prover::prove`, with the hints of the pack beside `path` if there is one.
pub fn prove(prover: &Prover, task: &Task, path: &Path) -> Result<Proved> {
    prover.prove(task, path, hints_beside(path, task, prover.resources.memory)?)
}

pub(crate) fn hints_beside(path: &Path, task: &Task, memory: u64) -> Result<Hints> {
    let pack = path.with_extension(EXTENSION);
    let mut all = Hints::default();
    if !path.exists() && pack.exists() {
        for packed in entries_about(&pack, task)? {
            let hints = replay::hints(&packed, memory);
            let hints = hints.with_context(|| format!("cannot use {}", pack.display()))?;
            all.values.extend(hints.values);
            all.entries.extend(hints.entries);
        }
        let count = all.values.len() + all.entries.len();
        note(&format!("going on from {count} positions in {}", pack.display()));
    }
    Ok(all)
}

/// The questions that this folder has resume state or a pack for, each with its certificate's path.
pub(crate) fn begun_in(folder: &Path) -> Vec<(PathBuf, Task)> {
    let mut begun = Vec::new();
    for file in folder.read_dir().into_iter().flatten().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        let certificate = |stem| folder.join(format!("{stem}.gcert"));
        if let Some(stem) = name.strip_prefix('.').and_then(|name| name.strip_suffix(".resume")) {
            begun.extend(questions::of_search(&file.path()).map(|task| (certificate(stem), task)));
        } else if let Some(path) =
            name.strip_suffix(".gpack").map(certificate).filter(|it| !it.exists())
        {
            let pack = Pack::read(&file.path()).inspect_err(|error| note(&format!("{error:#}")));
            let packed = pack.iter().flat_map(|pack| &pack.entries).filter_map(Entry::hints);
            begun.extend(packed.map(|packed| (path.clone(), packed.task.clone())));
        }
    }
    begun.sort_by(|one, other| one.0.cmp(&other.0));
    begun
}

/// Adds an unfinished search to the pack beside `path`, and returns where that is.
pub fn leave(name: &str, packed: &Packed, path: &Path, resources: Resources) -> Result<PathBuf> {
    let pack = path.with_extension(EXTENSION);
    let mut sources = Sources::new(name.to_owned(), packed.task.clone(), false);
    if pack.exists() {
        sources.packed = entries_about(&pack, &sources.task)?;
        if sources.packed.iter().any(|earlier| earlier.positions.is_some()) {
            return Ok(pack);
        }
        let is_only_that = Pack::read(&pack)?.entries.len() == sources.packed.len();
        ensure!(is_only_that, "{} holds something else; move it away", pack.display());
    }
    sources.packed.push(packed.clone());
    let merged = sources.gather(resources)?.entry(Some(u64::MAX), 1.0);
    store::create_folder(store::folder_of(&pack))?;
    store::write(&pack, &Pack { entries: vec![merged] }.to_bytes()?)?;
    Ok(pack)
}

fn entries_about(pack: &Path, task: &Task) -> Result<Vec<Packed>> {
    let entries = Pack::read(pack)?.entries;
    let packed = entries.iter().filter_map(Entry::hints);
    Ok(packed.filter(|packed| packed.task.setup == task.setup).cloned().collect())
}
