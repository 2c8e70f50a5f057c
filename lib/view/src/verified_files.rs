//! Files on a disk that the checker has judged in this run.

use crate::size::Size;
use crate::strategy::ProofFiles;
use anyhow::{Context, Result, ensure};
use gamecert_check::kernel::Digest;
use gamecert_check::run::{Certificate, Certificates, Run, files};
use gamecert_check::{Failure, Limits, Verified};
use std::borrow::Cow;
use std::path::Path;

const REPLIES_WORTH_A_WAIT: u64 = 2_000_000;

/// Told what a wait is for.
pub type Announce = fn(&str);

pub struct VerifiedFiles {
    pub(crate) certificates: Certificates,
    announce: Announce,
}

impl VerifiedFiles {
    /// Judges a folder, or a file and its parts.
    pub fn check(path: &Path, announce: Announce) -> Result<Self> {
        // A strategy reads its file a second time.
        let is_stream = path == Path::new("-") || {
            let found = path.metadata();
            let found = found.with_context(|| format!("cannot read {}", path.display()))?;
            !found.is_file() && !found.is_dir()
        };
        ensure!(!is_stream, "{} is a stream: save it to a file first", path.display());

        announce(&format!("Verifying {} ...", path.display()));
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let mut certificates = Certificates::find(&[path], &Limits::default());
        certificates.check(|_| true, &Run::new(&Limits::default(), threads));
        Ok(Self { certificates, announce })
    }

    pub fn count(&self) -> usize {
        self.certificates.files().iter().filter_map(Certificate::verified).count()
    }

    /// For each file that is not verified, the reason and a line that says it.
    pub fn failures(&self) -> impl Iterator<Item = (&Failure, String)> {
        self.certificates.files().iter().filter_map(|file| {
            let failure = file.failure()?;
            let verdict = if failure.is_rejection() { "rejected" } else { "not judged" };
            Some((failure, format!("{verdict} {}: {failure}", file.path.display())))
        })
    }
}

impl ProofFiles for VerifiedFiles {
    fn read(&self, digest: &Digest) -> Result<Cow<'_, [u8]>> {
        let file = self.certificates.with_digest(digest).context("it was not verified")?;
        if file.verified().is_some_and(|claim| claim.replies() >= REPLIES_WORTH_A_WAIT) {
            (self.announce)(&format!("Loading {} ...", file.path.display()));
        }
        Ok(files::read(&file.path, &Limits::default())?.into())
    }

    fn name(&self, digest: &Digest) -> String {
        let file = self.certificates.with_digest(digest);
        file.map_or("a part".to_owned(), |file| file.path.display().to_string())
    }
}

/// One verified certificate, with its parts.
pub struct VerifiedProof {
    files: VerifiedFiles,
    claim: Verified,
}

impl VerifiedProof {
    /// `warn` is told of the parts that keep the file from being verified.
    pub fn check(path: &Path, announce: Announce, warn: fn(&str)) -> Result<Self> {
        ensure!(!path.is_dir(), "{} is a folder: name one .gcert file", path.display());
        let files = VerifiedFiles::check(path, announce)?;
        match files.certificates.files()[0].outcome.clone().context("it was not checked")? {
            Ok(claim) => Ok(Self { files, claim }),
            Err(failure) => {
                files.failures().skip(1).for_each(|(_, line)| warn(&line));
                Err(failure).context(format!("{} is not verified", path.display()))
            }
        }
    }

    pub(crate) fn claim(&self) -> &Verified {
        &self.claim
    }

    pub(crate) fn files(&self) -> &VerifiedFiles {
        &self.files
    }

    pub(crate) fn size(&self) -> Size {
        Size::of(&self.files.certificates.files()[0], &self.files.certificates)
    }
}
