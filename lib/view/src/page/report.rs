//! One offline page about a folder of certificates.

use super::judged_file::JudgedFile;
use super::results::{Results, Verifier};
use super::templates;
use super::written_game::WrittenGame;
use crate::verified_files::VerifiedFiles;
use anyhow::Result;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

/// For the proofs of one sequence or game together. More would make the page slow to open.
const MAX_REPLIES: u64 = 400_000;

/// Paths are shown from `folder` on.
pub fn report(verified: &VerifiedFiles, folder: &Path) -> Result<String> {
    let all = &verified.certificates;
    let judged = all.files().iter().filter_map(|file| Some((file, file.outcome.as_ref()?)));
    let files: Vec<_> =
        judged.map(|(file, outcome)| JudgedFile::new(file, outcome, all, folder)).collect();
    let games = written_games(&files, verified)?;
    let results = Results {
        files: &files,
        unchecked: 0,
        verifier: Verifier::Report,
        notices: &[],
        can_play: &|claim| games.contains_key(&claim.blake3()),
    };
    let mut values = results.values();
    values["games"] = serde_json::to_value(&games)?;
    templates::render("report.html", values)
}

/// By digest, as many as there is room for, from the smallest proof on.
fn written_games(
    files: &[JudgedFile],
    verified: &VerifiedFiles,
) -> Result<BTreeMap<String, WrittenGame>> {
    let mut proofs: Vec<_> = files.iter().filter_map(|it| Some((it.claim()?, it.size))).collect();
    proofs.sort_by_key(|(_, size)| size.replies);
    let cited = proofs.iter().flat_map(|(claim, _)| &claim.header().assumed);
    let parts: HashSet<_> = cited.map(|(_, digest)| *digest).collect();

    let mut room = HashMap::new();
    let mut games = BTreeMap::new();
    for (claim, size) in proofs {
        let room = room.entry(claim.game()).or_insert(MAX_REPLIES);
        let is_part = parts.contains(&claim.digest()) && claim.facts().is_empty();
        if size.replies < *room && !is_part && !games.contains_key(&claim.blake3()) {
            games.extend(WrittenGame::new(claim, verified, room)?.map(|it| (claim.blake3(), it)));
        }
    }
    Ok(games)
}
