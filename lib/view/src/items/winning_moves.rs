//! The winner's moves in a whole position, from a proof that speaks of parts.
//!
//! The winner always moves to a position whose parts the proof values, with a total of 0.

use super::game::ItemGame;
use super::proved_parts::ProvedParts;
use crate::strategy::ProofFiles;
use anyhow::{Context, Result, bail};
use gamecert_check::games::items::ItemRules;
use gamecert_check::kernel::Digest;

const NO_REPLY: &str = "found no reply in a verified proof, which is a bug in gamecert";

pub struct Answer<R: ItemRules> {
    pub played: R::Move,
    /// The position after it as the proof sees it, which in Cram lacks the spare cells.
    pub leaves: R::Position,
}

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
    pub fn opening(&mut self, subject: R::Position) -> Result<Answer<R>> {
        match self.proved.opening.and_then(|opening| self.answer(subject, opening)) {
            Some(answer) => Ok(answer),
            None => self.move_to_zero(subject),
        }
    }

    /// The answer to `played`. `before` is a lost position, as the proof sees it.
    pub fn reply(&mut self, before: R::Position, played: R::Move) -> Result<Answer<R>> {
        let played = self.game().stand_in(before, played).context(NO_REPLY)?;
        let position = self.game().rules.play(before, played);
        for part in self.game().split(before).1 {
            self.proved.reach(part)?;
            let reply = self.proved.reply(part, played);
            if let Some(answer) = reply.and_then(|reply| self.answer(position, reply)) {
                return Ok(answer);
            }
        }
        self.move_to_zero(position)
    }

    /// For an opening from a Grundy value, and after a move that lowered a value or was lone.
    fn move_to_zero(&mut self, position: R::Position) -> Result<Answer<R>> {
        for reduced in self.game().reductions(position) {
            if let Some(answer) = self.move_to_zero_as_it_is(reduced)? {
                return Ok(answer);
            }
        }
        bail!(NO_REPLY)
    }

    fn move_to_zero_as_it_is(&mut self, position: R::Position) -> Result<Option<Answer<R>>> {
        let parts = self.game().split(position).1;
        for &part in &parts {
            self.proved.reach(part)?;
        }
        let game = self.game();
        let total = self.value(position);
        let lowering = |&part| self.proved.move_down(part, self.proved.value(part)? ^ total?);
        let legal = game.moves(position);
        let is_lone = |&m: &R::Move| game.split(game.rules.play(position, m)).1 == parts;

        // Where the rules mirror a part or cancel twins, the proof's move has another name here,
        // and is recognised by where it leads.
        Ok((parts.iter().filter_map(lowering))
            .chain(legal.iter().copied().filter(is_lone))
            .chain(legal.iter().copied())
            .find_map(|candidate| self.answer(position, candidate)))
    }

    /// `None` unless the proof shows that this move wins.
    fn answer(&self, position: R::Position, played: R::Move) -> Option<Answer<R>> {
        let game = self.game();
        let after =
            game.rules.is_legal(position, played).then(|| game.rules.play(position, played))?;
        Some(Answer { played, leaves: self.as_proved_lost(after)? })
    }

    /// A position of value 0 as the proof sees it. The spare cells must be gone, or a later turn
    /// could keep another leaf than the proof did.
    pub fn as_proved_lost(&self, position: R::Position) -> Option<R::Position> {
        self.game().reductions(position).into_iter().rfind(|&it| self.value(it) == Some(0))
    }

    fn value(&self, position: R::Position) -> Option<u32> {
        let (known, parts) = self.game().split(position);
        parts.into_iter().try_fold(known, |total, part| Some(total ^ self.proved.value(part)?))
    }
}
