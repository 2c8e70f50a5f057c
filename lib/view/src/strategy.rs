//! What `explain`, `play` and the page ask of a proof, whatever its game.

use anyhow::Result;
use gamecert_check::kernel::Digest;
use std::borrow::Cow;

/// A game under way between a proof and its opponent. It is always the opponent's turn.
pub trait Strategy {
    /// The rules in a few sentences, with who loses.
    fn rules(&self) -> String;
    /// The proof's move before the opponent's first turn.
    fn opening(&self) -> Option<String>;
    fn position(&self) -> String;
    fn position_as_json(&self) -> serde_json::Value;
    /// The names of the opponent's moves.
    fn moves(&self) -> Vec<String>;
    /// The place in `moves` of the move that a person typed, or why it is illegal.
    fn read_move(&self, text: &str) -> Result<usize>;
    /// Whether `text` names the move that the proof has just made, and no move of the opponent.
    fn is_own_move(&self, text: &str) -> bool;
    /// Plays the move with this place in `moves`, and returns the name of the proof's reply.
    fn play(&mut self, place: usize) -> Result<String>;
    /// Takes back a move and its reply. False if there is none.
    fn undo(&mut self) -> bool;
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
