//! The certificates in a folder, checked as they are needed.
//!
//! Headers and digests only pick the files. What counts is what the checker verifies in them.

use crate::k_set::KSet;
use anyhow::{Context, Result, bail};
use gamecert_check::kernel::{Digest, Header, reader};
use gamecert_check::run::files;
use gamecert_check::run::files::Finder;
use gamecert_check::sequences::{Sequence, Settled};
use gamecert_check::{Failure, Limits, Verified, check_paths};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

pub struct Evidence {
    files: Vec<File>,
    by_digest: HashMap<Digest, Vec<usize>>,
    threads: usize,
}

struct File {
    path: PathBuf,
    header: Option<Header>,
    outcome: Option<Result<Verified, Failure>>,
    tested_for_damage: bool,
}

/// A verified file.
#[derive(Clone, Copy)]
pub struct Certificate<'a> {
    pub path: &'a Path,
    pub claim: &'a Verified,
}

impl Evidence {
    /// Lists the certificates below a folder, or one certificate and its parts.
    pub fn find(place: &Path, threads: usize) -> Result<Self> {
        if place == Path::new("-") {
            bail!("certificates cannot come from standard input");
        }
        let kind = place.metadata().with_context(|| format!("cannot read {}", place.display()))?;
        if !kind.is_dir() && !kind.is_file() {
            bail!("{} is neither a folder nor a regular file", place.display());
        }
        let mut finder = Finder::default();
        finder.add(place);
        if kind.is_file() && files::parts_folder(place).is_dir() {
            finder.add(&files::parts_folder(place));
        }
        let mut evidence = Self { files: Vec::new(), by_digest: HashMap::new(), threads };
        for (path, failure) in finder.found {
            let (header, outcome) = match failure.map_or_else(|| header_of(&path), Err) {
                Ok(header) => (Some(header), None),
                Err(failure) => (None, Some(Err(failure))),
            };
            if let Some(digest) = header.as_ref().and_then(|_| last_bytes(&path).ok()) {
                evidence.by_digest.entry(digest).or_default().push(evidence.files.len());
            }
            evidence.files.push(File { path, header, outcome, tested_for_damage: false });
        }
        Ok(evidence)
    }

    /// Checks every file that may settle one of these k, with its parts.
    pub fn check(&mut self, sequence: &Sequence, ks: &KSet) {
        let is_needed = |&at: &usize| {
            let file = &self.files[at];
            let reach = file.header.as_ref().and_then(|header| sequence.may_settle(header));
            file.outcome.is_none() && reach.is_some_and(|k| ks.overlaps(*k.start(), *k.end()))
        };
        let needed = self.with_parts((0..self.files.len()).filter(is_needed).collect());
        let paths: Vec<_> = needed.iter().map(|&at| &self.files[at].path).collect();
        let reports = check_paths(&paths, &Limits::default(), self.threads);
        let mut outcomes: HashMap<_, _> =
            reports.into_iter().map(|report| (report.file, report.outcome)).collect();
        for at in needed {
            self.files[at].outcome = outcomes.remove(&self.files[at].path);
        }
    }

    /// Tests the digests of unchecked files, as a damaged header can hide a file that is needed.
    pub fn look_for_damage(&mut self) {
        for file in &mut self.files {
            if file.outcome.is_none() && !std::mem::replace(&mut file.tested_for_damage, true) {
                file.outcome = damage_in(&file.path).map(Err);
            }
        }
    }

    /// Takes over the verdicts of an earlier listing, for files that still end in the same digest.
    pub fn recall(&mut self, earlier: Self) {
        for file in earlier.files {
            let Some(Ok(claim)) = file.outcome else { continue };
            let same = self.by_digest.get(&claim.digest()).into_iter().flatten();
            if let Some(&at) = same.into_iter().find(|&&at| self.files[at].path == file.path) {
                self.files[at].outcome = Some(Ok(claim));
            }
        }
    }

    fn with_parts(&self, mut pending: Vec<usize>) -> BTreeSet<usize> {
        let mut found = BTreeSet::new();
        while let Some(at) = pending.pop() {
            if found.insert(at) {
                let cited = self.files[at].header.iter().flat_map(|header| &header.assumed);
                pending
                    .extend(cited.filter_map(|(_, digest)| self.by_digest.get(digest)).flatten());
            }
        }
        found
    }

    pub fn verified(&self) -> impl Iterator<Item = Certificate<'_>> {
        self.files.iter().filter_map(File::certificate)
    }

    /// All that a verified file rests on, at every depth, each once and in the order of digests.
    pub fn parts_of(&self, root: Certificate) -> Vec<Certificate<'_>> {
        let mut found = BTreeMap::new();
        let mut pending: Vec<_> = root.claim.header().assumed.iter().map(|cited| cited.1).collect();
        while let Some(digest) = pending.pop() {
            let mut copies = self.by_digest.get(&digest).into_iter().flatten();
            if let Some(part) = copies.find_map(|&at| self.files[at].certificate())
                && found.insert(digest, part).is_none()
            {
                pending.extend(part.claim.header().assumed.iter().map(|cited| cited.1));
            }
        }
        found.into_values().collect()
    }

    /// Files that were checked and not verified, and those that are no certificate at all.
    pub fn failures(&self) -> impl Iterator<Item = (&Path, &Failure)> {
        let files = self.files.iter();
        files.filter_map(|file| Some((file.path.as_path(), file.outcome.as_ref()?.as_ref().err()?)))
    }

    pub fn settled(&self, sequence: &'static Sequence) -> Settled {
        Settled::new(sequence, self.verified().flat_map(|file| file.claim.facts()))
    }
}

impl File {
    fn certificate(&self) -> Option<Certificate<'_>> {
        Some(Certificate { path: &self.path, claim: self.outcome.as_ref()?.as_ref().ok()? })
    }
}

/// A header that seems to be in a newer format may only be damaged.
fn header_of(path: &Path) -> Result<Header, Failure> {
    files::peek(path).map_err(|failure| damage_in(path).unwrap_or(failure))
}

fn damage_in(path: &Path) -> Option<Failure> {
    files::read(path, &Limits::default()).and_then(|bytes| reader::read(&bytes).map(drop)).err()
}

fn last_bytes(path: &Path) -> std::io::Result<Digest> {
    let (mut file, mut digest) = (std::fs::File::open(path)?, Digest::default());
    file.seek(SeekFrom::End(-(digest.len() as i64)))?;
    file.read_exact(&mut digest)?;
    Ok(digest)
}
