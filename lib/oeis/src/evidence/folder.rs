//! The certificates in a folder, checked as they are needed.
//!
//! Headers and digests only pick the files. What counts is what the checker verifies in them.

use super::packed::{Missing, Packed};
use super::progress::{Progress, Say};
use super::support::{Certificate, Support};
use crate::sequence::Holdings;
use crate::settled::Settled;
use anyhow::{Context, Result, bail};
use gamecert_check::kernel::reader;
use gamecert_check::run::{self, Certificates, Run, files};
use gamecert_check::{Failure, Limits, Verified, sequences as built_in};
use gamecert_input::k_set::KSet;
use gamecert_prover::Resources;
use gamecert_prover::packs;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct Folder<'a> {
    pub place: &'a Path,
    resources: Resources,
    pub say: Say<'a>,
    certificates: Certificates,
    packed: Packed,
    /// Whether packs stand in for missing certificates, which can take hours.
    pub unpacks: bool,
    /// Of files that were only tested against their digests, or checked for a rules file.
    damage: BTreeMap<PathBuf, Option<Failure>>,
}

impl<'a> Folder<'a> {
    /// Lists the certificates below a folder, or one certificate and its parts, or opens a pack.
    pub fn open(place: &'a Path, resources: Resources, say: Say<'a>) -> Result<Self> {
        if place == Path::new("-") {
            bail!("certificates cannot come from standard input");
        }
        let unread = || format!("cannot read the certificates in {}", place.display());
        let kind = place.metadata().with_context(unread)?;
        if !kind.is_dir() && !kind.is_file() {
            bail!("{} is neither a folder nor a regular file", place.display());
        }
        let mut folder = Self {
            place,
            resources,
            say,
            certificates: Certificates::default(),
            packed: Packed::find(place)?,
            unpacks: packs::is_pack(place),
            damage: BTreeMap::new(),
        };
        folder.find_new();
        Ok(folder)
    }

    /// Where certificates are looked for.
    pub fn places(&self) -> Vec<PathBuf> {
        let own = Some(self.place).filter(|place| !packs::is_pack(place));
        own.into_iter().chain(self.packed.scratch()).map(Path::to_owned).collect()
    }

    /// Lists the folder again, and keeps what is verified.
    pub fn find_new(&mut self) {
        let found = Certificates::find(&self.places(), &Limits::default());
        let earlier = std::mem::replace(&mut self.certificates, found);
        self.certificates.keep_verified(earlier);
        self.damage.retain(|_, damage| damage.is_none());
    }

    pub fn holdings(&self) -> Holdings {
        let packed = if self.unpacks { self.packed.headers() } else { Vec::new() };
        Holdings::with(&self.certificates, &packed)
    }

    pub fn packs(&self) -> usize {
        self.packed.packs.len()
    }

    /// A note, if the pack with this index has some of what is missing.
    pub fn offer(&self, index: usize, missing: &Missing) -> Option<String> {
        self.packed.offer(index, missing)
    }

    /// Rebuilds what the pack with this index has of what is missing. Returns whether it had any.
    pub fn unpack(&mut self, index: usize, missing: &Missing) -> Result<bool> {
        let unpacked = self.packed.unpack(index, missing, self.resources, self.say);
        if !matches!(unpacked, Ok(false)) {
            self.find_new();
        }
        unpacked
    }

    /// What is settled once every file that may settle one of these k is checked.
    pub fn settle(&mut self, sequence: &'static built_in::Sequence, ks: &KSet) -> Settled {
        self.check(|file| {
            // A file without a header is checked too, to say what is wrong with it.
            let Some(header) = &file.header else { return true };
            sequence.may_settle(header).is_some_and(|k| ks.overlaps(*k.start(), *k.end()))
        });
        let verified = self.certificates.files().iter().filter_map(|file| file.verified());
        Settled::by(verified.flat_map(Verified::facts), sequence)
    }

    fn check(&mut self, is_wanted: impl Fn(&run::Certificate) -> bool) {
        let files = self.certificates.files().iter();
        let open = files.filter(|file| file.outcome.is_none() && is_wanted(file));
        let progress = Progress::start(open, self.say);
        let on_verdict = &|path: &Path, _: &_| progress.checked(path);
        let run = Run { on_verdict, ..Run::new(&Limits::default(), self.resources.threads) };
        self.certificates.check(is_wanted, &run);
    }

    /// Tests the digests of unchecked files, as a damaged header can hide a file that is needed.
    pub fn look_for_damage(&mut self) {
        let damage_in = |path: &Path| {
            files::read(path, &Limits::default()).and_then(|it| reader::read(&it).map(drop)).err()
        };
        for file in self.certificates.files().iter().filter(|file| file.outcome.is_none()) {
            self.damage.entry(file.path.clone()).or_insert_with(|| damage_in(&file.path));
        }
    }

    pub fn add_failures(&mut self, failures: Vec<(PathBuf, Failure)>) {
        self.damage.extend(failures.into_iter().map(|(path, failure)| (path, Some(failure))));
    }

    /// Files that were checked and not verified, and those that are no certificate at all.
    pub fn failures(&self) -> impl Iterator<Item = (&Path, &Failure)> {
        let of_files = self.certificates.files().iter().filter_map(|file| {
            let failure = file.failure().or_else(|| self.damage.get(&file.path)?.as_ref());
            Some((file.path.as_path(), failure?))
        });
        of_files.chain(self.packed.failures())
    }

    /// Every way in which the files that are checked so far settle some k.
    pub fn supports(&self, sequence: &built_in::Sequence) -> Vec<Support> {
        let support = |file: &run::Certificate| {
            let root = file.verified()?;
            let facts = root.facts().iter().filter(|fact| fact.sequence.id == sequence.id);
            let ks: KSet = facts.map(|fact| fact.k).collect();
            let files =
                std::iter::once(Certificate::of(&file.path, root)).chain(self.parts_of(root));
            (!ks.is_empty()).then(|| Support { ks, files: files.collect() })
        };
        self.certificates.files().iter().filter_map(support).collect()
    }

    /// The files that answered a rules file's questions, and the parts that they cite.
    pub fn with_parts(&mut self, paths: &[PathBuf]) -> Result<Vec<Certificate>> {
        self.check(|file| file.cites().next().is_some() && paths.contains(&file.path));
        let mut files = Vec::new();
        for path in paths {
            let listed = self.certificates.files().iter().find(|file| file.path == *path);
            let Some((file, digest)) = listed.and_then(|file| Some((file, file.digest?))) else {
                bail!("{} appeared while the certificates were checked", path.display());
            };
            files.push(Certificate {
                path: path.clone(),
                claim: "answers to questions of rules.py".to_owned(),
                label: blake3::Hash::from_bytes(digest).to_string(),
                is_part: false,
            });
            files.extend(file.verified().into_iter().flat_map(|root| self.parts_of(root)));
        }
        Ok(files)
    }

    fn parts_of(&self, root: &Verified) -> impl Iterator<Item = Certificate> {
        let parts = self.certificates.parts_of(root).into_iter();
        let parts = parts.filter_map(|part| Some(Certificate::of(&part.path, part.verified()?)));
        parts.map(|part| Certificate { is_part: true, ..part })
    }
}
