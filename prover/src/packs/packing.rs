//! From a folder of certificates, packs and unfinished searches to one pack.

use super::file::{Entry, Pack, is_pack};
use super::inventory::Inventory;
use super::questions;
use super::selection::Selection;
use super::sources::Sources;
use super::workers;
use crate::resources::Resources;
use crate::store;
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::run::files;
use std::path::{Path, PathBuf};

/// Writes the pack of what `place` holds to `out`, and returns it with its size.
pub fn pack(
    place: &Path,
    selection: &Selection,
    out: &Path,
    max_size: Option<u64>,
    resources: Resources,
) -> Result<(Pack, usize)> {
    place.metadata().with_context(|| format!("cannot read {}", place.display()))?;
    let holds_data = out.metadata().is_ok_and(|it| it.is_dir() || it.len() > 0);
    ensure!(!holds_data || is_pack(out), "{} exists and is no pack", out.display());
    if !out.exists() {
        store::create_folder(store::folder_of(out))?;
    }

    let Inventory { hinted, whole, .. } = Inventory::of(place, selection, resources)?;
    ensure!(!hinted.is_empty() || !whole.is_empty(), "{} holds nothing to pack", place.display());

    let jobs = Vec::from_iter(&hinted);
    let gathered = workers::map(&jobs, |it| it.positions, resources, |&it, own| it.gather(own))?;
    let shrinking = std::iter::successors(Some(1.0), |fraction| Some(fraction * 0.8));
    let mut least = 0;
    for fraction in shrinking.take_while(|&fraction| fraction > 1e-6).chain([0.0]) {
        let hinted = gathered.iter().map(|hints| hints.entry(max_size, fraction));
        let mut pack = Pack { entries: hinted.chain(whole.iter().cloned()).collect() };
        pack.entries.sort_by(|a, b| a.name.cmp(&b.name));
        let bytes = pack.to_bytes()?;
        least = bytes.len();
        if max_size.is_none_or(|most| least as u64 <= most) {
            return store::write(out, &bytes).map(|()| (pack, least));
        }
    }
    bail!("--max-size is too small: the pack needs at least {least} bytes")
}

/// Entries for these proofs, as far as they have hints. Each has a name and its files,
/// the root first.
pub fn entries_for(
    proofs: Vec<(String, Vec<PathBuf>)>,
    resources: Resources,
) -> Result<Vec<Entry>> {
    let mut all = Vec::new();
    for (name, certificates) in proofs {
        let headers: Vec<_> =
            certificates.iter().map(|it| files::peek(it)).collect::<Result<_, _>>()?;
        let Some(task) = headers.first().and_then(questions::of_proof) else { break };
        let positions = headers.iter().map(|header| header.positions).sum();
        all.push(Sources { positions, certificates, ..Sources::new(name, task, true) });
    }
    let entry = |sources: &Sources, own: Resources| Ok(sources.gather(own)?.entry(None, 1.0));
    workers::map(&all, |sources| sources.positions, resources, entry)
}
