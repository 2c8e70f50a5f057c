//! Safe writing: a file gets its name only when it is whole.

use crate::{lock, progress};
use anyhow::{Context, Result};
use gamecert_check::Limits;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tempfile::NamedTempFile;

const DRAFT: &str = ".draft-";

/// Creates a folder and confirms that it takes files, before any long search.
pub fn create_folder(folder: &Path) -> Result<()> {
    let probe = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    probe.map(drop).with_context(|| format!("cannot write to the folder {}", folder.display()))
}

/// Replaces the file at `path` in one step. A link is followed, and a pipe or device is written to.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if !path.is_file() && path.symlink_metadata().is_ok() {
        return fs::write(path, bytes).with_context(|| cannot_write(path));
    }
    Draft::new(path, bytes)?.publish()
}

/// The next content of a file, in a hidden file beside it, which goes unless it is published.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// Also removes the drafts of this file that killed runs left.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        let behind_link = path.canonicalize().ok().filter(|_| path.is_symlink());
        let target = behind_link.as_deref().unwrap_or(path);
        remove_drafts_of(target);
        let write = || {
            let prefix = format!(".{}{DRAFT}", target.file_name().unwrap_or_default().display());
            // The lock tells `remove_drafts_of` that this run is alive.
            let create = |path: &Path| lock::locked(path, Some(&|| ()));
            let mut file =
                tempfile::Builder::new().prefix(&prefix).make_in(folder_of(target), create)?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            io::Result::Ok(file)
        };
        Ok(Self { file: write().with_context(|| cannot_write(target))?, target: target.to_owned() })
    }

    /// What is on the disk.
    pub fn content(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = self.file.as_file_mut();
        let read = file.rewind().and_then(|()| file.read_to_end(&mut bytes));
        read.map(|_| bytes).with_context(|| cannot_write(&self.target))
    }

    pub fn publish(self) -> Result<()> {
        let named = self.file.persist(&self.target).map_err(|failed| failed.error);
        named.map(drop).with_context(|| cannot_write(&self.target))
    }
}

/// The checker's limits guard against strangers' files, not against what was asked for here.
pub fn no_limits() -> Limits {
    limits_within(isize::MAX as u64)
}

pub(crate) fn limits_within(memory: u64) -> Limits {
    let mut limits = Limits::default();
    (limits.max_memory, limits.max_work) = (memory, u64::MAX);
    limits
}

/// Removes what killed runs left of this file. A folder may hold very many certificates, so it is
/// listed only for the first of them, and loses the drafts of all.
pub(crate) fn remove_drafts_of(path: &Path) {
    static LISTED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let folder = folder_of(path);
    let own = path.file_name().unwrap_or_default().to_string_lossy();
    let is_certificate = |name: &str| name.ends_with(".gcert");
    if is_certificate(&own) && !progress::lock(&LISTED).insert(folder.to_owned()) {
        return;
    }
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if let Some((target, _)) = name.strip_prefix('.').and_then(|name| name.rsplit_once(DRAFT))
            && (target == own || is_certificate(target) && is_certificate(&own))
            && let Ok(draft) = File::options().write(true).open(entry.path())
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
