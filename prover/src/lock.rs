//! Keeps a second run away from the same work. The locked file also holds the resume state.

use crate::progress::note;
use anyhow::{Context, Result};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// `.NAME.resume`, for the file `NAME.gcert`. It touches the disk only once it is taken, since most
/// questions of a rules file take less time than that.
pub struct Lock {
    path: PathBuf,
    file: OnceLock<File>,
}

impl Lock {
    pub fn of(certificate: &Path) -> Self {
        Self { path: resume_file(certificate), file: OnceLock::new() }
    }

    /// Waits for any other run on the same file, which may have finished it.
    pub fn take(&self, label: &str) -> Result<()> {
        if !self.is_held() {
            let wait = || note(&format!("{label}: waiting for another run on this folder"));
            let file = locked(&self.path, Some(&wait));
            let _ = self
                .file
                .set(file.with_context(|| format!("cannot write {}", self.path.display()))?);
        }
        Ok(())
    }

    pub fn is_held(&self) -> bool {
        self.file.get().is_some()
    }

    pub fn has_state(&self) -> bool {
        self.file.get().is_some_and(|file| file.metadata().is_ok_and(|file| file.len() > 0))
    }

    /// The file for the resume state, if the lock is held. With `create` it is taken, unless another
    /// run has it or has left state in it.
    pub fn state(&self, create: bool) -> io::Result<Option<File>> {
        if create && !self.is_held() {
            match locked(&self.path, None) {
                Ok(file) if file.metadata()?.len() == 0 => drop(self.file.set(file)),
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
        self.file.get().map(File::try_clone).transpose()
    }

    /// Drops the resume state: its work is verified and on the disk, or it has proved false.
    pub fn clear(&self) {
        let _ = self.file.get().map(|file| file.set_len(0));
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.is_held() && !self.has_state() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

pub fn resume_file(certificate: &Path) -> PathBuf {
    hidden_beside(certificate, "resume")
}

/// `.NAME.EXTENSION`, for the file `NAME.gcert`.
pub fn hidden_beside(certificate: &Path, extension: &str) -> PathBuf {
    let name = certificate.file_stem().unwrap_or_default().display();
    certificate.with_file_name(format!(".{name}.{extension}"))
}

/// Opens or creates a file, and locks it. If another has the lock, this calls `before_waiting`, or
/// without one fails with `WouldBlock`.
pub fn locked(path: &Path, before_waiting: Option<&dyn Fn()>) -> io::Result<File> {
    loop {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Where the file system has no locks, checksums and whole-file renames still keep all sound.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            before_waiting.ok_or(io::ErrorKind::WouldBlock)?();
            file.lock()?;
        }
        // The holder before may have removed this file, and a third would not see a lock on it.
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
