//! The certificates in a folder, checked as they are needed.
//!
//! Headers and digests only pick the files. What counts is what the checker verifies in them.

use crate::progress::Progress;
use crate::sequence::{Holdings, Sequence, Settled, Source};
use anyhow::{Context, Result, bail};
use gamecert_check::kernel::reader;
use gamecert_check::run::{self, Certificates, Run, files};
use gamecert_check::{Failure, Limits, Verified, sequences as built_in};
use gamecert_input::k_set::KSet;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct Evidence<'a> {
    place: &'a Path,
    threads: usize,
    say: &'a (dyn Fn(&str) + Sync),
    certificates: Certificates,
    /// Of files that were only tested against their digests.
    damage: BTreeMap<PathBuf, Option<Failure>>,
}

/// A verified file.
pub struct Certificate {
    pub path: PathBuf,
    pub claim: String,
    /// The digest that ends the file.
    pub label: String,
}

/// Files that together settle these k.
pub struct Support {
    pub ks: KSet,
    pub files: Vec<Certificate>,
}

impl<'a> Evidence<'a> {
    /// Lists the certificates below a folder, or one certificate and its parts.
    pub fn find(place: &'a Path, threads: usize, say: &'a (dyn Fn(&str) + Sync)) -> Result<Self> {
        if place == Path::new("-") {
            bail!("certificates cannot come from standard input");
        }
        let unread = || format!("cannot read the certificates in {}", place.display());
        let kind = place.metadata().with_context(unread)?;
        if !kind.is_dir() && !kind.is_file() {
            bail!("{} is neither a folder nor a regular file", place.display());
        }
        let certificates = Certificates::find(&[place], &Limits::default());
        Ok(Self { place, threads, say, certificates, damage: BTreeMap::new() })
    }

    /// Lists the folder again, and keeps what is verified.
    pub fn find_new(&mut self) {
        let found = Certificates::find(&[self.place], &Limits::default());
        let earlier = std::mem::replace(&mut self.certificates, found);
        self.certificates.keep_verified(earlier);
        self.damage.retain(|_, damage| damage.is_none());
    }

    pub fn holdings(&self) -> Holdings {
        let headers = || self.certificates.files().iter().flat_map(|file| &file.header);
        // A proof about any position of its game shows what a folder is for.
        let is_held = |sequence: &&built_in::Sequence| {
            headers().any(|header| match sequence.origin {
                built_in::Origin::Start { game, prefix } => {
                    header.setup.game == game && header.setup.parameters.starts_with(prefix)
                }
                _ => sequence.may_settle(header).is_some(),
            })
        };
        Holdings {
            has_certificates: headers().next().is_some(),
            sequences: built_in::all().filter(is_held).map(|sequence| sequence.id).collect(),
        }
    }

    /// What is settled once every file that may settle one of these k is checked.
    pub fn settle(&mut self, sequence: &Sequence, ks: &KSet) -> Result<Settled> {
        match sequence.source {
            Source::BuiltIn(known) => {
                self.check(|file| {
                    // A file without a header is checked too, to say what is wrong with it.
                    let Some(header) = &file.header else { return true };
                    known.may_settle(header).is_some_and(|k| ks.overlaps(*k.start(), *k.end()))
                });
                let facts = self.verified().flat_map(|(_, claim)| claim.facts());
                let values = built_in::Settled::new(known, facts).values;
                Ok(Settled { values: values.into_iter().map(|(k, it)| (k, it.into())).collect() })
            }
        }
    }

    fn check(&mut self, is_wanted: impl Fn(&run::Certificate) -> bool) {
        let files = self.certificates.files().iter();
        let open = files.filter(|file| file.outcome.is_none() && is_wanted(file));
        let progress = Progress::start(open, self.say);
        let on_verdict = &|path: &Path, _: &_| progress.checked(path);
        let run = Run { on_verdict, ..Run::new(&Limits::default(), self.threads) };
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

    /// Files that were checked and not verified, and those that are no certificate at all.
    pub fn failures(&self) -> impl Iterator<Item = (&Path, &Failure)> {
        self.certificates.files().iter().filter_map(|file| {
            let failure = file.failure().or_else(|| self.damage.get(&file.path)?.as_ref());
            Some((file.path.as_path(), failure?))
        })
    }

    /// Every way in which the files that are checked so far settle some k.
    pub fn supports(&self, sequence: &Sequence) -> Vec<Support> {
        let Source::BuiltIn(known) = sequence.source;
        let support = |(path, root): (&Path, &Verified)| {
            let facts = root.facts().iter().filter(|fact| fact.sequence.id == known.id);
            let ks: KSet = facts.map(|fact| fact.k).collect();
            let parts = self.certificates.parts_of(root).into_iter();
            let parts = parts.filter_map(|part| Some(certificate(&part.path, part.verified()?)));
            let files = std::iter::once(certificate(path, root)).chain(parts);
            (!ks.is_empty()).then(|| Support { ks, files: files.collect() })
        };
        self.verified().filter_map(support).collect()
    }

    fn verified(&self) -> impl Iterator<Item = (&Path, &Verified)> {
        let files = self.certificates.files().iter();
        files.filter_map(|file| Some((file.path.as_path(), file.verified()?)))
    }
}

fn certificate(path: &Path, claim: &Verified) -> Certificate {
    Certificate { path: path.to_owned(), claim: claim.to_string(), label: claim.blake3() }
}
