//! The moves that the kernel sees on its walk through a section.

use super::boards::{Board, Move, Position};
use super::duel::NO_REPLY;
use anyhow::{Context, Result};
use gamecert_check::Limits;
use gamecert_check::kernel::force::{Goal, State, force};
use gamecert_check::kernel::value::{Step, Walk};
use gamecert_check::kernel::{self, Choices, Rules, Section, Start, Tally};
use std::collections::HashMap;
use std::hash::Hash;

pub enum Plan<P, M> {
    /// The move in each state where the proof's side chooses.
    Forcing(HashMap<State<P>, M>),
    Values(Values<P, M>),
}

pub struct Values<P, M> {
    /// For each part a move to each lower value, so that their count is its value.
    lower: HashMap<P, Vec<M>>,
    /// In a game of parts, for each part the moves that have a reply, with that reply.
    replies: HashMap<P, Vec<(M, M)>>,
    /// For each start that is claimed to be won, with no value.
    openings: HashMap<P, M>,
}

pub type PlanOf<B> = Plan<Position<B>, Move<B>>;

fn tally(section: &Section) -> kernel::Result<Tally> {
    Tally::new(section.positions, section.replies, &Limits::default())
}

pub fn forcing<'a, B: Board>(
    board: &B,
    goal: &impl Goal<Position<B>>,
    starts: impl Iterator<Item = (&'a Start, bool)>,
    (section, body): (&Section, &[u8]),
) -> kernel::Result<PlanOf<B>> {
    let starts = starts.map(|(start, flag)| Ok((board.start(start)?, flag)));
    let starts = starts.collect::<kernel::Result<Vec<_>>>()?;
    let mut chosen = HashMap::new();
    force(board.rules(), goal, &starts, Choices::new(body), tally(section)?, |state, played| {
        chosen.insert(state, played);
    })?;
    Ok(Plan::Forcing(chosen))
}

/// It recurses, and so needs the kernel's deep stack.
pub fn values<B: Board>(
    board: &B,
    claims: &[(Start, Option<u32>)],
    (section, body): (&Section, &[u8]),
) -> kernel::Result<PlanOf<B>> {
    let mut values =
        Values { lower: HashMap::new(), replies: HashMap::new(), openings: HashMap::new() };
    let observe = |part, step| values.note::<B::Rules>(part, step);
    let mut walk = Walk::new(board.rules(), Choices::new(body), tally(section)?, 0, observe)?;
    claims.iter().try_for_each(|(start, value)| walk.claim(board.start(start)?, *value))?;
    walk.finish()?;
    Ok(Plan::Values(values))
}

impl<P: Copy + Eq + Hash, M: Copy + Eq> Values<P, M> {
    fn note<R: Rules>(&mut self, part: P, step: Step<M>) {
        if let Step::Opening(played) = step {
            self.openings.insert(part, played);
            return;
        }
        let lower = self.lower.entry(part).or_default();
        match step {
            // A proof of value n opens with moves to 0, 1, ..., n-1, and has no other step to n.
            Step::Lower(played, value) if value as usize == lower.len() => lower.push(played),
            Step::Reply(played, reply) if R::SKIPS_PROVED_OPTIONS => {
                self.replies.entry(part).or_default().push((played, reply));
            }
            _ => {}
        }
    }

    /// The move to value 0 from `at`, which is a start or follows the opponent's `last` move.
    pub fn choice<B>(&self, board: &B, at: P, last: Option<(P, M)>) -> Result<M>
    where
        B: Board<Rules: Rules<Position = P, Move = M>>,
    {
        let found = match self.openings.get(&at).filter(|_| last.is_none()) {
            Some(&opening) => Some(opening),
            None if B::Rules::SKIPS_PROVED_OPTIONS => self.as_given(board.rules(), at, last),
            None => self.by_where_it_leads(board, at)?,
        };
        found.context(NO_REPLY)
    }

    /// In a game of parts, where another move to value 0 might go round a cycle. A move has a reply,
    /// or else leaves proved parts. One of those that has no step has the value 0.
    fn as_given<R>(&self, rules: &R, at: P, last: Option<(P, M)>) -> Option<M>
    where
        R: Rules<Position = P, Move = M>,
    {
        let reply = last.and_then(|(before, played)| {
            let parts = rules.split(before, &[]).1;
            let mut replies = parts.filter_map(|part| self.replies.get(&part)).flatten();
            replies.find(|(other, _)| *other == played).map(|&(_, reply)| reply)
        });
        let parts = || rules.split(at, &[]).1.filter_map(|part| self.lower.get(&part));
        let total = parts().fold(0, |total, lower| total ^ lower.len());
        reply.or_else(|| parts().find_map(|lower| lower.get(lower.len() ^ total).copied()))
    }

    /// In a game on items, whose rules may mirror a part and so rename the proof's move.
    fn by_where_it_leads<B>(&self, board: &B, at: P) -> Result<Option<M>>
    where
        B: Board<Rules: Rules<Position = P, Move = M>>,
    {
        let rules = board.rules();
        let value = |part| match self.lower.get(&part) {
            Some(lower) => Some(lower.len() as u32),
            None => board.legal_moves(part).ok()?.is_empty().then_some(0),
        };
        let wins = |&played: &M| {
            let (known, mut parts) = rules.split(rules.play(at, played), rules.all_moves());
            parts.try_fold(known, |total, part| Some(total ^ value(part)?)) == Some(0)
        };
        Ok(board.legal_moves(at)?.into_iter().find(wins))
    }
}
