//! The winner's moves in a whole position, from a proof that speaks of parts.
//!
//! The winner always moves to a position whose parts the proof values, with a total of 0.

use super::book::Book;
use super::game::{Game, SharedRules};
use super::library::{Certificate, Library};
use anyhow::{Context, Result};
use gamecert_check::Winner;

pub struct Strategy<'a, R: SharedRules> {
    game: &'a Game<R>,
    book: Book<'a, R>,
    /// The first move, if the certificate is the first player.
    pub opening: Option<R::Move>,
    /// The position in which the opponent first moves.
    pub first_turn: R::Position,
}

impl<'a, R: SharedRules> Strategy<'a, R> {
    pub fn new(game: &'a Game<R>, library: &'a Library, root: &Certificate) -> Result<Self> {
        let start = game.subject_of(&root.claim.header().claim);
        let book = Book::new(game, library, root)?;
        let mut strategy = Self { game, opening: book.opening, book, first_turn: start };
        if root.claim.winner() == Some(Winner::First) {
            let opening = strategy.opening.map_or_else(|| strategy.move_to_zero(start), Ok)?;
            strategy.opening = Some(opening);
            strategy.first_turn = game.rules.play(start, opening);
        }
        Ok(strategy)
    }

    /// The answer to `played`. `before` is the first turn, or a position after an earlier answer.
    pub fn reply(&mut self, before: R::Position, played: R::Move) -> Result<R::Move> {
        let position = self.game.rules.play(before, played);
        for part in self.game.split(before).1 {
            self.book.reach(part)?;
            if let Some(reply) = self.book.reply(part, played).filter(|&m| self.wins(position, m)) {
                return Ok(reply);
            }
        }
        self.move_to_zero(position)
    }

    /// For an opening from a Grundy value, and after a move that lowered a value or was lone.
    fn move_to_zero(&mut self, position: R::Position) -> Result<R::Move> {
        let parts = self.game.split(position).1;
        for &part in &parts {
            self.book.reach(part)?;
        }
        let total = self.value(position);
        let lowering = |&part| self.book.move_down(part, self.book.value(part)? ^ total?);
        let legal = self.game.moves(position);
        let is_lone = |&m: &R::Move| self.game.split(self.game.rules.play(position, m)).1 == parts;

        // Where the rules mirror a part or cancel twins, the proof's move has another name here,
        // and is recognised by where it leads.
        (parts.iter().filter_map(lowering))
            .chain(legal.iter().copied().filter(is_lone))
            .chain(legal.iter().copied())
            .find(|&candidate| self.wins(position, candidate))
            .context("found no reply in a verified proof, which is a bug in gamecert")
    }

    fn wins(&self, position: R::Position, played: R::Move) -> bool {
        let rules = &self.game.rules;
        rules.is_legal(position, played) && self.value(rules.play(position, played)) == Some(0)
    }

    fn value(&self, position: R::Position) -> Option<u32> {
        let (known, parts) = self.game.split(position);
        parts.into_iter().try_fold(known, |total, part| Some(total ^ self.book.value(part)?))
    }
}
