//! A game on items under way.

use super::game::{ItemGame, WithGame, with_game};
use super::winning_moves::{Answer, WinningMoves};
use crate::strategy::{ProofFiles, Strategy};
use crate::words::LAST_MOVE_WINS;
use anyhow::Result;
use gamecert_check::Winner;
use gamecert_check::games::items::ItemRules;
use gamecert_check::kernel::{Digest, Header};

/// The strategy of the verified file with this header and digest, which claims who wins one
/// position. `None` if that is of no game on items.
pub fn strategy<'a>(
    header: &Header,
    digest: &Digest,
    files: &'a dyn ProofFiles,
) -> Result<Option<Box<dyn Strategy + 'a>>> {
    with_game(&header.setup, Root { header, digest, files })
}

struct Root<'a, 'b> {
    header: &'b Header,
    digest: &'b Digest,
    files: &'a dyn ProofFiles,
}

impl<'a> WithGame for Root<'a, '_> {
    type Output = Box<dyn Strategy + 'a>;

    fn run<R: ItemRules>(self, game: ItemGame<R>) -> Result<Self::Output> {
        let subject = game.subject_of(&self.header.claim);
        let mut winner = WinningMoves::new(game, self.files, self.digest)?;
        let opens = self.header.claim.winner() == Some(Winner::First);
        let opening = opens.then(|| winner.opening(subject)).transpose()?;
        let mut first = Turn::after(winner.game(), subject, opening);
        if !opens {
            first.reduced = winner.as_proved_lost(subject).unwrap_or(subject);
        }
        Ok(Box::new(Contest { winner, turns: vec![first] }))
    }
}

/// A position in which the opponent is to move.
struct Turn<R: ItemRules> {
    position: R::Position,
    /// The same as the proof sees it.
    reduced: R::Position,
    moves: Vec<R::Move>,
    /// The proof's move that led here, and the position in which it was made.
    reached_by: Option<(R::Position, R::Move)>,
}

impl<R: ItemRules> Turn<R> {
    fn after(game: &ItemGame<R>, before: R::Position, answer: Option<Answer<R>>) -> Self {
        let reached_by = answer.as_ref().map(|answer| (before, answer.played));
        let position = reached_by.map_or(before, |(_, played)| game.rules.play(before, played));
        let reduced = answer.map_or(before, |answer| answer.leaves);
        Self { position, reduced, moves: game.moves(position), reached_by }
    }
}

struct Contest<'a, R: ItemRules> {
    winner: WinningMoves<'a, R>,
    /// Never empty.
    turns: Vec<Turn<R>>,
}

impl<R: ItemRules> Contest<'_, R> {
    fn now(&self) -> &Turn<R> {
        &self.turns[self.turns.len() - 1]
    }
}

impl<R: ItemRules> Strategy for Contest<'_, R> {
    fn rules(&self) -> String {
        format!("{} {LAST_MOVE_WINS}", self.winner.game().in_words())
    }

    fn opening(&self) -> Option<String> {
        self.turns[0].reached_by.map(|(_, played)| self.winner.game().name(played))
    }

    fn position(&self) -> String {
        self.winner.game().show_position(self.now().position)
    }

    fn position_as_json(&self) -> serde_json::Value {
        self.winner.game().items_of(self.now().position).into()
    }

    fn moves(&self) -> Vec<String> {
        self.now().moves.iter().map(|&played| self.winner.game().name(played)).collect()
    }

    fn read_move(&self, text: &str) -> Result<usize> {
        self.winner.game().read_move(self.now().position, text)
    }

    /// No move is legal twice in a row, so the proof's own cannot be meant for the opponent.
    fn is_own_move(&self, text: &str) -> bool {
        let game = self.winner.game();
        self.now().reached_by.is_some_and(|(before, own)| {
            game.read_move(before, text).is_ok_and(|place| game.moves(before)[place] == own)
        })
    }

    fn play(&mut self, place: usize) -> Result<String> {
        let before = self.now().position;
        let played = self.now().moves[place];
        let reply = self.winner.reply(self.now().reduced, played)?;
        let game = self.winner.game();
        let name = game.name(reply.played);
        self.turns.push(Turn::after(game, game.rules.play(before, played), Some(reply)));
        Ok(name)
    }

    fn undo(&mut self) -> bool {
        self.turns.len() > 1 && self.turns.pop().is_some()
    }
}
