//! The page's HTML. All but the board works without scripts.

use super::plot::{self, Point};
use super::{board, escape};
use crate::view::library::{Certificate, Library, verdict};
use crate::view::{counted, grouped};
use anyhow::Result;
use gamecert_check::sequences::{self, A361457, Settled, Shape};
use gamecert_input::wording::joined;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

/// A table of Wythoff's game settles terms by the ten thousand.
const MAX_TERMS_SHOWN: usize = 1000;

const LEGEND: &str = r#"<span class="legend"><i class="first"></i>first player
<i class="second"></i>second player</span>"#;

/// For each k of a sequence, the smallest certificate that is about that k alone.
type Proofs<'a> = BTreeMap<u64, &'a Certificate>;

pub fn render(library: &Library, folder: &Path) -> Result<String> {
    let name = |path: &Path| match path.strip_prefix(folder) {
        Ok(inner) if inner != Path::new("") => inner.to_owned(),
        _ => path.file_name().unwrap_or_default().into(),
    };
    let mut body = String::new();
    if !library.failed.is_empty() {
        body += r#"<section class="failed"><h2>Not verified, and so not used</h2><ul>"#;
        for (path, why) in &library.failed {
            body += &format!("<li>{}</li>", escape(&verdict(&name(path), why)));
        }
        body += "</ul></section>\n";
    }
    for sequence in sequences::all() {
        let facts = library.verified.iter().flat_map(|file| file.claim.facts());
        let settled = Settled::new(sequence, facts);
        if !settled.values.is_empty() {
            body += &section(library, &settled)?;
        }
    }

    body += "<section><details><summary>The certificates and their digests</summary>";
    body += "<table><tr><th>File<th>Verified claim<th>Size<th>BLAKE3 digest\n";
    let cited = library.verified.iter().flat_map(|file| library.cited_by(file));
    let parts: HashSet<_> =
        cited.filter(|file| file.claim.facts().is_empty()).map(|file| &file.path).collect();
    for file in library.verified.iter().filter(|file| !parts.contains(&file.path)) {
        let path = escape(&name(&file.path).display().to_string());
        let (claim, size) = (escape(&file.claim.to_string()), library.size(file));
        body += &format!(
            "<tr><td>{path}<td>{claim}<td>{size}<td><code>{}</code>\n",
            file.claim.blake3()
        );
    }
    body += "</table></details></section>";

    Ok(format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        files = counted(library.verified.len() as u64, "file", "files"),
        version = env!("CARGO_PKG_VERSION"),
        body = body,
    ))
}

fn section(library: &Library, settled: &Settled) -> Result<String> {
    let (id, title) = (settled.sequence.id, escape(settled.sequence.title));
    let mut proofs = Proofs::new();
    for file in library.verified.iter().filter(|file| file.claim.game() == id) {
        let Some(k) = file.claim.k() else { continue };
        if proofs.get(&k).is_none_or(|other| library.size(file).bytes < library.size(other).bytes) {
            proofs.insert(k, file);
        }
    }

    let mut html = format!(r#"<section id="{id}"><h2>{id} <small>{title}</small></h2>"#);
    html += &terms(settled);
    let has_strip = matches!(settled.sequence.shape, Shape::WonBy(_));
    if has_strip {
        html += &strip(settled.sequence.first_k, &proofs);
    }
    html += r#"<div class="columns">"#;
    let point = |(&k, file)| Point { k, size: library.size(file), winner: winner(file) };
    let points: Vec<_> = proofs.iter().map(|(k, &file)| point((k, file))).collect();
    if let Some(svg) = plot::render(&points) {
        let legend = if has_strip { "" } else { LEGEND };
        html += &format!("<div><h3>Size of the proof {legend}</h3>{svg}</div>");
    }
    if id == A361457.id {
        html += &playing_board(library, &proofs)?;
    }
    Ok(html + "</div></section>\n")
}

fn winner(file: &Certificate) -> String {
    file.claim.winner().map(|winner| winner.to_string()).unwrap_or_default()
}

fn terms(settled: &Settled) -> String {
    let (terms, first, gap) = (settled.terms(), settled.sequence.first_k, settled.first_gap());
    let mut html = String::new();
    if gap > first {
        let shown = &terms[..terms.len().min(MAX_TERMS_SHOWN)];
        let count = counted(terms.len() as u64, "term", "terms");
        html += &format!("<h3>{count}, proved for k = {first}..{}</h3>", gap - 1);
        html += &format!(r#"<p class="terms">{}</p>"#, joined(shown, ", "));
        if shown.len() < terms.len() {
            let shown = grouped(shown.len() as u64);
            html += &format!(r#"<p class="note">The first {shown} are shown.</p>"#);
        }
    }
    if settled.values.range(gap..).next().is_some() {
        html += &format!(
            r#"<p class="note">k = {gap} has no certificate, so the terms stop there.</p>"#
        );
    }
    html
}

fn strip(first_k: u64, proofs: &Proofs) -> String {
    let mut html = format!(r#"<h3>Winner by k {LEGEND}</h3><ol class="strip">"#);
    for k in first_k..=proofs.keys().last().copied().unwrap_or(0) {
        let (class, meaning) = match proofs.get(&k).map(|file| winner(file)) {
            Some(winner) => (winner.clone(), format!("the {winner} player wins")),
            None => ("open".to_owned(), "no certificate".to_owned()),
        };
        html += &format!(r#"<li class="{class}" title="k={k}: {meaning}">{k}</li>"#);
    }
    html + "</ol>"
}

fn playing_board(library: &Library, proofs: &Proofs) -> Result<String> {
    let mut boards = BTreeMap::new();
    for (k, file) in proofs {
        boards.extend(board::write_out(library, file)?.map(|board| (k, board)));
    }
    if boards.is_empty() {
        return Ok("<p class=\"note\">These proofs are too large for a board on this page. \
                   Use <code>gamecert play</code>.</p>"
            .to_owned());
    }
    Ok(format!(
        include_str!("board.html"),
        strategies = serde_json::to_string(&boards)?,
        script = include_str!("board.js"),
    ))
}
