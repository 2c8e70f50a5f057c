//! Which of the verified files stand for each k.

use super::Request;
use crate::evidence::{Certificate, Evidence};
use crate::k_set::KSet;
use anyhow::{Context, Result, ensure};
use sha2::{Digest as _, Sha256};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

/// A root and all its parts, which go together or not at all.
pub struct Proof {
    pub ks: KSet,
    /// Every k up to this one is settled by this proof and those chosen before it.
    pub reach: u64,
    /// The root first.
    pub files: Vec<ProofFile>,
}

pub struct ProofFile {
    path: PathBuf,
    /// Its path in the archive, which does not depend on what it was called.
    pub bundled_name: String,
    /// Its path below the folder of certificates, with slashes.
    pub own_name: String,
    pub claim: String,
    /// The digest that ends the file.
    pub label: String,
    pub digests: Digests,
}

/// Of a whole file, as `b3sum` and `sha256sum` print them.
#[derive(Clone, PartialEq, Eq)]
pub struct Digests {
    pub bytes: usize,
    pub blake3: String,
    pub sha256: String,
}

impl Digests {
    pub fn of(content: &[u8]) -> Self {
        let (blake3, sha256) = (blake3::hash(content), Sha256::digest(content));
        Self { bytes: content.len(), blake3: blake3.to_string(), sha256: format!("{sha256:x}") }
    }
}

impl ProofFile {
    fn new(file: Certificate, bundled_name: String, place: &Path) -> Result<Self> {
        let (path, label) = (file.path.to_owned(), file.claim.blake3());
        let base = if place.is_dir() { place } else { place.parent().unwrap_or(place) };
        let steps = file.path.strip_prefix(base).unwrap_or(file.path).iter();
        let own_name = steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/");
        let digests = Digests::of(&read_unchanged(&path, &label)?);
        Ok(Self { path, bundled_name, own_name, claim: file.claim.to_string(), label, digests })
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

struct Candidate<'a> {
    ks: KSet,
    bytes: u64,
    files: Vec<Certificate<'a>>,
}

/// The proofs of the unbroken run of k from the first, and those of the k beyond it.
pub fn choose(evidence: &Evidence, request: &Request) -> Result<(Vec<Proof>, Vec<Proof>)> {
    let sequence = request.sequence;
    let mut candidates = Vec::new();
    for root in evidence.verified() {
        let facts = root.claim.facts().iter().filter(|fact| fact.sequence.id == sequence.id);
        let ks: KSet = facts.map(|fact| fact.k).collect();
        if !ks.is_empty() {
            let files = [vec![root], evidence.parts_of(root)].concat();
            let size = |file: &Certificate| file.path.metadata().map_or(0, |file| file.len());
            candidates.push(Candidate { ks, bytes: files.iter().map(size).sum(), files });
        }
    }
    let (mut unbroken, mut stray) = (Vec::new(), Vec::new());
    let (mut next, mut has_gap) = (sequence.first_k, false);
    let all: KSet = evidence.settled(sequence).values.into_keys().collect();
    while let Some(k) = all.within(&KSet::range(next, u64::MAX)).iter().next() {
        has_gap |= k != next;
        let reach = |candidate: &Candidate| {
            let run = candidate.ks.ranges().iter().find(|&&(from, to)| (from..=to).contains(&k));
            run.map(|run| run.1)
        };
        // Of those that can fit, the one that settles most, and then the smallest.
        let rank = |&(candidate, reach): &(&Candidate, u64)| {
            let (bytes, digest) = (candidate.bytes, candidate.files[0].claim.digest());
            (bytes > request.max_size, Reverse(reach), bytes, digest)
        };
        let usable = candidates.iter().filter_map(|candidate| Some((candidate, reach(candidate)?)));
        let (best, reach) = usable.min_by_key(rank).context("a settled k has no certificate")?;
        let proof = named(best, k, reach, request.place)?;
        if has_gap { &mut stray } else { &mut unbroken }.push(proof);
        next = reach + 1;
    }
    Ok((unbroken, stray))
}

fn named(candidate: &Candidate, k: u64, reach: u64, place: &Path) -> Result<Proof> {
    let span = if reach == k { String::new() } else { format!("-k{reach:03}") };
    let stem = format!("certificates/k{k:03}{span}");
    let files = candidate.files.iter().enumerate().map(|(at, &file)| {
        let name = if at == 0 { stem.clone() } else { format!("{stem}.parts/{at:04}") };
        ProofFile::new(file, name + ".gcert", place)
    });
    Ok(Proof { ks: KSet::range(k, reach), reach, files: files.collect::<Result<_>>()? })
}
