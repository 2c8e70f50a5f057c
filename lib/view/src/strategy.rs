//! What `explain`, `play` and the page ask of a proof, whatever its game.

use anyhow::Result;
use gamecert_check::kernel::Digest;
use serde_json::Value;
use std::borrow::Cow;

/// A game under way between a proof and its opponent. It is always the opponent's turn.
pub trait Strategy {
    /// The rules in a few sentences, with who loses.
    fn rules(&self) -> String;
    /// What the proof plays for, where the file's claim does not say it all.
    fn aim(&self) -> Option<Aim> {
        None
    }
    /// The proof's move before the opponent's first turn.
    fn opening(&self) -> Option<String>;
    fn position(&self) -> String;
    fn position_as_json(&self) -> Value;
    /// The names of the opponent's moves.
    fn moves(&self) -> Vec<String>;
    /// The place in `moves` of the move that a person typed, or why it is illegal.
    fn read_move(&self, text: &str) -> Result<usize>;
    /// Whether `text` names the move that the proof has just made, and no move of the opponent.
    fn is_own_move(&self, text: &str) -> bool;
    /// Plays the move with this place in `moves`, and returns the name of the proof's reply. That
    /// is empty if play has ended or the opponent moves again.
    fn play(&mut self, place: usize) -> Result<String>;
    /// As `play`, but the position stays.
    fn reply(&mut self, place: usize) -> Result<String> {
        self.play(place).inspect(|_| {
            self.undo();
        })
    }
    /// Takes back a move and its reply. False if there is none.
    fn undo(&mut self) -> bool;
    /// Why there are no `moves`, unless the opponent has lost for want of one.
    fn ending(&self) -> Option<String> {
        None
    }
}

/// Where play starts, and what the proof's side can force from there.
#[derive(Clone, serde::Serialize)]
pub struct Aim {
    pub start: Value,
    /// `first`, `second`, `maximiser` or `minimiser`.
    pub side: &'static str,
    pub grundy: Option<u32>,
    pub words: String,
}

impl Aim {
    /// Without a value, the first player wins.
    pub(crate) fn of_value(shown: &str, start: Value, grundy: Option<u32>) -> Self {
        let value = grundy.map(|value| format!(", of Grundy value {value},")).unwrap_or_default();
        Self { grundy, ..Self::of_win(&format!("{shown}{value}"), start, grundy != Some(0), false) }
    }

    pub(crate) fn of_win(shown: &str, start: Value, first: bool, endless: bool) -> Self {
        let side = if first { "first" } else { "second" };
        let deed = match endless {
            true => "avoids losing. It claims no win, so play may go on for ever",
            false => "wins",
        };
        Self::new(shown, start, side, &format!("moves {side} and {deed}"))
    }

    pub(crate) fn of_bound(shown: &str, start: Value, at_least: bool, score: i64) -> Self {
        let side = if at_least { "maximiser" } else { "minimiser" };
        let bound = if at_least { "least" } else { "most" };
        Self::new(shown, start, side, &format!("is the {side}, and gets at {bound} {score}"))
    }

    fn new(shown: &str, start: Value, side: &'static str, deed: &str) -> Self {
        let words = format!(
            "From {shown} the certificate {deed}. This claim gives the other side no move."
        );
        Self { start, side, grundy: None, words }
    }

    pub(crate) fn moves_first(&self) -> bool {
        self.side == "first"
    }
}

/// The files of a verified proof.
pub trait ProofFiles: Sync {
    /// The content of the file that was verified with this digest. The caller tests that it still is.
    fn read(&self, digest: &Digest) -> Result<Cow<'_, [u8]>>;
    /// The file's name, for messages.
    fn name(&self, digest: &Digest) -> String;
    /// Told now and then how many positions of a file are loaded.
    fn on_progress(&self, _loaded: u64, _of: u64) {}
}
