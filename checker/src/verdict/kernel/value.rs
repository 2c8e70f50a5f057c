//! The judgement "this position has Grundy value n", for any impartial game (format §5).

use super::choices::Choices;
use super::failure::{Failure, Result, require};
use super::header::{Claim, Header};
use super::limits::{Limits, Tally};
use super::memory::Memory;
use super::rules::{Rules, line_in_words};
use std::hash::Hash;

/// An option of a position, shown to differ from the position's value.
#[derive(Clone, Copy, Debug)]
pub enum Step<M> {
    /// The move leads to this lower value.
    Lower(M, u32),
    /// After the first move, the second one restores the value.
    Reply(M, M),
    /// The move leads to value 0, as a claim of a win needs.
    Opening(M),
}

/// Checks a header's claim, given that the claims which it assumes are true. `observe` is shown
/// each step and its position, for tools that replay the strategy.
pub fn check<R: Rules>(
    rules: &R,
    start: R::Position,
    header: &Header,
    choices: Choices,
    limits: &Limits,
    observe: impl FnMut(R::Position, Step<R::Move>),
) -> Result<()> {
    let tally = Tally::new(header.positions, header.replies, limits)?;
    let mut walk = Walk::new(rules, choices, tally, header.assumed.len(), observe)?;
    for (claim, _) in &header.assumed {
        let Claim::Value { line, value } = claim else {
            return Err(Failure::rejected("only a value can be assumed"));
        };
        let position = walk.follow(start, line)?;
        walk.assume(position, *value)?;
    }
    let (line, value) = match &header.claim {
        Claim::Value { line, value } => (line, Some(*value)),
        Claim::Win { line } => (line, None),
        _ => return Err(Failure::rejected("this game has no tables")),
    };
    // A rejection's line of play begins at the start, not at the position that is claimed.
    let behind_line = |failure: Failure| match failure.is_rejection() {
        true => line_in_words(rules, start, line).into_iter().rfold(failure, Failure::after),
        false => failure,
    };
    let proved = walk.follow(start, line).and_then(|position| walk.claim(position, value));
    proved.map_err(behind_line)?;
    walk.finish()
}

/// One proof, which may serve several claims.
pub struct Walk<'a, R: Rules, O> {
    rules: &'a R,
    choices: Choices<'a>,
    memory: Memory<R::Position>,
    tally: Tally,
    /// The room for moves in the lists of all unfinished proofs.
    pending: usize,
    observe: O,
}

impl<'a, P, M, R, O> Walk<'a, R, O>
where
    P: Copy + Default + Eq + Hash,
    M: Copy + Eq,
    R: Rules<Position = P, Move = M>,
    O: FnMut(P, Step<M>),
{
    pub fn new(
        rules: &'a R,
        choices: Choices<'a>,
        tally: Tally,
        assumed: usize,
        observe: O,
    ) -> Result<Self> {
        let room = tally.positions_left().saturating_add(assumed as u64);
        let memory = Memory::new(room, &tally.limits)?;
        Ok(Self { rules, choices, memory, tally, pending: 0, observe })
    }

    /// Proves that `position` has this value, or with `None` that the player to move wins (§5.3).
    pub fn claim(&mut self, position: P, value: Option<u32>) -> Result<()> {
        if let Some(value) = value {
            return self.prove(position, value, self.rules.all_moves());
        }
        let mut moves = Vec::new();
        self.list_moves(position, self.rules.all_moves(), &mut moves)?;
        let opening = moves[self.choices.choose(moves.len())?];
        (self.observe)(position, Step::Opening(opening));
        self.prove_after(position, opening, 0, &moves)
    }

    /// Confirms that the header's counts and the body are used up.
    pub fn finish(self) -> Result<()> {
        self.tally.finish()?;
        self.choices.finish()
    }

    /// Remembers a claim that another file has proved (§5.4).
    fn assume(&mut self, position: P, value: u32) -> Result<()> {
        let (known, mut parts) = self.rules.split(position, self.rules.all_moves());
        let (Some(part), None) = (parts.next(), parts.next()) else {
            return Err(Failure::rejected("an assumed position must have exactly one part"));
        };
        require(self.memory.get(part).is_none(), "a position is assumed twice")?;
        self.memory.insert(part, value ^ known)
    }

    /// The position after a line of play.
    fn follow(&mut self, mut position: P, line: &[u32]) -> Result<P> {
        let mut moves = Vec::new();
        for &index in line {
            self.list_moves(position, self.rules.all_moves(), &mut moves)?;
            require((index as usize) < moves.len(), "a line of play has an illegal move")?;
            position = self.rules.play(position, moves[index as usize]);
        }
        Ok(position)
    }

    /// Proves that `position` has `value`: the values of its parts must XOR to it (§5.1).
    #[inline]
    fn prove(&mut self, position: P, value: u32, earlier: &[M]) -> Result<()> {
        let (known, parts) = self.rules.split(position, earlier);
        let mut missing = value ^ known;
        let mut parts = parts.peekable();
        while let Some(part) = parts.next() {
            let needed = parts.peek().is_none().then_some(missing);
            missing ^= match self.value_of(part) {
                Some(proved) => proved,
                None => self.prove_part(part, needed, earlier)?,
            };
        }
        require(missing == 0, "a position does not have the value that the proof needs")
    }

    /// Proves that the position after `played` has `value`.
    #[inline]
    fn prove_after(&mut self, position: P, played: M, value: u32, earlier: &[M]) -> Result<()> {
        let outcome = self.prove(self.rules.play(position, played), value, earlier);
        outcome.map_err(|failure| failure.after(self.rules.describe(played)))
    }

    /// Proves and returns the value of a new part: the `needed` one, or else the file's (§5.2).
    fn prove_part(&mut self, part: P, needed: Option<u32>, earlier: &[M]) -> Result<u32> {
        self.tally.enter_position()?;
        let rules = self.rules;
        let mut moves = Vec::new();
        let mut replies = Vec::new();
        let outer = self.pending;
        self.list_moves(part, earlier, &mut moves)?;
        self.hold(outer, [&moves, &replies])?;
        let value = match needed {
            Some(value) => value,
            None => self.choices.choose(moves.len() + 1)? as u32,
        };

        // Every lower value is the value of an option.
        let mut answered = vec![false; moves.len()];
        for lower in 0..value {
            let index = self.choose_reply(moves.len())?;
            (self.observe)(part, Step::Lower(moves[index], lower));
            self.prove_after(part, moves[index], lower, &moves)?;
            answered[index] = true;
        }

        // No option has the value itself: it has a lower one, or a move to this one.
        for (index, &played) in moves.iter().enumerate() {
            if answered[index] {
                continue;
            }
            let option = rules.play(part, played);
            let behind_move = |failure: Failure| failure.after(rules.describe(played));
            if R::SKIPS_PROVED_OPTIONS
                && let Some(proved) = self.remembered(option, &moves)
            {
                require(proved != value, "an option has the same value").map_err(behind_move)?;
                continue;
            }
            self.list_moves(option, &moves, &mut replies)?;
            self.hold(outer, [&moves, &replies])?;
            let choice = self.choose_reply(replies.len() + value as usize).map_err(behind_move)?;
            if let Some(&reply) = replies.get(choice) {
                (self.observe)(part, Step::Reply(played, reply));
                self.prove_after(option, reply, value, &replies).map_err(behind_move)?;
                // The pair rule: `played` answers `reply` too, if both orders end alike.
                if !R::SKIPS_PROVED_OPTIONS
                    && let Some(partner) = moves.iter().position(|&other| other == reply)
                {
                    let swapped = rules.play(part, reply);
                    answered[partner] |= rules.is_legal(swapped, played)
                        && rules.play(swapped, played) == rules.play(option, reply);
                }
            } else {
                let lower = (choice - replies.len()) as u32;
                (self.observe)(part, Step::Lower(played, lower));
                self.prove_after(part, played, lower, &replies)?;
            }
        }

        // Only now is the proof complete, so it cannot have rested on itself.
        self.tally.leave_position();
        self.pending = outer;
        self.memory.insert(part, value)?;
        Ok(value)
    }

    /// The value of a position whose parts are all proved (format-collections §3).
    fn remembered(&self, position: P, earlier: &[M]) -> Option<u32> {
        let (known, mut parts) = self.rules.split(position, earlier);
        parts.try_fold(known, |value, part| Some(value ^ self.value_of(part)?))
    }

    #[inline]
    fn value_of(&self, part: P) -> Option<u32> {
        self.memory.get(part).or_else(|| self.rules.claimed_earlier((part, false)))
    }

    /// Counts the lists of one proof against the limit, on top of those of the `outer` proofs.
    #[inline]
    fn hold(&mut self, outer: usize, lists: [&Vec<M>; 2]) -> Result<()> {
        self.pending = outer + lists[0].capacity() + lists[1].capacity();
        self.tally.limits.allow_pending::<M>(self.pending)
    }

    #[inline]
    fn choose_reply(&mut self, count: usize) -> Result<usize> {
        self.tally.count_reply()?;
        self.choices.choose(count)
    }

    #[inline]
    fn list_moves(&mut self, position: P, earlier: &[M], legal: &mut Vec<M>) -> Result<()> {
        self.rules.learn_moves(position)?;
        self.rules.moves(position, earlier, legal);
        self.tally.count_work(earlier.len().max(legal.len()))
    }
}
