//! The pack `NAME.gpack`, from which a search for `NAME.gcert` goes on.

use super::draft::Sources;
use super::file::{Entry, Hints, Pack};
use super::finding::EXTENSION;
use super::replay;
use crate::pipeline::{Proved, Prover};
use crate::progress::note;
use crate::store;
use crate::task::Task;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

/// As `Prover::prove`, with the hints of the pack beside `path` if there is one.
pub fn prove(prover: &Prover, task: &Task, path: &Path) -> Result<Proved> {
    let pack = path.with_extension(EXTENSION);
    let mut hints = Vec::new();
    if !path.exists() && pack.exists() {
        for packed in entries_about(&pack, task)? {
            let forest = replay::forest(&packed, prover.resources.memory);
            hints.extend(forest.with_context(|| format!("cannot use {}", pack.display()))?.hints());
        }
        note(&format!("going on from {} positions in {}", hints.len(), pack.display()));
    }
    prover.prove_with(task, path, &hints)
}

/// Adds an unfinished search to the pack beside `path`, and returns where that is.
pub fn leave(entry: &Entry, hints: &Hints, path: &Path, memory: u64) -> Result<PathBuf> {
    let pack = path.with_extension(EXTENSION);
    let mut sources = Sources::new(entry.name.clone(), hints.task(), false);
    if pack.exists() {
        sources.packed = entries_about(&pack, &sources.task)?;
        if sources.packed.iter().any(|earlier| earlier.positions.is_some()) {
            return Ok(pack);
        }
        let is_only_that = Pack::read(&pack)?.entries.len() == sources.packed.len();
        ensure!(is_only_that, "{} holds something else; move it away", pack.display());
    }
    sources.packed.push(hints.clone());
    let merged = sources.gather(memory)?.entry(Some(u64::MAX), 1.0);
    store::create_folder(store::folder_of(&pack))?;
    store::write(&pack, &Pack { entries: vec![merged] }.to_bytes()?)?;
    Ok(pack)
}

fn entries_about(pack: &Path, task: &Task) -> Result<Vec<Hints>> {
    let entries = Pack::read(pack)?.entries;
    let hints = entries.iter().filter_map(Entry::hints);
    Ok(hints.filter(|hints| hints.task().setup == task.setup).cloned().collect())
}
