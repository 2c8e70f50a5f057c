//! Replaces the files of an earlier submission all together, or leaves them all.

use super::digests::{Digests, File, SHA256_LIST};
use crate::paths;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// `number` is in the name of each of this sequence's uploads. No file of `inputs` is touched.
/// Returns the names of the earlier uploads that are gone, with no new file in their place.
pub fn replace(
    folder: &Path,
    files: &[File],
    number: &str,
    inputs: &[PathBuf],
) -> Result<Vec<String>> {
    let mut old = Vec::new();
    for (name, _) in files {
        let path = folder.join(name);
        paths::require_no_input(&path, inputs)?;
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        old.extend(path.symlink_metadata().ok().map(|_| name.clone()));
    }
    let overwritten = old.len();
    for name in earlier_uploads(folder, number) {
        if !old.contains(&name) && !paths::is_among(&folder.join(&name), inputs) {
            old.push(name);
        }
    }
    let replaced = fs::create_dir_all(folder).and_then(|()| swap(folder, &old, files));
    replaced.with_context(|| format!("cannot write to the folder {}", folder.display()))?;
    Ok(old.split_off(overwritten))
}

/// What the last run listed, if no one has changed it since.
fn earlier_uploads(folder: &Path, number: &str) -> Vec<String> {
    let list = fs::read_to_string(folder.join(SHA256_LIST)).unwrap_or_default();
    let is_upload = |name: &str| {
        let found = pattern!(r"^[ab](\d{6}|x{6})[\w.]+$").captures(name);
        found.is_some_and(|found| [number, "xxxxxx"].contains(&&found[1]))
    };
    let is_unchanged = |&(digest, name): &(&str, &str)| {
        is_upload(name)
            && fs::read(folder.join(name)).is_ok_and(|it| Digests::of(&it).sha256 == digest)
    };
    let rows = list.lines().filter_map(|row| row.split_once("  "));
    rows.filter(is_unchanged).map(|(_, name)| name.to_owned()).collect()
}

/// Every old file goes before a new one comes, so that even a killed run leaves no mixture.
fn swap(folder: &Path, old: &[String], files: &[File]) -> io::Result<()> {
    let drafts = tempfile::Builder::new().prefix(".submission-").tempdir_in(folder)?;
    let set_aside = |name: &String| (folder.join(name), drafts.path().join(format!("old-{name}")));
    let mut moves: Vec<_> = old.iter().rev().map(set_aside).collect();
    for (name, content) in files {
        let draft = drafts.path().join(name);
        let mut file = fs::File::create_new(&draft)?;
        file.write_all(content)?;
        file.sync_all()?;
        moves.push((draft, folder.join(name)));
    }
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            let undone = moves[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from));
            if undone.is_err() {
                // It may hold the only copy of an old file.
                let _ = drafts.keep();
            }
            return Err(error);
        }
    }
    Ok(())
}
