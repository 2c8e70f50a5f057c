//! The one judgement, "this position has Grundy value n", for any impartial game (format §5).
//!
//! The kernel takes positions and moves from the rules and only choices from the file. It follows
//! each choice once and never tries another.

use crate::failure::{Failure, Result, require};
use crate::limits::{Budget, Limits};
use crate::memory::Memory;
use crate::reader::{Choices, Claim, Header};
use crate::{verify::Verified, words};
use std::hash::Hash;

/// A game in which all play ends. `earlier` holds the moves of a position that led to `position`,
/// for games whose moves only ever disappear and so can be filtered from it.
pub trait Rules {
    type Position: Copy + Default + Eq + Hash;
    type Move: Copy + Eq;

    /// What stands for `earlier` at the start.
    fn all_moves(&self) -> &[Self::Move];
    /// Replaces `legal` by every legal move, in the order that the format fixes.
    fn moves(&self, position: Self::Position, earlier: &[Self::Move], legal: &mut Vec<Self::Move>);
    fn is_legal(&self, position: Self::Position, played: Self::Move) -> bool;
    fn play(&self, position: Self::Position, played: Self::Move) -> Self::Position;
    /// A number and independent parts: the position's value is the XOR of it and their values.
    fn split(
        &self,
        position: Self::Position,
        earlier: &[Self::Move],
    ) -> (u32, impl Iterator<Item = Self::Position>);
    fn describe(&self, played: Self::Move) -> String;
}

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

/// Checks a claim about one position. `cited` holds the verified claims that the header assumes.
/// `observe` is shown each step and its position, for tools that replay the strategy.
pub fn check<R: Rules>(
    rules: &R,
    start: R::Position,
    (header, choices, cited): (&Header, Choices, &[&Verified]),
    limits: &Limits,
    observe: impl FnMut(R::Position, Step<R::Move>),
) -> Result<()> {
    let budget = Budget::new(header, limits)?;
    let memory = Memory::new(header.positions.saturating_add(cited.len() as u64), limits)?;
    let mut walk = Walk { rules, start, choices, memory, budget, observe };
    for part in cited {
        require(part.header.setup == header.setup, "a cited part has other rules or parameters")?;
        walk.assume(&part.header.claim)?;
    }
    let behind_line = |failure| words::behind_line(failure, rules, start, &header.claim);
    walk.prove_claim(&header.claim).map_err(behind_line)?;
    walk.budget.finish()?;
    walk.choices.finish()
}

struct Walk<'a, R: Rules, O> {
    rules: &'a R,
    start: R::Position,
    choices: Choices<'a>,
    memory: Memory<R::Position>,
    budget: Budget,
    observe: O,
}

impl<P, M, R, O> Walk<'_, R, O>
where
    P: Copy + Default + Eq + Hash,
    M: Copy + Eq,
    R: Rules<Position = P, Move = M>,
    O: FnMut(P, Step<M>),
{
    /// Remembers a claim that another file has proved (§5.4).
    fn assume(&mut self, claim: &Claim) -> Result<()> {
        let Claim::Value { line, value } = claim else {
            return Err(Failure::rejected("only a value can be assumed"));
        };
        let (position, moves) = self.follow(line)?;
        let (known, mut parts) = self.rules.split(position, &moves);
        let (Some(part), None) = (parts.next(), parts.next()) else {
            return Err(Failure::rejected("an assumed position must have exactly one part"));
        };
        require(self.memory.get(part).is_none(), "a position is assumed twice")?;
        self.memory.insert(part, value ^ known)
    }

    /// §5.3.
    fn prove_claim(&mut self, claim: &Claim) -> Result<()> {
        match claim {
            Claim::Value { line, value } => {
                let (position, moves) = self.follow(line)?;
                self.prove(position, *value, &moves)
            }
            Claim::Win { line } => {
                let (position, moves) = self.follow(line)?;
                let opening = moves[self.choices.choose(moves.len())?];
                (self.observe)(position, Step::Opening(opening));
                self.prove_after(position, opening, 0, &moves)
            }
            Claim::Table { .. } => Err(Failure::rejected("this game has no tables")),
        }
    }

    /// The position after a line of play, and its moves.
    fn follow(&mut self, line: &[u32]) -> Result<(P, Vec<M>)> {
        let (mut position, mut moves) = (self.start, Vec::new());
        self.list_moves(position, self.rules.all_moves(), &mut moves)?;
        for &index in line {
            require((index as usize) < moves.len(), "a line of play has an illegal move")?;
            position = self.rules.play(position, moves[index as usize]);
            self.list_moves(position, self.rules.all_moves(), &mut moves)?;
        }
        Ok((position, moves))
    }

    /// Proves that `position` has `value`: the values of its parts must XOR to it (§5.1).
    #[inline]
    fn prove(&mut self, position: P, value: u32, earlier: &[M]) -> Result<()> {
        let (known, parts) = self.rules.split(position, earlier);
        let mut missing = value ^ known;
        let mut parts = parts.peekable();
        while let Some(part) = parts.next() {
            let needed = parts.peek().is_none().then_some(missing);
            missing ^= match self.memory.get(part) {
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
        self.budget.enter_position()?;
        let (rules, mut moves, mut replies) = (self.rules, Vec::new(), Vec::new());
        self.list_moves(part, earlier, &mut moves)?;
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
            self.list_moves(option, &moves, &mut replies)?;
            let behind_move = |failure: Failure| failure.after(rules.describe(played));
            let choice = self.choose_reply(replies.len() + value as usize).map_err(behind_move)?;
            if let Some(&reply) = replies.get(choice) {
                (self.observe)(part, Step::Reply(played, reply));
                self.prove_after(option, reply, value, &replies).map_err(behind_move)?;
                // The pair rule: `played` answers `reply` too, if both orders end alike.
                if let Some(partner) = moves.iter().position(|&other| other == reply) {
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
        self.budget.leave_position();
        self.memory.insert(part, value)?;
        Ok(value)
    }

    #[inline]
    fn choose_reply(&mut self, count: usize) -> Result<usize> {
        self.budget.count_reply()?;
        self.choices.choose(count)
    }

    #[inline]
    fn list_moves(&mut self, position: P, earlier: &[M], legal: &mut Vec<M>) -> Result<()> {
        self.rules.moves(position, earlier, legal);
        self.budget.count_work(earlier.len().max(legal.len()))
    }
}
