//! Packs as a source of certificates. A pack settles nothing: what is rebuilt from it goes into a
//! scratch folder, and is checked there like any other file.

use super::progress::Say;
use anyhow::{Context, Result, bail};
use gamecert_check::Failure;
use gamecert_check::kernel::Header;
use gamecert_input::wording::counted;
use gamecert_prover::packs::{self, Entry, Pack, Selection};
use gamecert_prover::{Prover, Resources};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Packed {
    /// Each without its unfinished searches, or why it cannot be read.
    pub packs: Vec<(PathBuf, Result<Pack, String>)>,
    scratch: Option<TempDir>,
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
        Ok(Self { packs, scratch: None, rejected: BTreeMap::new() })
    }

    pub fn headers(&self) -> Vec<Header> {
        let entries = self.packs.iter().flat_map(|(_, pack)| pack).flat_map(|pack| &pack.entries);
        entries.filter_map(Entry::header).collect()
    }

    /// Where the rebuilt certificates are, once there are any.
    pub fn scratch(&self) -> Option<&Path> {
        self.scratch.as_ref().map(TempDir::path)
    }

    /// A note for each pack that offers some of the selection.
    pub fn offers(&self, selection: &Selection) -> Vec<String> {
        let offer = |(path, pack): &(PathBuf, Result<Pack, String>)| {
            let what = work_in(pack.as_ref().ok()?, selection)?;
            Some(format!("from {}, `gamecert unpack` can rebuild {what}", path.display()))
        };
        self.packs.iter().filter_map(offer).collect()
    }

    /// Rebuilds what the pack with this index has of the selection.
    pub fn unpack(
        &mut self,
        index: usize,
        selection: &Selection,
        resources: Resources,
        say: Say,
    ) -> Result<()> {
        let (path, pack) = match &self.packs[index] {
            (path, Ok(pack)) => (path, pack),
            (_, Err(why)) => bail!("{why}"),
        };
        let Some(what) = work_in(pack, selection) else { return Ok(()) };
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
        outcome.map(drop)
    }

    pub fn failures(&self) -> impl Iterator<Item = (&Path, &Failure)> {
        self.rejected.iter().map(|(path, failure)| (path.as_path(), failure))
    }
}

fn work_in(pack: &Pack, selection: &Selection) -> Option<String> {
    let taken = pack.entries.iter().filter(|entry| selection.takes(entry.header().as_ref()));
    let taken = Some(Vec::from_iter(taken)).filter(|taken| !taken.is_empty())?;
    let proofs = counted(taken.len() as u64, "proof", "proofs");
    Some(format!("{proofs} in {} on one core", packs::time_to_unpack(taken)))
}
