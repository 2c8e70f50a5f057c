//! The one place that finds certificates and their parts.

use super::files::{self, Finder};

use super::schedule::{self, Certificate, Run};
use crate::verdict::kernel::{Digest, Failure, Limits, reader};
use crate::verdict::verified::Verified;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// The verdict on one file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    pub file: PathBuf,
    pub outcome: Result<Verified, Failure>,
}

/// Judges files, folders (every `.gcert` below them, except hidden ones) and `-` for standard input.
///
/// A file `NAME.gcert` that cites parts brings the folder `NAME.parts` into the run. The limits
/// hold for each file, and up to `threads` files are checked at once.
pub fn check_paths(paths: &[impl AsRef<Path>], limits: &Limits, threads: usize) -> Vec<Report> {
    let mut certificates = Certificates::find(paths, limits);
    certificates.check(|_| true, &Run::new(limits, threads));
    certificates.into_reports()
}

/// Files that were found, to be checked as they are needed.
#[derive(Default)]
pub struct Certificates {
    files: Vec<Certificate>,
    by_digest: HashMap<Digest, Vec<usize>>,
}

impl Certificates {
    /// Lists what `check_paths` would judge, in the same order, and reads the headers.
    pub fn find(paths: &[impl AsRef<Path>], limits: &Limits) -> Self {
        let mut finder = Finder::default();
        paths.iter().for_each(|path| finder.add(path.as_ref()));
        let mut found = Self::default();
        while let Some((path, failure)) = finder.found.get(found.files.len()).cloned() {
            let parts = files::parts_folder(&path);
            let is_stream = path == Path::new("-") || !path.is_file();
            match failure {
                Some(failure) => found.add_unreadable(path, failure),
                None if !is_stream => found.add_file(path),
                None => match files::read(&path, limits) {
                    Ok(content) => found.add_content(path, content),
                    Err(failure) => found.add_unreadable(path, failure),
                },
            }
            let cites = found.files.last().is_some_and(|file| file.cites().next().is_some());
            if cites && parts.is_dir() {
                finder.add(&parts);
            }
        }
        found
    }

    /// Adds a file that is in memory. Its path is only a name.
    pub fn add_content(&mut self, path: PathBuf, content: Vec<u8>) {
        self.add(Certificate {
            path,
            header: reader::read_header(&content).ok().map(|(header, _)| header),
            digest: content.last_chunk().copied(),
            bytes: content.len() as u64,
            outcome: None,
            content: Some(content),
        });
    }

    /// Adds a file that the caller has just written and had verified.
    pub fn add_verified(&mut self, path: PathBuf, claim: Verified) {
        self.add(Certificate {
            header: Some(claim.header().clone()),
            digest: Some(claim.digest()),
            bytes: path.metadata().map_or(0, |file| file.len()),
            outcome: Some(Ok(claim)),
            content: None,
            path,
        });
    }

    fn add_file(&mut self, path: PathBuf) {
        self.add(Certificate {
            header: files::peek(&path).ok(),
            digest: files::digest(&path).ok(),
            bytes: path.metadata().map_or(0, |file| file.len()),
            outcome: None,
            content: None,
            path,
        });
    }

    fn add_unreadable(&mut self, path: PathBuf, failure: Failure) {
        let outcome = Some(Err(failure));
        self.add(Certificate {
            path,
            header: None,
            digest: None,
            bytes: 0,
            outcome,
            content: None,
        });
    }

    fn add(&mut self, file: Certificate) {
        if let Some(digest) = file.digest {
            self.by_digest.entry(digest).or_default().push(self.files.len());
        }
        self.files.push(file);
    }

    /// Takes over what an earlier listing verified, for files with the same path and digest.
    pub fn keep_verified(&mut self, earlier: Self) {
        for file in earlier.files {
            let Some(Ok(claim)) = file.outcome else { continue };
            let mut copies = self.by_digest.get(&claim.digest()).into_iter().flatten();
            if let Some(&index) = copies.find(|&&index| self.files[index].path == file.path) {
                self.files[index].outcome = Some(Ok(claim));
            }
        }
    }

    pub fn files(&self) -> &[Certificate] {
        &self.files
    }

    /// Judges the `wanted` files and the parts that they cite, unless they have a verdict.
    pub fn check(&mut self, wanted: impl Fn(&Certificate) -> bool, run: &Run) {
        let wanted = (0..self.files.len()).filter(|&index| wanted(&self.files[index]));
        let mut picked = Vec::from_iter(self.with_parts(wanted.collect()));
        picked.retain(|&index| self.files[index].outcome.is_none());
        schedule::judge(&mut self.files, &picked, run);
    }

    /// A verified file with this digest.
    pub fn with_digest(&self, digest: &Digest) -> Option<&Certificate> {
        let mut copies = self.by_digest.get(digest)?.iter().map(|&index| &self.files[index]);
        copies.find(|file| file.verified().is_some())
    }

    /// The verified files that `root` rests on, at every depth, each once and in the order of digests.
    pub fn parts_of(&self, root: &Verified) -> Vec<&Certificate> {
        let cited =
            root.header().assumed.iter().filter_map(|(_, digest)| self.by_digest.get(digest));
        let reached = self.with_parts(cited.flatten().copied().collect());
        let digests = reached.into_iter().filter_map(|index| self.files[index].digest);
        let parts = digests.filter_map(|digest| Some((digest, self.with_digest(&digest)?)));
        parts.collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// The verdicts so far.
    pub fn into_reports(self) -> Vec<Report> {
        let report = |file: Certificate| Some(Report { file: file.path, outcome: file.outcome? });
        self.files.into_iter().filter_map(report).collect()
    }

    /// These files and all that they cite, directly or not.
    fn with_parts(&self, mut pending: Vec<usize>) -> BTreeSet<usize> {
        let mut reached = BTreeSet::new();
        while let Some(index) = pending.pop() {
            if reached.insert(index) {
                let cited =
                    self.files[index].cites().filter_map(|digest| self.by_digest.get(&digest));
                pending.extend(cited.flatten());
            }
        }
        reached
    }
}
