//! The files that the checker has verified in this run.

use super::{announce, counted};
use crate::terminal;
use anyhow::{Context, Result, ensure};
use gamecert_check::kernel::Digest;
use gamecert_check::{Failure, Limits, Verified, check_paths};
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};

pub struct Certificate {
    pub path: PathBuf,
    pub claim: Verified,
    bytes: u64,
}

#[derive(Default)]
pub struct Library {
    /// In the order of their paths, and each content once.
    pub verified: Vec<Certificate>,
    pub failed: Vec<(PathBuf, Failure)>,
    by_digest: HashMap<Digest, usize>,
}

/// The totals of a certificate and all its parts.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub files: u64,
    pub bytes: u64,
    pub positions: u64,
    pub replies: u64,
}

impl Library {
    /// Judges a folder, or a file and its parts.
    pub fn check(path: &Path) -> Result<Self> {
        // A book reads its file a second time.
        let is_stream = path == Path::new("-") || {
            let found = path.metadata();
            let found = found.with_context(|| format!("cannot read {}", path.display()))?;
            !found.is_file() && !found.is_dir()
        };
        ensure!(!is_stream, "{} is a stream: save it to a file first", path.display());

        announce("Verifying", path);
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let mut library = Self::default();
        for report in check_paths(&[path], &Limits::default(), threads) {
            match report.outcome {
                Ok(claim) if library.by_digest.contains_key(&claim.digest()) => {}
                Ok(claim) => {
                    let bytes = report.file.metadata()?.len();
                    library.by_digest.insert(claim.digest(), library.verified.len());
                    library.verified.push(Certificate { path: report.file, claim, bytes });
                }
                Err(failure) => library.failed.push((report.file, failure)),
            }
        }
        Ok(library)
    }

    /// Verifies one certificate, which is then `verified[0]`, and its parts.
    pub fn of_file(path: &Path) -> Result<Self> {
        ensure!(!path.is_dir(), "{} is a folder: name one .gcert file", path.display());
        let library = Self::check(path)?;
        if let Some(((_, failure), parts)) = library.failed.split_first()
            && library.verified.first().is_none_or(|first| first.path != path)
        {
            parts.iter().for_each(|(part, why)| terminal::note(&verdict(part, why)));
            return Err(failure.clone()).context(format!("{} is not verified", path.display()));
        }
        Ok(library)
    }

    /// The checker verifies a file only after those that it cites, so they are all here.
    pub fn cited_by(&self, file: &Certificate) -> Vec<&Certificate> {
        let assumed = file.claim.header().assumed.iter();
        assumed.map(|(_, digest)| &self.verified[self.by_digest[digest]]).collect()
    }

    pub fn size(&self, root: &Certificate) -> Size {
        let (mut size, mut seen, mut pending) = (Size::default(), HashSet::new(), vec![root]);
        while let Some(file) = pending.pop() {
            size.files += 1;
            size.bytes += file.bytes;
            size.positions += file.claim.positions();
            size.replies += file.claim.replies();
            pending.extend(
                self.cited_by(file).into_iter().filter(|part| seen.insert(part.claim.digest())),
            );
        }
        size
    }
}

pub fn verdict(path: &Path, failure: &Failure) -> String {
    let verdict = if failure.is_rejection() { "rejected" } else { "not judged" };
    format!("{verdict} {}: {failure}", path.display())
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&counted(self.positions, "position", "positions"))?;
        if self.replies > 0 {
            write!(out, " and {}", counted(self.replies, "reply", "replies"))?;
        }
        write!(out, " in {}", counted(self.bytes, "byte", "bytes"))?;
        if self.files > 1 {
            write!(out, " ({} files)", self.files)?;
        }
        Ok(())
    }
}
