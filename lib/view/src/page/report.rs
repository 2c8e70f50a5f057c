//! One offline page about a folder of certificates.

use super::claimed::{Claimed, hex, sequences};
use super::verdict::Verdict;
use super::written_board::WrittenBoard;
use super::written_turns::WrittenTurns;
use crate::kinds;
use crate::size::Size;
use crate::verified_files::VerifiedFiles;
use anyhow::Result;
use gamecert_check::Verified;
use gamecert_check::kernel::{Claim, Claims};
use gamecert_check::run::{Certificate, wording};
use gamecert_input::wording::printable;
use serde_json::{Map, Value, json};
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// For the drawn games of one sequence or game together. More would make the page slow to open.
const MAX_REPLIES: u64 = 400_000;
/// For all other games together.
const MAX_CHARACTERS: u64 = 3_000_000;

macro_rules! page_files {
    ($($name:literal),*) => { concat!($(include_str!(concat!("../../page/", $name))),*) };
}
const STYLES: &str = page_files!["page.css", "board.css"];
const SCRIPTS: &str = page_files![
    "dom.js",
    "keys.js",
    "certificates.js",
    "plot.js",
    "sequences.js",
    "results.js",
    "layout.js",
    "referee.js",
    "board.js",
    "turns.js",
    "sheet.js",
    "report.js"
];

/// Paths are shown from `folder` on.
pub fn report(verified: &VerifiedFiles, folder: &Path) -> Result<String> {
    let shown = |path: &Path| match path.strip_prefix(folder) {
        Ok(inner) if inner != Path::new("") => inner.to_owned(),
        _ => path.strip_prefix(folder.parent().unwrap_or(folder)).unwrap_or(path).to_owned(),
    };
    let mut files = Vec::new();
    let mut transcript = Vec::new();
    let mut facts = Vec::new();
    for file in verified.certificates.files() {
        let Some(judged) = &file.outcome else { continue };
        let path = shown(&file.path);
        files.push(json!({
            "path": printable(&path.to_string_lossy()),
            "size": file.bytes,
            "digest": file.digest.as_ref().map(hex),
            "claimed": file.header.as_ref().map(Claimed::of),
            "verdict": Verdict::of(judged),
        }));
        transcript.push(wording::verdict(&path, judged));
        facts.extend(judged.iter().flat_map(Verified::facts));
    }
    transcript.extend(wording::terms(&facts));
    let data = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "sequences": sequences(),
        "files": files,
        "games": written_games(verified)?,
    });

    let filling = |name| match name {
        "styles" => STYLES.to_owned(),
        "scripts" => SCRIPTS.to_owned(),
        "sheet" => page_files!["sheet.html"].to_owned(),
        "transcript" => transcript.join("\n").replace('&', "&amp;").replace('<', "&lt;"),
        // Nothing in a script element may look like a tag.
        _ => data.to_string().replace('<', "\\u003c"),
    };
    let pieces = page_files!["report.html"].split("@@").enumerate();
    Ok(pieces
        .map(|(at, piece)| if at % 2 == 0 { piece.to_owned() } else { filling(piece) })
        .collect())
}

/// By `DIGEST/CLAIM`, as many as there is room for. Each file's last claim comes before any other,
/// and a smaller proof before a larger.
fn written_games(verified: &VerifiedFiles) -> Result<Map<String, Value>> {
    let all = &verified.certificates;
    let cited: HashSet<_> = all.files().iter().flat_map(Certificate::cites).collect();
    let mut wanted = Vec::new();
    for (file, proof) in all.files().iter().filter_map(|file| Some((file, file.verified()?))) {
        let is_part = cited.contains(&proof.digest()) && proof.facts().is_empty();
        if !is_part && is_about_starts(&proof.header().claim) {
            let Claimed { claims, count, is_drawn, .. } = Claimed::of(proof.header());
            let size = Size::of(file, all);
            wanted.extend((1..=claims.len()).map(|it| (it, size, count - it, is_drawn, proof)));
        }
    }
    wanted.sort_by_key(|&(from_last, size, ..)| (from_last, size.replies));

    let mut replies_left = HashMap::new();
    let mut characters_left = MAX_CHARACTERS;
    let mut games = Map::new();
    for (_, size, place, is_drawn, proof) in wanted {
        let key = format!("{}/{place}", proof.blake3());
        let replies_left = replies_left.entry(proof.game()).or_insert(MAX_REPLIES);
        let has_room = match is_drawn {
            true => size.replies < *replies_left,
            false => size.positions + size.replies < characters_left / 20,
        };
        if !has_room || games.contains_key(&key) {
            continue;
        }
        let game = if is_drawn {
            WrittenBoard::new(proof, verified, replies_left)?.map(|it| json!(it))
        } else {
            // Each claim takes a walk through its proof, however few turns it has.
            characters_left -= size.positions;
            let mut strategy = kinds::strategy(&proof.digest(), verified, place, None)?;
            WrittenTurns::new(&mut *strategy, &mut characters_left)?.map(|it| json!(it))
        };
        games.extend(game.map(|game| (key, game)));
    }
    Ok(games)
}

/// A table is played from any of its positions, so it has no one strategy to write out.
fn is_about_starts(claim: &Claim) -> bool {
    let is_table = |claims: &Claims| matches!(claims, Claims::Table { .. } | Claims::Period { .. });
    match claim {
        Claim::Collection(sections) => !sections.iter().any(|section| is_table(&section.claims)),
        _ => claim.winner().is_some(),
    }
}
