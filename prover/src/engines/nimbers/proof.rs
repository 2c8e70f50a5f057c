//! Walks a solved game as the checker will, and writes the choices (format §5).
//!
//! Of the replies that the search has shown to be right, it takes the one that adds least.

use super::knowledge::Findings;
use super::search::{Search, deeper};
use crate::engines::allowance::{Allowance, Map, Result, bytes_of};
use crate::engines::guide::Searchable;
use crate::writer::Body;
use crate::writer::collection::Steps;
use gamecert_input::wording::grouped;

pub struct Proof<'a, R: Searchable> {
    rules: &'a R,
    allowance: &'a Allowance<'a>,
    search: Search<'a, R>,
    body: Body,
    /// What the checker will remember at this point.
    proved: Map<R::Position, u32>,
    replies: u64,
    /// The rank of the part being proved. With cycles, one of a higher rank may rest on it.
    ceiling: u32,
}

/// How an option is shown not to have its parent's value.
enum Answer {
    Reply(usize),
    Lower(u32),
}

impl<'a, R: Searchable> Proof<'a, R> {
    pub fn new(
        rules: &'a R,
        findings: &'a mut Findings<R::Position>,
        allowance: &'a Allowance,
    ) -> Self {
        Self {
            rules,
            allowance,
            search: Search::new(rules, findings, allowance),
            body: Body::default(),
            proved: Map::default(),
            replies: 0,
            ceiling: u32::MAX,
        }
    }

    /// Proves that the start has this value, or with `None` that the player to move wins.
    pub fn claim(&mut self, start: R::Position, value: Option<u32>) -> Result<()> {
        let rules = self.rules;
        if let Some(value) = value {
            return self.position(start, value, rules.all_moves());
        }
        let mut moves = Vec::new();
        rules.list_moves(start, rules.all_moves(), &mut moves)?;
        let opening = self.move_to(start, 0, &moves)?.expect("a won position has a winning move");
        self.body.choose(opening, moves.len());
        self.position(rules.play(start, moves[opening]), 0, &moves)
    }

    pub fn finish(self) -> Steps {
        Steps { body: self.body, positions: self.proved.len() as u64, replies: self.replies }
    }

    fn position(&mut self, position: R::Position, value: u32, earlier: &[R::Move]) -> Result<()> {
        let (known, parts) = self.rules.split(position, earlier);
        let mut missing = value ^ known;
        let mut parts = parts.peekable();
        while let Some(part) = parts.next() {
            missing ^= match self.proved.get(&part) {
                Some(&value) => value,
                None => {
                    deeper(|| self.part(part, parts.peek().is_none().then_some(missing), earlier))?
                }
            };
        }
        Ok(())
    }

    fn part(&mut self, part: R::Position, needed: Option<u32>, earlier: &[R::Move]) -> Result<u32> {
        let rules = self.rules;
        let mut moves = Vec::new();
        let mut replies = Vec::new();
        rules.list_moves(part, earlier, &mut moves)?;
        let value = self.search.part_value(part, earlier)?;
        let outer_ceiling =
            std::mem::replace(&mut self.ceiling, self.search.findings.of(part).rank());
        if needed.is_none() {
            self.body.choose(value as usize, moves.len() + 1);
        }

        let mut answered = vec![false; moves.len()];
        let mut move_to_value = vec![None; if R::OF_PARTS { value as usize } else { 0 }];
        for (index, &played) in moves.iter().enumerate() {
            if let Some(lower) = self.proved_value(part, played, &moves).filter(|&own| own < value)
            {
                move_to_value[lower as usize] = Some(index);
            }
        }
        for lower in 0..value {
            let index = match move_to_value.get(lower as usize) {
                Some(&Some(index)) => index,
                _ => self.move_to(part, lower, &moves)?.expect("each lower value is an option's"),
            };
            self.choose_reply(index, moves.len());
            self.position(rules.play(part, moves[index]), lower, &moves)?;
            answered[index] = true;
        }

        for (index, &played) in moves.iter().enumerate() {
            if answered[index] || self.proved_value(part, played, &moves).is_some() {
                continue;
            }
            let option = rules.play(part, played);
            rules.list_moves(option, &moves, &mut replies)?;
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

        self.ceiling = outer_ceiling;
        let search_bytes = bytes_of(&self.search.findings.parts) + rules.bytes();
        self.allowance.make_room(&mut self.proved, search_bytes)?;
        self.proved.insert(part, value);
        // A reply takes less than two bytes, and the body's vector may be half empty.
        self.search.other_bytes = bytes_of(&self.proved) + 4 * self.replies;
        if self.proved.len().is_multiple_of(1 << 12) {
            self.allowance.allow(self.search.other_bytes + search_bytes)?;
            (self.allowance.progress)(format!(
                "{} positions written",
                grouped(self.proved.len() as u64)
            ));
        }
        Ok(value)
    }

    /// The value after a move, if the checker will know it and so read no reply.
    #[inline]
    fn proved_value(&self, from: R::Position, played: R::Move, moves: &[R::Move]) -> Option<u32> {
        if !R::SKIPS_PROVED_OPTIONS {
            return None;
        }
        let (known, mut parts) = self.rules.split_after(from, played, moves);
        parts.try_fold(known, |value, part| Some(value ^ self.proved.get(&part)?))
    }

    fn choose_reply(&mut self, index: usize, count: usize) {
        self.replies += 1;
        self.body.choose(index, count);
    }

    fn answer(&mut self, option: R::Position, value: u32, replies: &[R::Move]) -> Result<Answer> {
        let lower = self.solved(self.rules.split(option, replies), replies);
        let lower = lower.filter(|&(own, _)| own < value);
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
            match self.solved(self.rules.split_after(from, played, moves), moves) {
                Some((own, 0)) if own == value => return Some((index, 0)),
                Some((own, cost)) if own == value && best.is_none_or(|(_, least)| cost < least) => {
                    best = Some((index, cost));
                }
                _ => {}
            }
        }
        best
    }

    /// The value of a split position if the search has found it, and a measure of what is left to
    /// prove.
    #[inline]
    fn solved(
        &self,
        (mut value, parts): (u32, impl Iterator<Item = R::Position>),
        earlier: &[R::Move],
    ) -> Option<(u32, u32)> {
        let mut cost = 0u32;
        for part in parts {
            if let Some(proved) = self.proved.get(&part) {
                value ^= proved;
                continue;
            }
            let knowledge = self.search.findings.of(part);
            value ^= knowledge.value()?;
            cost = cost.saturating_add(match R::OF_PARTS {
                true => (knowledge.rank() < self.ceiling).then(|| knowledge.rank() + 1)?,
                false => self.rules.size(part, earlier).pow(2),
            });
        }
        Some((value, cost))
    }
}
