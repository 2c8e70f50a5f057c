//! Keeps a second run away from the same work. The locked file also holds the resume state.

use crate::progress::note;
use anyhow::{Context, Result};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub struct Lock {
    path: PathBuf,
    pub file: File,
}

impl Lock {
    /// Locks `.NAME.resume` for the file `NAME.gcert`. It waits for any other run on that file,
    /// which may have finished it.
    pub fn acquire(certificate: &Path, label: &str) -> Result<Self> {
        let path = resume_file(certificate);
        let file = locked(&path, label);
        Ok(Self { file: file.with_context(|| format!("cannot write {}", path.display()))?, path })
    }

    /// Drops the resume state, once the work is on the disk and verified.
    pub fn finish(self) {
        let _ = self.file.set_len(0);
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.file.metadata().is_ok_and(|file| file.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

pub fn resume_file(certificate: &Path) -> PathBuf {
    let name = certificate.file_stem().unwrap_or_default().display();
    certificate.with_file_name(format!(".{name}.resume"))
}

fn locked(path: &Path, label: &str) -> io::Result<File> {
    loop {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Where the file system has no locks, checksums and whole-file renames still keep all sound.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            note(&format!("{label}: waiting for another run on this folder"));
            file.lock()?;
        }
        // The run before may have removed this file, and a third run would not see a lock on it.
        if !was_removed(&file, path) {
            return Ok(file);
        }
    }
}

#[cfg(unix)]
fn was_removed(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    !matches!((file.metadata(), path.metadata()), (Ok(held), Ok(named)) if held.ino() == named.ino())
}

#[cfg(not(unix))]
fn was_removed(_: &File, path: &Path) -> bool {
    !path.exists()
}
