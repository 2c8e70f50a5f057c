//! Walks a solved game as the checker will, and writes the choices (format §5).
//!
//! Of the replies that the search has shown to be right, it takes the one that adds least.

use super::guide::Searchable;
use super::search::Search;
use crate::engines::allowance::{Allowance, Map, Result, bytes_of};
use crate::task::{Question, Task};
use crate::writer::{Body, Claim};
use gamecert_input::wording::grouped;

pub fn write<R: Searchable>(
    task: &Task,
    rules: &R,
    start: R::Position,
    allowance: &Allowance,
) -> Result<Vec<u8>> {
    let search = Search::new(rules, allowance);
    let body = Body::default();
    let mut proof = Proof { rules, allowance, search, body, proved: Map::default(), replies: 0 };
    let mut moves = Vec::new();
    rules.moves(start, rules.all_moves(), &mut moves);
    let claim = if task.question == Question::Grundy || proof.search.has_value(start, 0, &moves)? {
        let value = proof.search.value(start, &moves)?;
        proof.position(start, value, &moves)?;
        Claim::Value { line: vec![], value }
    } else {
        let opening = proof.move_to(start, 0, &moves)?.expect("a won position has a winning move");
        proof.body.choose(opening, moves.len());
        proof.position(rules.play(start, moves[opening]), 0, &moves)?;
        Claim::Win { line: vec![] }
    };
    drop(proof.search);
    Ok(proof.body.seal(&task.header(claim, proof.proved.len() as u64, proof.replies)))
}

struct Proof<'a, R: Searchable> {
    rules: &'a R,
    allowance: &'a Allowance<'a>,
    search: Search<'a, R>,
    body: Body,
    /// What the checker will remember at this point.
    proved: Map<R::Position, u32>,
    replies: u64,
}

/// How an option is shown not to have its parent's value.
enum Answer {
    Reply(usize),
    Lower(u32),
}

impl<R: Searchable> Proof<'_, R> {
    fn position(&mut self, position: R::Position, value: u32, earlier: &[R::Move]) -> Result<()> {
        let (known, parts) = self.rules.split(position, earlier);
        let mut missing = value ^ known;
        let mut parts = parts.peekable();
        while let Some(part) = parts.next() {
            missing ^= match self.proved.get(&part) {
                Some(&value) => value,
                None => self.part(part, parts.peek().is_none().then_some(missing), earlier)?,
            };
        }
        Ok(())
    }

    fn part(&mut self, part: R::Position, needed: Option<u32>, earlier: &[R::Move]) -> Result<u32> {
        let rules = self.rules;
        let mut moves = Vec::new();
        let mut replies = Vec::new();
        rules.moves(part, earlier, &mut moves);
        let value = self.search.part_value(part, earlier)?;
        if needed.is_none() {
            self.body.choose(value as usize, moves.len() + 1);
        }

        let mut answered = vec![false; moves.len()];
        for lower in 0..value {
            let index =
                self.move_to(part, lower, &moves)?.expect("each lower value is an option's");
            self.choose_reply(index, moves.len());
            self.position(rules.play(part, moves[index]), lower, &moves)?;
            answered[index] = true;
        }

        for (index, &played) in moves.iter().enumerate() {
            if answered[index] {
                continue;
            }
            let option = rules.play(part, played);
            rules.moves(option, &moves, &mut replies);
            let choices = replies.len() + value as usize;
            match self.answer(option, value, &replies)? {
                Answer::Lower(lower) => {
                    self.choose_reply(replies.len() + lower as usize, choices);
                    self.position(option, lower, &replies)?;
                }
                Answer::Reply(choice) => {
                    self.choose_reply(choice, choices);
                    let reply = replies[choice];
                    let reached = rules.play(option, reply);
                    self.position(reached, value, &replies)?;
                    if let Some(partner) = moves.iter().position(|&other| other == reply) {
                        let swapped = rules.play(part, reply);
                        answered[partner] |= rules.is_legal(swapped, played)
                            && rules.play(swapped, played) == reached;
                    }
                }
            }
        }

        self.allowance.make_room(&mut self.proved, bytes_of(&self.search.memory))?;
        self.proved.insert(part, value);
        // A reply takes less than two bytes, and the body's vector may be half empty.
        self.search.other_bytes = bytes_of(&self.proved) + 4 * self.replies;
        if self.proved.len().is_multiple_of(1 << 12) {
            self.allowance.allow(self.search.other_bytes + bytes_of(&self.search.memory))?;
            (self.allowance.progress)(format!(
                "{} positions written",
                grouped(self.proved.len() as u64)
            ));
        }
        Ok(value)
    }

    fn choose_reply(&mut self, index: usize, count: usize) {
        self.replies += 1;
        self.body.choose(index, count);
    }

    fn answer(&mut self, option: R::Position, value: u32, replies: &[R::Move]) -> Result<Answer> {
        let lower = self.solved(option, replies).filter(|&(own, _)| own < value);
        if let Some((lower, 0)) = lower {
            return Ok(Answer::Lower(lower));
        }
        Ok(match (self.cheapest_solved(option, value, replies), lower) {
            (Some((_, cost)), Some((lower, own_cost))) if own_cost < cost => Answer::Lower(lower),
            (Some((choice, _)), _) => Answer::Reply(choice),
            (None, Some((lower, _))) => Answer::Lower(lower),
            (None, None) => match self.move_to(option, value, replies)? {
                Some(choice) => Answer::Reply(choice),
                None => Answer::Lower(self.search.value(option, replies)?),
            },
        })
    }

    /// The index of a move to `value`. It searches if none is known.
    fn move_to(
        &mut self,
        from: R::Position,
        value: u32,
        moves: &[R::Move],
    ) -> Result<Option<usize>> {
        if let Some((index, _)) = self.cheapest_solved(from, value, moves) {
            return Ok(Some(index));
        }
        for (index, &played) in moves.iter().enumerate() {
            if self.search.has_value(self.rules.play(from, played), value, moves)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// The index and cost of the cheapest move that is known to lead to `value`.
    fn cheapest_solved(
        &self,
        from: R::Position,
        value: u32,
        moves: &[R::Move],
    ) -> Option<(usize, u32)> {
        let mut best = None;
        for (index, &played) in moves.iter().enumerate() {
            match self.solved(self.rules.play(from, played), moves) {
                Some((own, 0)) if own == value => return Some((index, 0)),
                Some((own, cost)) if own == value && best.is_none_or(|(_, least)| cost < least) => {
                    best = Some((index, cost));
                }
                _ => {}
            }
        }
        best
    }

    /// The value of a position if the search has found it, and a measure of what is left to prove.
    #[inline]
    fn solved(&self, position: R::Position, earlier: &[R::Move]) -> Option<(u32, u32)> {
        let (mut value, parts) = self.rules.split(position, earlier);
        let mut cost = 0;
        for part in parts {
            if let Some(proved) = self.proved.get(&part) {
                value ^= proved;
            } else {
                value ^= self.search.knowledge(part).value()?;
                cost += self.rules.size(part, earlier).pow(2);
            }
        }
        Some((value, cost))
    }
}
