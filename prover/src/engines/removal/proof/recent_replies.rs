//! Answers a move of a sparse game without splitting all replies to it, which is most of the cost.
//!
//! Positions that are written one after another are much alike, so a reply that has just answered
//! a move often leads into the proof again. This is the killer heuristic of game-tree search.

use super::chooser::{Chooser, Stop, is_free};
use crate::engines::removal::rules::Options;

/// How many replies are kept for each move. It was tuned on A393927.
const KEPT: usize = 24;

/// For each move of the game, the indices of the replies that answered it, the latest first.
pub struct RecentReplies(Vec<Vec<usize>>);

impl RecentReplies {
    pub fn new(moves_of_game: usize) -> Self {
        Self(vec![Vec::new(); moves_of_game])
    }

    pub fn note(&mut self, played: usize, reply: usize) {
        let replies = &mut self.0[played];
        replies.retain(|&other| other != reply);
        replies.truncate(KEPT - 1);
        replies.insert(0, reply);
    }
}

impl<const W: usize> Chooser<'_, '_, W> {
    /// Writes an answer to a move that needs no new position, if a lower value or a recent reply is
    /// one. Returns whether it has. `replies` is spare memory.
    #[inline(never)]
    pub(super) fn answer_as_before(
        &mut self,
        own: &Options<W>,
        index: usize,
        value: u32,
        replies: &mut Options<W>,
    ) -> Result<bool, Stop> {
        let (rules, played) = (self.search.game.rules, &own.moves[index]);
        replies.reset(own.position - played.removes, own.within, &own.moves);
        let count = replies.moves.len() + value as usize;
        let is_lower =
            |&lower: &u32| is_free(self.worker, self.claimed, own, &own.sums[index], lower);
        if let Some(lower) = (0..value).find(is_lower) {
            self.records.reply(replies.moves.len() + lower as usize, count);
            self.claim_components(own, index, lower)?;
            return Ok(true);
        }

        let found = self.scratch.recent.0[played.index].iter().find_map(|&reply| {
            let choice = replies.place_of(reply)?;
            let after = replies.position - replies.moves[choice].removes;
            let sum = replies.add(rules, &[after], |_| {});
            is_free(self.worker, self.claimed, replies, &replies.sums[sum], value)
                .then_some((choice, sum))
        });
        let Some((choice, sum)) = found else { return Ok(false) };
        self.records.reply(choice, count);
        self.claim_components(replies, sum, value)?;
        self.scratch.note_reply(played, &replies.moves[choice]);
        Ok(true)
    }
}
