//! The moves that the kernel sees on its walk through a section.

use super::duel::NO_REPLY;
use super::named_rules::{Move, NamedRules, Position};
use anyhow::{Context, Result};
use gamecert_check::Limits;
use gamecert_check::kernel::force::{Goal, State, Win, force};
use gamecert_check::kernel::graph::{Bound, Scored};
use gamecert_check::kernel::value::{Step, Walk};
use gamecert_check::kernel::{self, Choices, Claims, Failure, Rules, Section, Start, Tally};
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

/// The position that a claim's start spells.
type Find<'a, P> = &'a dyn Fn(&Start) -> kernel::Result<P>;
/// A section and its body.
type Proof<'a> = (&'a Section, &'a [u8]);
type Walked<R> = kernel::Result<Plan<<R as Rules>::Position, <R as Rules>::Move>>;

/// For any claims about starts. It recurses, and so needs the kernel's deep stack.
pub fn scored<R: Scored>(rules: &R, find: Find<R::Position>, proof: Proof) -> Walked<R> {
    let Claims::Bound { at_least, score, starts } = &proof.0.claims else {
        return alternating(rules, find, proof);
    };
    let goal = Bound { graph: rules, at_least: *at_least, score: *score };
    forcing(rules, &goal, starts.iter().map(|start| Ok((find(start)?, false))).collect(), proof)
}

/// As `scored`, for a game whose players take turns.
pub fn alternating<R: Rules>(rules: &R, find: Find<R::Position>, proof: Proof) -> Walked<R> {
    match &proof.0.claims {
        Claims::Values(claims) => {
            let mut values =
                Values { lower: HashMap::new(), replies: HashMap::new(), openings: HashMap::new() };
            let observe = |part, step| values.note::<R>(part, step);
            let mut walk = Walk::new(rules, Choices::new(proof.1), tally(proof.0)?, 0, observe)?;
            claims.iter().try_for_each(|(start, value)| walk.claim(find(start)?, *value))?;
            walk.finish()?;
            Ok(Plan::Values(values))
        }
        &Claims::Wins { misere, endless, ref starts } => {
            let starts = starts.iter().map(|(start, first)| Ok((find(start)?, *first)));
            forcing(rules, &Win { misere, endless }, starts.collect(), proof)
        }
        _ => Err(Failure::rejected("this game has no claims of this kind")),
    }
}

fn forcing<R: Rules>(
    rules: &R,
    goal: &impl Goal<R::Position>,
    starts: kernel::Result<Vec<State<R::Position>>>,
    (section, body): Proof,
) -> Walked<R> {
    let mut chosen = HashMap::new();
    force(rules, goal, &starts?, Choices::new(body), tally(section)?, |state, played| {
        chosen.insert(state, played);
    })?;
    Ok(Plan::Forcing(chosen))
}

fn tally(section: &Section) -> kernel::Result<Tally> {
    Tally::new(section.positions, section.replies, &Limits::default())
}

impl<P: Eq + Hash, M: Copy> Plan<P, M> {
    /// The move of a forcing proof, where its side chooses.
    pub fn forced(&self, state: State<P>) -> Option<M> {
        let Self::Forcing(chosen) = self else { return None };
        chosen.get(&state).copied()
    }

    pub fn values(&self) -> Option<&Values<P, M>> {
        if let Self::Values(values) = self { Some(values) } else { None }
    }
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

    pub fn opening(&self, start: P) -> Option<M> {
        self.openings.get(&start).copied()
    }

    pub fn reply(&self, part: P, played: M) -> Option<M> {
        self.replies.get(&part)?.iter().find(|(other, _)| *other == played).map(|&(_, reply)| reply)
    }

    /// A move to each value below that of a proved part. One that has no step has the value 0.
    pub fn moves_down(&self, part: P) -> &[M] {
        self.lower.get(&part).map_or(&[], Vec::as_slice)
    }

    /// The move to value 0 from `at`, which is a start or follows the opponent's `last` move.
    pub fn choice<B>(&self, board: &B, at: P, last: Option<(P, M)>) -> Result<M>
    where
        B: NamedRules<Rules: Rules<Position = P, Move = M>>,
    {
        let found = match self.opening(at).filter(|_| last.is_none()) {
            Some(opening) => Some(opening),
            None if B::Rules::SKIPS_PROVED_OPTIONS => self.as_given(board.rules(), at, last),
            None => self.by_where_it_leads(board, at)?,
        };
        found.context(NO_REPLY)
    }

    /// In a game of parts, where another move to value 0 might go round a cycle. A move has a reply,
    /// or else leaves proved parts.
    fn as_given<R>(&self, rules: &R, at: P, last: Option<(P, M)>) -> Option<M>
    where
        R: Rules<Position = P, Move = M>,
    {
        let reply = last.and_then(|(before, played)| {
            rules.split(before, &[]).1.find_map(|part| self.reply(part, played))
        });
        let parts = || rules.split(at, &[]).1.map(|part| self.moves_down(part));
        let total = parts().fold(0, |total, lower| total ^ lower.len());
        reply.or_else(|| parts().find_map(|lower| lower.get(lower.len() ^ total).copied()))
    }

    /// In a game on items, whose rules may mirror a part and so rename the proof's move.
    fn by_where_it_leads<B>(&self, board: &B, at: P) -> Result<Option<M>>
    where
        B: NamedRules<Rules: Rules<Position = P, Move = M>>,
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
