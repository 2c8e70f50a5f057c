//! Which of the verified files stand for each k.

use super::digests::Digests;
use super::request::Request;
use crate::evidence::{Certificate, Support};
use crate::sequence::Sequence;
use crate::settled::Settled;
use anyhow::{Context, Result, ensure};
use gamecert_input::k_set::KSet;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The files that some k need beyond those of the k before. They go together or not at all.
pub struct Proof {
    pub from: u64,
    /// Every k up to this one is settled by this proof and those chosen before it.
    pub reach: u64,
    /// The root first.
    pub files: Vec<ProofFile>,
}

impl Proof {
    pub fn ks(&self) -> KSet {
        KSet::range(self.from, self.reach)
    }
}

pub struct ProofFile {
    pub path: PathBuf,
    /// Its path in the archive, which does not depend on what it was called.
    pub bundled_name: String,
    /// Its path below the folder of certificates, with slashes.
    pub own_name: String,
    pub claim: String,
    pub is_part: bool,
    /// The digest that ends the file.
    label: String,
    pub digests: Digests,
}

impl ProofFile {
    fn new(file: &Certificate, bundled_name: String, place: &Path) -> Result<Self> {
        let path = file.path.clone();
        let label = file.label.clone();
        let base = if place.is_dir() { place } else { place.parent().unwrap_or(place) };
        let steps = file.path.strip_prefix(base).unwrap_or(&file.path).iter();
        let own_name = steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/");
        let digests = Digests::of(&read_unchanged(&path, &label)?);
        let claim = file.claim.clone();
        Ok(Self { path, bundled_name, own_name, claim, is_part: file.is_part, label, digests })
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        read_unchanged(&self.path, &self.label)
    }
}

fn read_unchanged(path: &Path, label: &str) -> Result<Vec<u8>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let is_same = bytes.split_last_chunk::<32>().is_some_and(|(content, end)| {
        let digest = blake3::hash(content);
        digest == *end && digest.to_hex().as_str() == label
    });
    ensure!(is_same, "{} has changed since it was checked", path.display());
    Ok(bytes)
}

/// The proofs of the unbroken run of k from the first, and those of the k beyond it.
pub fn choose(
    sequence: &Sequence,
    settled: &Settled,
    supports: &[Support],
    request: &Request,
) -> Result<(Vec<Proof>, Vec<Proof>)> {
    let mut runs: Vec<(u64, u64, Vec<&Certificate>)> = Vec::new();
    let mut used = HashSet::new();
    let all: KSet = settled.values.keys().copied().collect();
    for (mut k, end) in all.ranges() {
        while k <= end {
            let (support, reach) = best_for(k, end, supports, request.max_size)?;
            let new: Vec<_> =
                support.files.iter().filter(|file| used.insert(&file.label)).collect();
            match runs.last_mut() {
                Some((_, last, _)) if new.is_empty() && *last + 1 == k => *last = reach,
                _ => runs.push((k, reach, new)),
            }
            k = reach + 1;
        }
    }
    let proofs = runs.iter().map(|(from, reach, files)| named(*from, *reach, files, request.place));
    let proofs = proofs.collect::<Result<Vec<_>>>()?;
    let gap = settled.first_gap(sequence);
    Ok(proofs.into_iter().partition(|proof| proof.from < gap))
}

/// Of those that can fit, the one that settles most from k on, and then the smallest.
fn best_for(k: u64, end: u64, supports: &[Support], max_size: u64) -> Result<(&Support, u64)> {
    let reach = |support: &Support| {
        let run = support.ks.ranges().into_iter().find(|&(from, to)| (from..=to).contains(&k));
        run.map_or(k, |(_, to)| to.min(end))
    };
    let rank = |support: &&Support| {
        let bytes: u64 = support.files.iter().map(Certificate::bytes).sum();
        let label = support.files.first().map(|root| root.label.clone());
        (bytes > max_size, Reverse(reach(support)), bytes, label)
    };
    let usable = supports.iter().filter(|support| support.ks.contains(k));
    let best = usable.min_by_key(rank).context("a settled k has no certificate")?;
    Ok((best, reach(best)))
}

fn named(from: u64, reach: u64, files: &[&Certificate], place: &Path) -> Result<Proof> {
    let span = if reach == from { String::new() } else { format!("-k{reach:03}") };
    let stem = format!("certificates/k{from:03}{span}");
    let files = files.iter().enumerate().map(|(at, file)| {
        let name = if at == 0 { stem.clone() } else { format!("{stem}.parts/{at:04}") };
        ProofFile::new(file, name + ".gcert", place)
    });
    Ok(Proof { from, reach, files: files.collect::<Result<_>>()? })
}
