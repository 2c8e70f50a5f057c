//! One result in the ledger.

use crate::pipeline::Proved;
use gamecert_check::run::files;
use gamecert_input::wording::{joined, printable};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

/// The checker that verifies each file before it is stored or kept.
pub const OWN_CHECKER: &str = "gamecert-check";
/// A cell that does not apply, or is not known.
pub const NONE: &str = "-";

/// The fields are the columns. Those of format 1 come first, so that each keeps its place.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Row {
    pub k: String,
    winner: String,
    positions: String,
    bytes: String,
    parts: String,
    pub blake3: String,
    prove_s: String,
    check_s: String,
    peak_mib: String,
    command: String,
    shipped: String,
    #[serde(default)]
    pub game: String,
    #[serde(default)]
    grundy: String,
    #[serde(default)]
    claim: String,
    /// Below the folder of certificates, with `/` between folders. It tells the rows apart.
    #[serde(default)]
    pub file: String,
    #[serde(default)]
    pub(super) checkers: String,
}

pub const FORMAT_1_COLUMNS: usize = 11;
pub const COLUMNS: [&str; 16] = [
    "k",
    "winner",
    "positions",
    "bytes",
    "parts",
    "blake3",
    "prove_s",
    "check_s",
    "peak_mib",
    "command",
    "shipped",
    "game",
    "grundy",
    "claim",
    "file",
    "checkers",
];

impl Row {
    pub(super) fn new(proved: &Proved, file: &Path, command: &str) -> Self {
        let claim = &proved.claim;
        let seconds = |time: Duration| format!("{:.2}", time.as_secs_f64());
        // This run knows nothing of how a kept file was made.
        let if_new = |text: Option<String>| cell(proved.proving.and(text));
        Self {
            k: cell(claim.k()),
            winner: cell(claim.winner()),
            positions: proved.positions.to_string(),
            bytes: proved.bytes.to_string(),
            parts: proved.parts.to_string(),
            blake3: claim.blake3(),
            prove_s: cell(proved.proving.map(seconds)),
            check_s: seconds(proved.checking),
            peak_mib: if_new(proved.peak_memory.map(|bytes| (bytes >> 20).to_string())),
            command: if_new(Some(command.to_owned())),
            shipped: String::new(),
            game: cell(Some(claim.game())),
            grundy: cell(claim.grundy()),
            claim: cell(Some(claim)),
            file: file_cell(file),
            checkers: OWN_CHECKER.to_owned(),
        }
    }

    /// The certificate itself names no sequence, if its game comes from a rules file.
    pub(super) fn of_term(self, sequence: &str, k: u64) -> Self {
        Self { k: k.to_string(), game: cell(Some(sequence)), ..self }
    }

    /// The row of a verified file below `out` that answers questions of this sequence.
    pub(super) fn of_answers(
        sequence: &str,
        out: &Path,
        file: &Path,
        command: Option<&str>,
    ) -> anyhow::Result<Self> {
        let none = || NONE.to_owned();
        Ok(Self {
            k: none(),
            winner: none(),
            positions: none(),
            bytes: none(),
            parts: none(),
            blake3: blake3::Hash::from_bytes(files::digest(&out.join(file))?).to_string(),
            prove_s: none(),
            check_s: none(),
            peak_mib: none(),
            command: cell(command),
            shipped: String::new(),
            game: cell(Some(sequence)),
            grundy: none(),
            claim: format!("answers for terms of {}", printable(sequence)),
            file: file_cell(file),
            checkers: OWN_CHECKER.to_owned(),
        })
    }

    /// Fills in a row of format 1, which held only winners of A361457 that `prove` had verified.
    pub(super) fn migrated(self) -> Option<Self> {
        let k: u64 = self.k.parse().ok()?;
        let winner =
            ["first", "second"].into_iter().find(|w| w.eq_ignore_ascii_case(&self.winner))?;
        Some(Self {
            winner: winner.to_owned(),
            game: "A361457".to_owned(),
            grundy: cell((winner == "second").then_some(0)),
            claim: format!("A361457 k={k}: the {winner} player wins"),
            file: format!("A361457/k{k:03}.gcert"),
            checkers: OWN_CHECKER.to_owned(),
            ..self
        })
    }

    /// Whether this folder of certificates holds the very file of this row.
    pub fn is_in(&self, folder: &Path) -> bool {
        let digest = files::digest(&folder.join(&self.file)).map(blake3::Hash::from_bytes);
        digest.is_ok_and(|digest| digest.to_hex().as_str() == self.blake3)
    }

    pub(super) fn set_shipped(&mut self, folder: &Path) {
        let has_pack = folder.join(&self.file).with_extension("gpack").is_file();
        let otherwise = if has_pack { "pack" } else { "no" };
        self.shipped = if self.is_in(folder) { "yes" } else { otherwise }.to_owned();
    }

    pub(super) fn set_accepted_by(&mut self, checker: &str, accepted: bool) {
        let mut names: Vec<_> = self.checkers.split(',').map(str::trim).collect();
        names.retain(|&name| !["", NONE].contains(&name) && (accepted || name != checker));
        if accepted && !names.contains(&checker) {
            names.push(checker);
        }
        self.checkers = cell((!names.is_empty()).then(|| names.join(",")));
    }
}

/// A spreadsheet must not take a user's text for a formula.
fn cell(content: Option<impl ToString>) -> String {
    match content.map(|content| printable(&content.to_string())) {
        None => NONE.to_owned(),
        Some(text) if text.starts_with(['=', '+', '-', '@']) => format!("'{text}"),
        Some(text) => text,
    }
}

fn file_cell(file: &Path) -> String {
    cell(Some(joined(file.iter().map(|name| name.display()), "/")))
}

/// `gamecert prove` and these arguments, quoted for a shell.
pub fn command_line<'a>(arguments: impl IntoIterator<Item = &'a String>) -> String {
    let quoted = arguments.into_iter().filter_map(|argument| shlex::try_quote(argument).ok());
    format!("gamecert prove {}", joined(quoted, " "))
}
