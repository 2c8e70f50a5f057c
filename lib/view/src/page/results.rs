//! All that the page says of some judged files. `results.html` lays it out.

use super::judged_file::{JudgedFile, command};
use super::sequence_section::SequenceSection;
use super::templates;
use crate::items::Board;
use anyhow::Result;
use gamecert_check::run::wording;
use gamecert_check::{Verified, sequences};
use gamecert_input::wording::printable;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::HashSet;

pub struct Results<'a> {
    pub files: &'a [JudgedFile<'a>],
    /// How many more files have no verdict.
    pub unchecked: usize,
    pub verifier: Verifier,
    pub notices: &'a [Notice],
    /// Whether the page has room for the strategy of a proof whose game it can draw.
    pub can_play: &'a dyn Fn(&Verified) -> bool,
}

/// Who reached the verdicts.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verifier {
    /// The program that wrote the page.
    Report,
    Browser,
}

/// What is to be said of a file that is no certificate.
#[derive(Clone, Serialize)]
pub struct Notice {
    pub tone: Tone,
    pub heading: String,
    pub lines: Vec<String>,
    pub command: Option<String>,
}

/// The gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Bad,
    Open,
    Good,
    Plain,
}

/// A file in the list, and on the sheet that opens for it.
#[derive(Serialize)]
struct Entry {
    /// The fragment of the address that opens the sheet.
    anchor: String,
    path: String,
    status: &'static str,
    /// The claim, or why it is not verified.
    says: String,
    verdict: String,
    size: String,
    blake3: Option<String>,
    is_part: bool,
    settles_terms: bool,
    has_board: bool,
    is_playable: bool,
    check_command: String,
    /// What shows the strategy in a terminal.
    view_command: String,
}

impl Results<'_> {
    /// The content of the page's `main`.
    pub fn render(&self) -> Result<String> {
        templates::render("results.html", self.values())
    }

    pub(super) fn values(&self) -> Value {
        let section = |sequence| SequenceSection::new(sequence, self.files, self.unchecked > 0);
        let sections: Vec<_> = sequences::all().filter_map(section).collect();
        let cited = self.claims().flat_map(|claim| &claim.header().assumed);
        let cited: HashSet<_> = cited.map(|(_, digest)| *digest).collect();
        let mut entries: Vec<_> = self
            .files
            .iter()
            .enumerate()
            .map(|(index, file)| self.entry(index, file, &cited))
            .collect();
        for section in &sections {
            for (index, k) in section.tiles.iter().filter_map(|it| Some((it.file?, it.k))) {
                entries[index].anchor = format!("{}-k{k}", section.id());
            }
        }
        let facts: Vec<_> = self.claims().flat_map(Verified::facts).copied().collect();
        json!({
            "verifier": self.verifier,
            "version": env!("CARGO_PKG_VERSION"),
            "verified": self.claims().count(),
            "unchecked": self.unchecked,
            "notices": self.notices,
            "sections": sections,
            "entries": entries,
            "summary": wording::terms(&facts),
        })
    }

    fn claims(&self) -> impl Iterator<Item = &Verified> {
        self.files.iter().filter_map(JudgedFile::claim)
    }

    fn entry(&self, index: usize, file: &JudgedFile, cited: &HashSet<[u8; 32]>) -> Entry {
        let claim = file.claim();
        let blake3 = claim.map(Verified::blake3);
        let has_board = claim.is_some_and(|claim| Board::can_show(claim.header()));
        let settles_terms = claim.is_some_and(|claim| !claim.facts().is_empty());
        let says = file.outcome.as_ref().map_or_else(|why| why.to_string(), Verified::to_string);
        let viewer = if has_board { "gamecert play" } else { "gamecert explain" };
        Entry {
            anchor: blake3.as_ref().map_or(format!("file-{index}"), |it| format!("proof-{it:.16}")),
            path: printable(&file.path.to_string_lossy()),
            status: match file.failure() {
                None => "verified",
                Some(failure) if failure.is_rejection() => "rejected",
                Some(_) => "unjudged",
            },
            says: printable(&says),
            verdict: file.verdict(),
            size: file.size.to_string(),
            blake3,
            is_part: !settles_terms && claim.is_some_and(|claim| cited.contains(&claim.digest())),
            settles_terms,
            has_board,
            is_playable: has_board && claim.is_some_and(self.can_play),
            check_command: file.check_command(),
            view_command: command(viewer, [&file.path]),
        }
    }
}
