//! What the kernel asks of a game.

use super::failure::Result;
use std::hash::Hash;

/// `earlier` holds the moves of a position that led to `position`, for games whose moves only ever
/// disappear and so can be filtered from it.
pub trait Rules {
    type Position: Copy + Default + Eq + Hash;
    type Move: Copy + Eq;

    /// Whether a proof gives no reply to an option whose parts are all proved. Such a game has no
    /// pair rule.
    const SKIPS_PROVED_OPTIONS: bool = false;

    /// What stands for `earlier` at the start.
    fn all_moves(&self) -> &[Self::Move] {
        &[]
    }
    /// Must succeed before `moves` is called. It can fail where the moves come from outside.
    #[inline]
    fn learn_moves(&self, _: Self::Position) -> Result<()> {
        Ok(())
    }
    /// Replaces `legal` by every legal move, in the order that the format fixes.
    fn moves(&self, position: Self::Position, earlier: &[Self::Move], legal: &mut Vec<Self::Move>);
    /// The kernel asks this for the pair rule alone, so `false` is always safe.
    fn is_legal(&self, position: Self::Position, played: Self::Move) -> bool;
    fn play(&self, position: Self::Position, played: Self::Move) -> Self::Position;
    /// A number and independent parts: the position's value is the XOR of it and their values.
    fn split(
        &self,
        position: Self::Position,
        earlier: &[Self::Move],
    ) -> (u32, impl Iterator<Item = Self::Position>);
    /// The position without what no move can touch, so that all its lines of play are the same.
    fn trimmed(&self, position: Self::Position) -> Self::Position {
        position
    }
    /// What an earlier section with the same judgement claims (format-boards §4): the value of a
    /// part, whose flag is not set, or else any number for a state from which the goal is forced.
    #[inline]
    fn claimed_earlier(&self, _: (Self::Position, bool)) -> Option<u32> {
        None
    }
    fn describe(&self, played: Self::Move) -> String;
}

/// The moves of a line in words, as far as they are legal.
pub fn line_in_words<R: Rules>(rules: &R, mut position: R::Position, line: &[u32]) -> Vec<String> {
    let mut moves = Vec::new();
    let play = |&index: &u32| {
        rules.moves(position, rules.all_moves(), &mut moves);
        let played = *moves.get(index as usize)?;
        position = rules.play(position, played);
        Some(rules.describe(played))
    };
    line.iter().map_while(play).collect()
}
