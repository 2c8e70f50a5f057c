//! The winner's moves in a whole position, from a proof that speaks of parts.
//!
//! The winner always moves to a position whose parts the proof values, with a total of 0.

use super::game::ItemGame;
use super::proved_parts::ProvedParts;
use crate::strategy::ProofFiles;
use anyhow::{Context, Result};
use gamecert_check::games::items::ItemRules;
use gamecert_check::kernel::Digest;

pub struct WinningMoves<'a, R: ItemRules> {
    proved: ProvedParts<'a, R>,
}

impl<'a, R: ItemRules> WinningMoves<'a, R> {
    pub fn new(game: ItemGame<R>, files: &'a dyn ProofFiles, root: &Digest) -> Result<Self> {
        Ok(Self { proved: ProvedParts::new(game, files, root)? })
    }

    pub fn game(&self) -> &ItemGame<R> {
        &self.proved.game
    }

    /// The first move, in the position that the first player is claimed to win.
    pub fn opening(&mut self, subject: R::Position) -> Result<R::Move> {
        self.proved.opening.map_or_else(|| self.move_to_zero(subject), Ok)
    }

    /// The answer to `played`. `before` is the first turn, or a position after an earlier answer.
    pub fn reply(&mut self, before: R::Position, played: R::Move) -> Result<R::Move> {
        let position = self.game().rules.play(before, played);
        for part in self.game().split(before).1 {
            self.proved.reach(part)?;
            if let Some(reply) = self.proved.reply(part, played).filter(|&m| self.wins(position, m))
            {
                return Ok(reply);
            }
        }
        self.move_to_zero(position)
    }

    /// For an opening from a Grundy value, and after a move that lowered a value or was lone.
    fn move_to_zero(&mut self, position: R::Position) -> Result<R::Move> {
        let parts = self.game().split(position).1;
        for &part in &parts {
            self.proved.reach(part)?;
        }
        let total = self.value(position);
        let lowering = |&part| self.proved.move_down(part, self.proved.value(part)? ^ total?);
        let legal = self.game().moves(position);
        let is_lone =
            |&m: &R::Move| self.game().split(self.game().rules.play(position, m)).1 == parts;

        // Where the rules mirror a part or cancel twins, the proof's move has another name here,
        // and is recognised by where it leads.
        (parts.iter().filter_map(lowering))
            .chain(legal.iter().copied().filter(is_lone))
            .chain(legal.iter().copied())
            .find(|&candidate| self.wins(position, candidate))
            .context("found no reply in a verified proof, which is a bug in gamecert")
    }

    fn wins(&self, position: R::Position, played: R::Move) -> bool {
        let rules = &self.game().rules;
        rules.is_legal(position, played) && self.value(rules.play(position, played)) == Some(0)
    }

    fn value(&self, position: R::Position) -> Option<u32> {
        let (known, parts) = self.game().split(position);
        parts.into_iter().try_fold(known, |total, part| Some(total ^ self.proved.value(part)?))
    }
}
