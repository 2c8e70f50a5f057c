//! Packs as a source of certificates. A pack settles nothing: what is rebuilt from it goes into a
//! scratch folder, and is checked there like any other file.

use super::names::terms_in;
use super::progress::Say;
use anyhow::{Context, Result, bail};
use gamecert_check::Failure;
use gamecert_check::kernel::Header;
use gamecert_check::sequences::Sequence;
use gamecert_input::k_set::KSet;
use gamecert_prover::packs::{self, Entry, Pack, Selection};
use gamecert_prover::{Prover, Resources};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// The k that no certificate settles.
pub enum Missing<'a> {
    BuiltIn(&'static Sequence, &'a KSet),
    /// With the name of the folder that `prove` gives to the rules file.
    Rules(&'a str, &'a KSet),
}

pub struct Packed {
    place: PathBuf,
    /// Each without its unfinished searches, or why it cannot be read.
    pub packs: Vec<(PathBuf, Result<Pack, String>)>,
    scratch: Option<TempDir>,
    /// Each pack and name of an entry that has been tried.
    rebuilt: BTreeSet<(PathBuf, String)>,
    /// Packs that hold a certificate which the checker rejects.
    rejected: BTreeMap<PathBuf, Failure>,
}

impl Packed {
    /// The packs below a folder, or one pack.
    pub fn find(place: &Path) -> Result<Self> {
        let finished = |mut pack: Pack| {
            pack.entries.retain(|entry| !entry.is_unfinished());
            pack
        };
        let read = |path: PathBuf| {
            let pack = Pack::read(&path).map(finished).map_err(|error| format!("{error:#}"));
            (path, pack)
        };
        let packs = match packs::is_pack(place) {
            true => vec![(place.to_owned(), Ok(finished(Pack::read(place)?)))],
            false => packs::find(place).into_iter().map(read).collect(),
        };
        Ok(Self {
            place: place.to_owned(),
            packs,
            scratch: None,
            rebuilt: BTreeSet::new(),
            rejected: BTreeMap::new(),
        })
    }

    pub fn headers(&self) -> Vec<Header> {
        let entries = self.packs.iter().flat_map(|(_, pack)| pack).flat_map(|pack| &pack.entries);
        entries.filter_map(Entry::header).collect()
    }

    /// Where the rebuilt certificates are, once there are any.
    pub fn scratch(&self) -> Option<&Path> {
        self.scratch.as_ref().map(TempDir::path)
    }

    pub fn offer(&self, index: usize, missing: &Missing) -> Option<String> {
        let (path, pack) = &self.packs[index];
        let (pack, selection) = self.share(path, pack.as_ref().ok()?, missing);
        let what = work_in(&pack, &selection)?;
        Some(format!("from {}, `gamecert unpack` can rebuild {what}", path.display()))
    }

    /// The entries that may give what is missing.
    fn share(&self, path: &Path, pack: &Pack, missing: &Missing) -> (Pack, Selection) {
        let (name, ks) = match *missing {
            Missing::BuiltIn(sequence, ks) => {
                return (
                    pack.clone(),
                    Selection { sequence: Some(sequence), ks: Some(ks.clone()) },
                );
            }
            Missing::Rules(name, ks) => (name, ks),
        };
        // No header says which term asks for a proof, so within a folder the names must tell.
        let beside = path.parent().unwrap_or(path);
        let is_own = |entry: &Entry| beside.join(&entry.name).iter().any(|step| step == name);
        let is_renamed = beside == self.place && !pack.entries.iter().any(is_own);
        let built_in = Selection { sequence: None, ks: Some(KSet::range(0, u64::MAX)) };
        let may_help = |entry: &Entry| {
            let file = Path::new(&entry.name);
            let is_there = [file, Path::new(file.file_name().unwrap_or_default())]
                .iter()
                .any(|name| beside.join(name).exists());
            (is_own(entry) || is_renamed && !built_in.takes(entry.header().as_ref()))
                && terms_in(file).is_none_or(|terms| ks.overlaps(*terms.start(), *terms.end()))
                && !is_there
        };
        let is_due = |entry: &&Entry| {
            let is_done = self.rebuilt.contains(&(path.to_owned(), entry.name.clone()));
            !is_done && (path == self.place || may_help(entry))
        };
        (
            Pack { entries: pack.entries.iter().filter(is_due).cloned().collect() },
            Selection::default(),
        )
    }

    /// Rebuilds what the pack with this index has of what is missing. Returns whether it had any.
    pub fn unpack(
        &mut self,
        index: usize,
        missing: &Missing,
        resources: Resources,
        say: Say,
    ) -> Result<bool> {
        let (path, (pack, selection)) = match &self.packs[index] {
            (path, Ok(pack)) => (path, &self.share(path, pack, missing)),
            (_, Err(why)) => bail!("{why}"),
        };
        let Some(what) = work_in(pack, selection) else { return Ok(false) };
        let taken = pack.entries.iter().filter(|entry| selection.takes(entry.header().as_ref()));
        self.rebuilt.extend(taken.map(|entry| (path.clone(), entry.name.clone())));
        say(&format!(
            "from {}, rebuilding {what}; `gamecert unpack` would keep them",
            path.display()
        ));
        let scratch = match &mut self.scratch {
            Some(scratch) => scratch,
            none => none.insert(tempfile::tempdir().context("cannot make a scratch folder")?),
        };
        let out = scratch.path().join(index.to_string());
        let outcome = packs::unpack(pack, selection, &out, &Prover::new(resources), &|_| Ok(()));
        if let Err(error) = &outcome
            && error.downcast_ref().is_some_and(Failure::is_rejection)
        {
            self.rejected.insert(path.clone(), Failure::rejected(format!("{error:#}")));
        }
        outcome.map(|_| true)
    }

    pub fn failures(&self) -> impl Iterator<Item = (&Path, &Failure)> {
        self.rejected.iter().map(|(path, failure)| (path.as_path(), failure))
    }
}

fn work_in(pack: &Pack, selection: &Selection) -> Option<String> {
    let taken = pack.entries.iter().filter(|entry| selection.takes(entry.header().as_ref()));
    let taken = Some(Vec::from_iter(taken)).filter(|taken| !taken.is_empty())?;
    let contents = packs::contents(taken.iter().copied());
    Some(format!("{contents} in {} on one core", packs::time_to_unpack(taken)))
}
