//! What the page says of one sequence.

use super::judged_file::JudgedFile;
use super::plot::{Dot, Plot};
use gamecert_check::Verified;
use gamecert_check::sequences::{Origin, Sequence, Settled, Shape};
use gamecert_input::k_set::KSet;
use gamecert_input::wording::{counted, grouped, joined};
use serde::Serialize;
use std::collections::BTreeMap;

/// A table of Wythoff's game settles terms by the ten thousand.
const MAX_TERMS_SHOWN: usize = 1000;
/// No game allows a larger k, but a rejected file may name any.
const MAX_K_SHOWN: u64 = 300;

#[derive(Serialize)]
pub struct SequenceSection {
    id: &'static str,
    title: &'static str,
    /// Such as `6 terms, proved for k = 1..10`.
    heading: Option<String>,
    terms: String,
    notes: Vec<String>,
    is_list: bool,
    /// Empty if one table settles many k.
    pub tiles: Vec<Tile>,
    /// The file that settles most k, if there are no tiles.
    table: Option<usize>,
    plot: Option<Plot>,
}

/// One k.
#[derive(Serialize)]
pub struct Tile {
    pub k: u64,
    /// `first`, `second`, `rejected`, `unjudged` or `open`.
    class: String,
    says: String,
    value: Option<u64>,
    /// The smallest proof, or else a file that failed.
    pub file: Option<usize>,
}

impl SequenceSection {
    /// `None` if nothing is settled. `is_partial` says that some files have no verdict yet.
    pub fn new(
        sequence: &'static Sequence,
        files: &[JudgedFile],
        is_partial: bool,
    ) -> Option<Self> {
        let facts = files.iter().filter_map(JudgedFile::claim).flat_map(Verified::facts);
        let settled = Settled::new(sequence, facts);
        let last_settled = *settled.values.keys().last()?;
        let is_one_by_one = matches!(sequence.origin, Origin::Start { .. });
        let tiles = if is_one_by_one { tiles(&settled, files, is_partial) } else { Vec::new() };

        let terms = settled.terms();
        let gap = settled.first_gap();
        let count = counted(terms.len() as u64, "term", "terms");
        let heading = || format!("{count}, proved for k = {}..{}", sequence.first_k, gap - 1);
        let mut notes = Vec::new();
        if terms.len() > MAX_TERMS_SHOWN {
            notes.push(format!("The first {} are shown.", grouped(MAX_TERMS_SHOWN as u64)));
        }
        notes.extend(gaps(&tiles));
        if last_settled > gap {
            notes.push(format!(
                "The terms stop short of k = {gap}, and the k beyond it give no terms yet."
            ));
        }

        let facts_in = |file: &JudgedFile| {
            let facts = file.claim().into_iter().flat_map(Verified::facts);
            facts.filter(|fact| fact.sequence.id == sequence.id).count()
        };
        Some(Self {
            id: sequence.id,
            title: sequence.title,
            heading: (gap > sequence.first_k).then(heading),
            terms: joined(terms.iter().take(MAX_TERMS_SHOWN), ", "),
            notes,
            is_list: sequence.shape != Shape::Values,
            table: (0..files.len())
                .filter(|_| !is_one_by_one)
                .max_by_key(|&at| facts_in(&files[at])),
            plot: Plot::new(tiles.iter().filter_map(|tile| dot(tile, files)).collect()),
            tiles,
        })
    }

    pub fn id(&self) -> &'static str {
        self.id
    }
}

fn tiles(settled: &Settled, files: &[JudgedFile], is_partial: bool) -> Vec<Tile> {
    let sequence = settled.sequence;
    let mut by_merit: Vec<_> = files.iter().enumerate().collect();
    by_merit.sort_by_key(|(_, file)| (file.claim().is_none(), file.size.bytes));
    let mut best = BTreeMap::new();
    for (index, file) in by_merit {
        let ks = file.header.and_then(|header| sequence.may_settle(header));
        if let Some(k) = ks.map(|ks| *ks.start()).filter(|&k| k <= MAX_K_SHOWN) {
            best.entry(k).or_insert(index);
        }
    }
    let tile = |k: u64| {
        let file = best.get(&k).copied();
        let value = settled.values.get(&k).copied();
        let (class, says) = match file.map(|index| files[index].outcome) {
            Some(Ok(claim)) => {
                let winner = claim.winner().map(|winner| winner.to_string()).unwrap_or_default();
                let says = match (sequence.shape, value) {
                    (Shape::Values, Some(value)) => format!("the Grundy value is {value}"),
                    _ => format!("the {winner} player wins"),
                };
                (winner, says)
            }
            Some(Err(failure)) if failure.is_rejection() => {
                ("rejected".into(), "its certificate is rejected".into())
            }
            Some(Err(_)) => ("unjudged".into(), "its certificate is not judged".into()),
            None if is_partial => ("open".into(), "nothing is verified so far".into()),
            None if files.iter().any(|file| file.header.is_none()) => {
                ("open".into(), "no certificate that can be read".into())
            }
            None => ("open".into(), "no certificate".into()),
        };
        Tile { k, class, says, value, file }
    };
    (sequence.first_k..=best.keys().last().copied().unwrap_or(0)).map(tile).collect()
}

/// A sentence for each reason why some k are not settled.
fn gaps(tiles: &[Tile]) -> Vec<String> {
    let mut by_reason: BTreeMap<&str, Vec<u64>> = BTreeMap::new();
    for tile in tiles.iter().filter(|tile| tile.value.is_none()) {
        by_reason.entry(&tile.says).or_default().push(tile.k);
    }
    by_reason.into_iter().map(|(why, ks)| format!("k = {}: {why}.", KSet::from_iter(ks))).collect()
}

fn dot(tile: &Tile, files: &[JudgedFile]) -> Option<Dot> {
    let size = files[tile.value.and(tile.file)?].size;
    let title = format!("k={}: {}; {size}", tile.k, tile.says);
    Some(Dot { k: tile.k, bytes: size.bytes, class: tile.class.clone(), title })
}
