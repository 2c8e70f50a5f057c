//! Safe writing: a file gets its name only when it is whole, and a certificate only when verified.

use anyhow::{Context, Result};
use gamecert_check::run::files;
use gamecert_check::{Limits, Verified};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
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
        Self::beside(target, bytes)
    }

    fn beside(target: &Path, bytes: &[u8]) -> Result<Self> {
        let write = || {
            let prefix = format!(".{}{DRAFT}", target.file_name().unwrap_or_default().display());
            // Opened by hand, so that it has ordinary permissions and not a temporary file's.
            let create = |path: &Path| File::create_new(path);
            let folder = folder_of(target);
            let mut file = tempfile::Builder::new().prefix(&prefix).make_in(folder, create)?;
            // The lock tells `remove_drafts` that this run is alive. On Windows it would also keep
            // the checker from reading the draft.
            if cfg!(unix) {
                let _ = file.as_file().try_lock();
            }
            file.as_file_mut().write_all(bytes)?;
            file.as_file().sync_all()?;
            io::Result::Ok(file)
        };
        Ok(Self { file: write().with_context(|| cannot_write(target))?, target: target.to_owned() })
    }

    pub fn publish(self) -> Result<()> {
        let named = self.file.persist(&self.target).map_err(|failed| failed.error);
        named.map(drop).with_context(|| cannot_write(&self.target))
    }
}

/// Writes a certificate, has the checker verify what is on the disk, and only then names it.
/// `earlier` holds the verified parts that it cites.
pub fn write_certificate(path: &Path, bytes: Vec<u8>, earlier: &[Verified]) -> Result<Verified> {
    let draft = Draft::beside(path, &bytes)?;
    drop(bytes);
    let limits = no_limits();
    let verified = files::read(draft.file.path(), &limits)
        .and_then(|written| gamecert_check::verify(&written, earlier, &limits))
        .with_context(|| format!("the checker did not verify the new {}", path.display()))?;
    draft.publish()?;
    Ok(verified)
}

/// The checker's limits guard against strangers' files, not against what was asked for here.
pub fn no_limits() -> Limits {
    let mut limits = Limits::default();
    limits.max_memory = isize::MAX as u64;
    limits.max_work = u64::MAX;
    limits
}

pub(crate) fn remove_drafts_of(path: &Path) {
    remove_drafts(folder_of(path), |name| path.file_name().is_some_and(|own| own == name));
}

/// Removes what killed runs left of the files whose names are `picked`.
pub(crate) fn remove_drafts(folder: &Path, picked: impl Fn(&str) -> bool) {
    let is_in_use = |draft: &Path| {
        File::open(draft).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    };
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let target = name.strip_prefix('.').and_then(|name| name.rsplit_once(DRAFT));
        if target.is_some_and(|(target, _)| picked(target)) && !is_in_use(&entry.path()) {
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
