//! Packs and resume files below a folder, and the names that files get in a pack.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub const EXTENSION: &str = "gpack";

/// The path of a file below `place`, which may be that file itself.
pub fn name_below(place: &Path, file: &Path) -> Result<String> {
    let base = if place.is_dir() { place } else { place.parent().unwrap_or(place) };
    let steps = file.strip_prefix(base).unwrap_or(file).iter().map(|step| step.to_str());
    let steps: Option<Vec<_>> = steps.collect();
    Ok(steps.with_context(|| format!("the name of {} is not Unicode", file.display()))?.join("/"))
}

/// The packs below a folder, except hidden ones.
pub fn find(folder: &Path) -> Vec<PathBuf> {
    let mut found = files_below(folder, EXTENSION);
    found.retain(|path| !is_hidden(path));
    found
}

/// Hidden folders are passed over, and what cannot be listed is left for the checker to report.
pub fn files_below(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let is_open = |at: &walkdir::DirEntry| {
        at.depth() == 0 || !at.file_type().is_dir() || !is_hidden(at.path())
    };
    let paths = walk.filter_entry(is_open).flatten().map(walkdir::DirEntry::into_path);
    paths.filter(|path| has_extension(path, extension) && path.is_file()).collect()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
