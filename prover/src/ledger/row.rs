//! One result in the ledger.

use crate::pipeline::Proved;
use anyhow::Result;
use gamecert_check::run::files;
use gamecert_input::wording::{joined, printable};
use std::ops::Index;
use std::path::Path;
use std::time::Duration;

/// The checker that verifies each file before it is stored or kept.
const OWN_CHECKER: &str = "gamecert-check";
/// A cell that does not apply, or is not known.
const NONE: &str = "-";

/// Those of format 1 come first, so that each keeps its place.
pub const COLUMNS: &str = "k winner positions bytes parts blake3 prove_s check_s peak_mib command \
                           shipped game grundy claim file checkers";
pub const FORMAT_1_COLUMNS: usize = 11;

/// The cells, which are indexed by their columns' names.
#[derive(Clone)]
pub struct Row(pub(super) [String; 16]);

fn place(column: &str) -> usize {
    COLUMNS.split(' ').position(|name| name == column).expect("the ledger has this column")
}

impl Index<&str> for Row {
    type Output = String;

    fn index(&self, column: &str) -> &String {
        &self.0[place(column)]
    }
}

impl Row {
    /// The row of a verified `file`, which is below `out`. `command` is known if this run made it.
    pub fn of_file(out: &Path, file: &Path, game: &str, command: Option<&str>) -> Result<Self> {
        let name = joined(file.strip_prefix(out)?.iter().map(|name| name.display()), "/");
        let mut row = Self(std::array::from_fn(|_| NONE.to_owned()));
        row.set("blake3", Some(blake3::Hash::from_bytes(files::digest(file)?)));
        row.set("command", command);
        row.set("game", Some(game));
        row.set("claim", Some(format!("answers for terms of {game}")));
        row.set("file", Some(name));
        row.set("checkers", Some(OWN_CHECKER));
        Ok(row)
    }

    /// `term` is the sequence and k of a rules file, which the certificate itself does not name.
    pub fn of(
        out: &Path,
        proved: &Proved,
        term: Option<(&str, u64)>,
        command: &str,
    ) -> Result<Self> {
        let claim = &proved.claim;
        let game = term.map_or(claim.game(), |term| term.0);
        let k = term.map(|term| term.1).or(claim.k());
        let mut row = Self::with_counts(out, proved, game, k, command)?;
        row.set("winner", claim.winner());
        row.set("grundy", claim.grundy());
        row.set("claim", Some(claim));
        Ok(row)
    }

    /// All that does not depend on the claim.
    pub(crate) fn with_counts<C>(
        out: &Path,
        proved: &Proved<C>,
        game: &str,
        k: Option<u64>,
        command: &str,
    ) -> Result<Self> {
        let proving = proved.proving;
        let mut row = Self::of_file(out, &proved.file, game, proving.and(Some(command)))?;
        let seconds = |time: Duration| format!("{:.2}", time.as_secs_f64());
        row.set("k", k);
        row.set("positions", Some(proved.positions));
        row.set("bytes", Some(proved.bytes));
        row.set("parts", Some(proved.parts));
        row.set("prove_s", proving.map(seconds));
        row.set("check_s", Some(seconds(proved.checking)));
        row.set("peak_mib", proving.and(proved.peak_memory).map(|bytes| bytes >> 20));
        Ok(row)
    }

    /// A spreadsheet must not take a user's text for a formula.
    pub(super) fn set(&mut self, column: &str, content: Option<impl ToString>) {
        self.0[place(column)] = match content.map(|content| printable(&content.to_string())) {
            None => NONE.to_owned(),
            Some(text) if text.starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            Some(text) => text,
        };
    }

    /// Fills in a row of format 1, which held only winners of A361457 that `prove` had verified.
    pub(super) fn migrated(mut self) -> Option<Self> {
        let k: u64 = self["k"].parse().ok()?;
        let winner =
            ["first", "second"].into_iter().find(|w| w.eq_ignore_ascii_case(&self["winner"]))?;
        self.set("winner", Some(winner));
        self.set("game", Some("A361457"));
        self.set("grundy", (winner == "second").then_some(0));
        self.set("claim", Some(format!("A361457 k={k}: the {winner} player wins")));
        self.set("file", Some(format!("A361457/k{k:03}.gcert")));
        self.set("checkers", Some(OWN_CHECKER));
        Some(self)
    }

    /// Whether this folder of certificates holds the very file of this row.
    pub fn is_in(&self, folder: &Path) -> bool {
        let digest = files::digest(&folder.join(&self["file"])).map(blake3::Hash::from_bytes);
        digest.is_ok_and(|digest| digest.to_hex().as_str() == self["blake3"])
    }

    pub(super) fn set_shipped(&mut self, folder: &Path) {
        let has_pack = || folder.join(&self["file"]).with_extension("gpack").is_file();
        let shipped = if self.is_in(folder) {
            "yes"
        } else if has_pack() {
            "pack"
        } else {
            "no"
        };
        self.set("shipped", Some(shipped));
    }

    pub(super) fn set_accepted_by(&mut self, checker: &str, accepted: bool) {
        let mut names: Vec<_> = self["checkers"].split(',').map(str::trim).collect();
        names.retain(|&name| !["", NONE].contains(&name) && (accepted || name != checker));
        if accepted && !names.contains(&checker) {
            names.push(checker);
        }
        self.set("checkers", (!names.is_empty()).then(|| names.join(",")));
    }
}

/// `gamecert prove` and these arguments, quoted for a shell.
pub fn command_line<'a>(arguments: impl IntoIterator<Item = &'a String>) -> String {
    let quoted = arguments.into_iter().filter_map(|argument| shlex::try_quote(argument).ok());
    format!("gamecert prove {}", joined(quoted, " "))
}
