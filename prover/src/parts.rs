//! The folder of parts beside a root certificate, and which of them are verified.

use crate::progress::note;
use crate::{existing, store};
use anyhow::{Context, Result};
use gamecert_check::Verified;
use gamecert_check::kernel::{Header, reader};
use gamecert_check::run::files::parts_folder;
use gamecert_check::run::{Certificate, Certificates};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Parts {
    pub folder: PathBuf,
    files: Mutex<Certificates>,
}

/// The sizes of the parts that a root rests on.
#[derive(Default)]
pub struct Totals {
    pub parts: usize,
    pub positions: u64,
    pub bytes: u64,
}

/// What the files among a root's parts say that they prove. Nothing is verified.
pub fn headers(root: &Path) -> Vec<Header> {
    let found = existing::find(&parts_folder(root));
    found.files().iter().filter_map(|file| file.header.clone()).collect()
}

impl Parts {
    /// Verifies the parts that `wanted` picks by their header, and removes those that are rejected.
    pub fn load(
        root: &Path,
        wanted: impl Fn(Option<&Header>) -> bool,
        checkers_for: impl Fn(u64) -> usize,
    ) -> Result<Self> {
        let mut found = existing::find(&parts_folder(root));
        existing::judge(&mut found, |file| wanted(file.header.as_ref()), checkers_for)?;
        Self::new(root, found)
    }

    /// Takes the files that were verified, and removes those that were rejected.
    pub fn new(root: &Path, judged: Certificates) -> Result<Self> {
        for file in judged.files() {
            if let Some(failure) = file.failure() {
                note(&format!("removing {}: {failure}", file.path.display()));
                remove(&file.path)?;
            }
        }
        Ok(Self { folder: parts_folder(root), files: Mutex::new(judged) })
    }

    pub fn claims(&self) -> Vec<Verified> {
        self.files().files().iter().filter_map(Certificate::verified).cloned().collect()
    }

    /// The verified parts that the certificate with these bytes cites.
    pub fn cited_by(&self, bytes: &[u8]) -> Vec<Verified> {
        let assumed = reader::read_header(bytes).map(|(header, _)| header.assumed);
        let files = self.files();
        let claim = |(_, digest)| files.with_digest(&digest)?.verified().cloned();
        assumed.into_iter().flatten().filter_map(claim).collect()
    }

    /// Stores a new part once the checker has verified it.
    pub fn save(&self, name: &str, bytes: Vec<u8>) -> Result<Verified> {
        // The digest in the name keeps a new part from replacing one that another file cites.
        let digest = bytes.last_chunk().context("a certificate ends in its digest")?;
        let digest = blake3::Hash::from_bytes(*digest).to_hex();
        let file = self.folder.join(format!("{name}-{}.gcert", &digest[..8]));
        store::create_folder(&self.folder)?;
        let cited = self.cited_by(&bytes);
        let claim = store::write_certificate(&file, bytes, &cited)?;
        self.files().add_verified(file, claim.clone());
        Ok(claim)
    }

    /// Removes the verified parts of the root's game that the root does not rest on.
    pub fn keep_only_cited_by(self, root: &Verified) -> Result<Totals> {
        let files = self.files();
        let mut totals = Totals::default();
        let mut cited = HashSet::new();
        for part in files.parts_of(root) {
            cited.insert(part.digest);
            totals.parts += 1;
            totals.positions += part.verified().map_or(0, Verified::positions);
            totals.bytes += part.bytes;
        }
        let is_own_part = |claim: &Verified| {
            claim.header().setup == root.header().setup && !claim.header().claim.line().is_empty()
        };
        for file in files.files() {
            if file.verified().is_some_and(is_own_part) && !cited.contains(&file.digest) {
                remove(&file.path)?;
            }
        }
        store::remove_drafts_of(&self.folder.join("any.gcert"));
        // This fails, as it should, unless the folder is empty.
        let _ = std::fs::remove_dir(&self.folder);
        Ok(totals)
    }

    fn files(&self) -> MutexGuard<'_, Certificates> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn remove(file: &Path) -> Result<()> {
    std::fs::remove_file(file).with_context(|| format!("cannot remove {}", file.display()))
}
