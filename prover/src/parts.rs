//! The folder of parts beside a root certificate, and which of them are verified.

use crate::progress::{lock, note};
use crate::resources::Resources;
use crate::store::{self, Draft};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::Verified;
use gamecert_check::games::heaps::table::BYTES_PER_CELL;
use gamecert_check::kernel::{Claim, Header, reader};
use gamecert_check::run::files::parts_folder;
use gamecert_check::run::{Certificate, Certificates, Run};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// In the checker's table, for a game of up to 128 items.
const BYTES_PER_POSITION: u64 = 36;

pub struct Parts {
    pub folder: PathBuf,
    files: Mutex<Certificates>,
}

/// What the files among a root's parts say that they prove. Nothing is verified.
pub fn headers(root: &Path) -> Vec<Header> {
    find(&parts_folder(root)).files().iter().filter_map(|file| file.header.clone()).collect()
}

fn find(path: &Path) -> Certificates {
    Certificates::find(path.exists().then_some(path).as_slice(), &store::no_limits())
}

/// Judges what earlier runs left: a file with its parts, or the `wanted` files of a folder. One that
/// cannot be judged is an error, since replacing it might lose a good proof.
pub(crate) fn judge(
    path: &Path,
    wanted: &dyn Fn(Option<&Header>) -> bool,
    resources: Resources,
) -> Result<Certificates> {
    let mut found = find(path);
    let wanted = |file: &Certificate| wanted(file.header.as_ref());
    let files = found.files().iter().filter(|file| wanted(file));
    let Some(largest) = files.max_by_key(|file| bytes_to_check(file)) else { return Ok(found) };
    let checkers =
        (resources.memory / bytes_to_check(largest).max(1)).min(resources.threads as u64) as usize;
    let path = largest.path.display();
    ensure!(
        checkers > 0,
        "{path} is too large to check within --memory; raise it or move the file"
    );

    found.check(wanted, &Run { keeps_tables: true, ..Run::new(&store::no_limits(), checkers) });
    for file in found.files() {
        if let Some(failure) = file.failure().filter(|failure| !failure.is_rejection()) {
            bail!("{}: {failure}; move it away to prove it anew", file.path.display());
        }
    }
    Ok(found)
}

/// About what the checker holds for a file, or for the largest section of a collection.
fn bytes_to_check(file: &Certificate) -> u64 {
    let (positions, replies) = match &file.header {
        Some(Header { claim: Claim::Collection(all), .. }) => {
            all.iter().map(|it| (it.positions, it.replies)).max()
        }
        header => header.as_ref().map(|it| (it.positions, it.replies)),
    }
    .unwrap_or_default();
    // A damaged header can declare anything, but a real position takes about a byte at least.
    positions.min(file.bytes) * if replies == 0 { BYTES_PER_CELL } else { BYTES_PER_POSITION }
}

impl Parts {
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
        lock(&self.files).files().iter().filter_map(Certificate::verified).cloned().collect()
    }

    /// The verified parts that the certificate with these bytes cites.
    fn cited_by(&self, bytes: &[u8]) -> Vec<Verified> {
        let assumed = reader::read_header(bytes).map(|(header, _)| header.assumed);
        let files = lock(&self.files);
        let claim = |(_, digest)| files.with_digest(&digest)?.verified().cloned();
        assumed.into_iter().flatten().filter_map(claim).collect()
    }

    /// Stores a new part once the checker has verified it.
    pub fn save(&self, name: &str, bytes: Vec<u8>) -> Result<Verified> {
        // The digest in the name keeps a new part from replacing one that another file cites.
        let (header, _) = reader::read_header(&bytes)?;
        let digest = bytes.last_chunk().context("a certificate ends in its digest")?;
        let digest = blake3::Hash::from_bytes(*digest).to_hex();
        let file = self.folder.join(match header.claim {
            Claim::Table { .. } => format!("{name}.gcert"),
            _ => format!("{name}-{}.gcert", &digest[..8]),
        });
        store::create_folder(&self.folder)?;
        let verify = |bytes: &[u8], cited: &[Verified]| {
            Ok(gamecert_check::verify(bytes, cited, &store::no_limits())?)
        };
        let claim = self.write_checked(&file, bytes, verify)?;
        lock(&self.files).add_verified(file, claim.clone());
        Ok(claim)
    }

    /// Writes a certificate, has `check` verify what is on the disk with the parts that it cites,
    /// and only then names it.
    pub(crate) fn write_checked<T>(
        &self,
        path: &Path,
        bytes: Vec<u8>,
        check: impl FnOnce(&[u8], &[Verified]) -> Result<T>,
    ) -> Result<T> {
        let cited = self.cited_by(&bytes);
        let mut draft = Draft::new(path, &bytes)?;
        drop(bytes);
        let checked = check(&draft.content()?, &cited)
            .with_context(|| format!("the checker did not verify the new {}", path.display()))?;
        draft.publish().map(|()| checked)
    }

    /// Removes the verified parts of the root's game that the root does not rest on. Returns the
    /// positions and bytes of each that it does.
    pub(crate) fn keep_only_cited_by(&self, root: &Verified) -> Result<Vec<(u64, u64)>> {
        let files = lock(&self.files);
        let cited = files.parts_of(root);
        let digests: HashSet<_> = cited.iter().map(|part| part.digest).collect();
        let is_own_part = |claim: &Verified| {
            claim.header().setup == root.header().setup && !claim.header().claim.line().is_empty()
        };
        for file in files.files() {
            if file.verified().is_some_and(is_own_part) && !digests.contains(&file.digest) {
                remove(&file.path)?;
            }
        }
        store::remove_drafts_of(&self.folder.join("any.gcert"));
        // This fails, as it should, unless the folder is empty.
        let _ = std::fs::remove_dir(&self.folder);
        let size =
            |part: &Certificate| (part.verified().map_or(0, Verified::positions), part.bytes);
        Ok(cited.into_iter().map(size).collect())
    }
}

fn remove(file: &Path) -> Result<()> {
    std::fs::remove_file(file).with_context(|| format!("cannot remove {}", file.display()))
}
