//! The folder of parts beside a root certificate: what is in it, and making what is not.

use super::budget::Budget;
use super::monitor::Monitor;
use super::run::check_existing;
use crate::{store, terminal};
use anyhow::{Context, Result};
use gamecert_check::games::items::sum_removal;
use gamecert_check::kernel::{Header, reader};
use gamecert_check::run::files;
use gamecert_check::{Report, Verified};
use gamecert_input::wording;
use gamecert_prover::lines::{Lines, Part};
use gamecert_prover::writer::Claim;
use gamecert_prover::{Engine, Error};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub struct Parts {
    k: u32,
    folder: PathBuf,
    lines: Lines,
    pub budget: Budget,
    shelf: Mutex<Shelf>,
}

/// The verified parts.
#[derive(Default)]
struct Shelf {
    entries: Vec<Entry>,
    checking: Duration,
}

struct Entry {
    file: PathBuf,
    part: Part,
    key: u128,
    verified: Verified,
}

impl Shelf {
    fn verified(&self) -> impl Iterator<Item = &Verified> {
        self.entries.iter().map(|entry| &entry.verified)
    }
}

type Citation = (Part, [u8; 32]);

/// The claim of a header, if it could be a part of this k.
fn part_in(header: &Header, k: u32) -> Option<Part> {
    let setup = &header.setup;
    let is_ours = setup.game == sum_removal::NAME
        && setup.parameters == format!("k={k}")
        && setup.start.is_none();
    match header.claim.clone() {
        gamecert_check::kernel::Claim::Value { line, value } if is_ours && !line.is_empty() => {
            Some(Part { line, value })
        }
        _ => None,
    }
}

/// The files among a root's parts, with what each says that it proves. Nothing is verified.
pub fn listed(root: &Path, k: u32) -> Vec<(PathBuf, Option<Part>)> {
    let (mut finder, folder) = (files::Finder::default(), files::parts_folder(root));
    if folder.is_dir() {
        finder.add(&folder);
    }
    let claim = |file: &Path| part_in(&files::peek(file).ok()?, k);
    finder.found.into_iter().map(|(file, _)| (file.clone(), claim(&file))).collect()
}

impl Parts {
    /// Verifies the parts that `wanted` picks by their claim, and removes those that are rejected.
    pub fn load(
        root: &Path,
        k: u32,
        budget: Budget,
        wanted: impl Fn(Option<&Part>) -> bool,
    ) -> Result<Self> {
        let (picked, others): (Vec<_>, Vec<_>) =
            listed(root, k).into_iter().partition(|(_, part)| wanted(part.as_ref()));
        let mut files: Vec<_> = picked.into_iter().map(|(file, _)| file).collect();
        let mut reports = check_existing(&files, budget)?;
        // A part is not at fault if it only cites one that was not picked.
        if !others.is_empty() && reports.iter().any(|report| report.outcome.is_err()) {
            files.extend(others.into_iter().map(|(file, _)| file));
            reports = check_existing(&files, budget)?;
        }
        for Report { file, outcome, .. } in &reports {
            if let Err(failure) = outcome {
                terminal::note(&format!("removing {}: {failure}", file.display()));
                remove(file)?;
            }
        }
        Ok(Self::from_reports(root, k, budget, &reports))
    }

    pub fn from_reports(root: &Path, k: u32, budget: Budget, reports: &[Report]) -> Self {
        let folder = files::parts_folder(root);
        let parts = Self { k, folder, lines: Lines::new(k), budget, shelf: Mutex::default() };
        for report in reports {
            report.outcome.iter().for_each(|verified| parts.shelve(&report.file, verified));
        }
        parts
    }

    fn shelve(&self, file: &Path, verified: &Verified) {
        if let Some(part) = part_in(verified.header(), self.k)
            && let Some(key) = self.lines.key(&part)
        {
            let entry = Entry { file: file.to_owned(), part, key, verified: verified.clone() };
            self.shelf().entries.push(entry);
        }
    }

    pub fn verified(&self) -> Vec<Verified> {
        self.shelf().verified().cloned().collect()
    }

    pub fn keys(&self) -> HashSet<u128> {
        self.shelf().entries.iter().map(|entry| entry.key).collect()
    }

    /// The share of the elapsed time that went into checking new parts.
    pub fn checking_time(&self) -> Duration {
        self.shelf().checking / self.budget.settings.threads as u32
    }

    /// The certificate of a true claim from parts, which it makes first, on all threads.
    pub fn certificate(
        &self,
        engine: &Engine,
        claim: &Claim,
        monitor: &Monitor,
    ) -> Result<Vec<u8>> {
        let cited = match (claim, self.split(engine, claim)?.as_slice()) {
            // The one part of a win is nearly all of the proof, so it is split at once.
            (Claim::Win { .. }, [part]) => match self.find(part) {
                Some(ready) => vec![ready],
                None => {
                    vec![self.save(part, self.certificate(engine, &part.clone().into(), monitor)?)?]
                }
            },
            (_, needed) => self.make_all(engine, needed, monitor)?,
        };
        Ok(engine.certificate(claim, &cited, u64::MAX)?)
    }

    fn make_all(
        &self,
        engine: &Engine,
        needed: &[Part],
        monitor: &Monitor,
    ) -> Result<Vec<Citation>> {
        let next = AtomicUsize::new(0);
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(part) = needed.get(index) else { return anyhow::Ok(()) };
            monitor.stage(format!("writing and checking part {} of {}", index + 1, needed.len()));
            self.make(engine, part).inspect_err(|_| next.store(needed.len(), Relaxed))?;
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.budget.settings.threads).map(|_| scope.spawn(work)).collect();
            let join = |worker: std::thread::ScopedJoinHandle<_>| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            workers.into_iter().try_for_each(join)
        })?;
        needed.iter().map(|part| self.make(engine, part)).collect()
    }

    /// Finds or makes a part, and splits it again if it is too large.
    pub fn make(&self, engine: &Engine, part: &Part) -> Result<Citation> {
        if let Some(ready) = self.find(part) {
            return Ok(ready);
        }
        let claim = part.clone().into();
        let bytes = match engine.certificate(&claim, &[], self.budget.part_positions) {
            Err(Error::TooLarge) => {
                let needed = self.split(engine, &claim)?;
                let cited = needed.iter().map(|part| self.make(engine, part));
                engine.certificate(&claim, &cited.collect::<Result<Vec<_>>>()?, u64::MAX)?
            }
            whole => whole?,
        };
        self.save(part, bytes)
    }

    pub fn split(&self, engine: &Engine, claim: &Claim) -> Result<Vec<Part>> {
        let ready: Vec<_> = self.shelf().entries.iter().map(|entry| entry.part.clone()).collect();
        Ok(engine.split(claim, &ready)?)
    }

    fn find(&self, part: &Part) -> Option<Citation> {
        let (key, shelf) = (self.lines.key(part)?, self.shelf());
        let entry = shelf.entries.iter().find(|entry| entry.key == key)?;
        Some((entry.part.clone(), entry.verified.digest()))
    }

    fn save(&self, part: &Part, bytes: Vec<u8>) -> Result<Citation> {
        // The digest in the name keeps a new part from replacing one that another file cites.
        let digest = blake3::Hash::from_bytes(
            *bytes.last_chunk().context("a certificate ends in its digest")?,
        )
        .to_string();
        let file =
            self.folder.join(format!("{}-{digest:.8}.gcert", wording::joined(&part.line, "_")));
        store::create_folder(&self.folder)?;
        let cited: HashSet<_> =
            reader::read_header(&bytes)?.0.assumed.iter().map(|cited| cited.1).collect();
        let earlier: Vec<_> = self
            .shelf()
            .verified()
            .filter(|part| cited.contains(&part.digest()))
            .cloned()
            .collect();
        let started = Instant::now();
        let verified = store::write_certificate(&file, bytes, &earlier)?;
        self.shelf().checking += started.elapsed();
        self.shelve(&file, &verified);
        Ok((part.clone(), verified.digest()))
    }

    /// Removes the verified parts that `root` does not rest on, and returns the others.
    pub fn keep_only_cited_by(&self, root: &Verified) -> Result<Vec<(PathBuf, Verified)>> {
        let (shelf, mut cited, mut pending) = (self.shelf(), HashSet::new(), vec![root]);
        while let Some(citing) = pending.pop() {
            for (_, digest) in
                citing.header().assumed.iter().filter(|(_, digest)| cited.insert(*digest))
            {
                pending.extend(shelf.verified().find(|part| part.digest() == *digest));
            }
        }
        let mut kept = Vec::new();
        for Entry { file, verified, .. } in &shelf.entries {
            if cited.contains(&verified.digest()) {
                kept.push((file.clone(), verified.clone()));
            } else {
                remove(file)?;
            }
        }
        store::remove_drafts(&self.folder, |_| true);
        // This fails, as it should, unless the folder is empty.
        let _ = std::fs::remove_dir(&self.folder);
        Ok(kept)
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn remove(file: &Path) -> Result<()> {
    std::fs::remove_file(file).with_context(|| format!("cannot remove {}", file.display()))
}
