//! The solver for any rules. It passes each question to its search, and notes the claims to prove.

use super::interface::{Solver, finite_outcome, no_scores};
use super::playable::Playable;
use crate::engines::allowance::{Allowance, Error, Result};
use crate::engines::forcing::misere::Misere;
use crate::engines::forcing::scores::Scores;
use crate::engines::forcing::widening::{Outcome, Widening};
use crate::engines::guide::Searchable;
use crate::engines::nimbers::Values;
use crate::writer::collection::{Claims, Section, Start, Subject};
use gamecert_check::kernel::Setup;
use gamecert_check::kernel::graph::{Bound, Graph};
use std::collections::{BTreeMap, BTreeSet};

/// The checker's `digraph` has no larger one.
const LARGEST_NIM_HEAP: u32 = 256;

pub struct Searches<R: Playable> {
    pub rules: R,
    subject: Subject,
    values: Values<R::Position>,
    misere: Misere<R::Position>,
    widening: Widening<R::Position>,
    scores: Scores,
    unproved: Unproved,
}

#[derive(Default)]
struct Unproved {
    values: BTreeSet<(Start, Option<u32>)>,
    wins: BTreeMap<Aim, BTreeSet<(Start, bool)>>,
    /// By whether the bound is a lower one, and its score.
    bounds: BTreeMap<(bool, i64), BTreeSet<Start>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Aim {
    Win,
    NotLose,
    MisereWin,
}

impl<R: Playable> Searches<R> {
    /// The setup only labels the sections.
    pub fn new(setup: &Setup, rules: R) -> Self {
        Self {
            rules,
            subject: setup.into(),
            values: Values::default(),
            misere: Misere::default(),
            widening: Widening::default(),
            scores: Scores::default(),
            unproved: Unproved::default(),
        }
    }

    /// The allowance for a search that holds `own` bytes, beside the others. It counts the rules.
    fn share<'a>(&self, own: u64, allowance: &Allowance<'a>) -> Allowance<'a> {
        allowance.without(self.bytes() - own - self.rules.bytes())
    }

    fn claim_win(&mut self, aim: Aim, start: &[String], first: bool) {
        self.unproved.wins.entry(aim).or_default().insert((start.to_vec(), first));
    }

    fn claim_bound(&mut self, start: &[String], at_least: bool, score: i64) {
        self.unproved.bounds.entry((at_least, score)).or_default().insert(start.to_vec());
    }

    fn unclaimed_outcome(&mut self, start: &[String], allowance: &Allowance) -> Result<Outcome> {
        let allowance = &self.share(self.widening.bytes(), allowance);
        self.widening.outcome(&self.rules, self.rules.read(start)?, allowance)
    }

    fn values_section(&mut self, allowance: &Allowance) -> Result<Section> {
        let read =
            |(start, value): &(Start, _)| Ok((start.clone(), self.rules.read(start)?, *value));
        let claims = self.unproved.values.iter().map(read).collect::<Result<_>>()?;
        let allowance = &self.share(self.values.bytes(), allowance);
        let (claims, steps) = self.values.prove(&self.rules, claims, allowance)?;
        Ok(Section::new(&self.subject, claims, steps))
    }

    fn wins_section(&self, aim: Aim, allowance: &Allowance) -> Result<Section> {
        let starts = Vec::from_iter(self.unproved.wins[&aim].iter().cloned());
        let read = |(start, first): &(Start, bool)| Ok((self.rules.read(start)?, *first));
        let states = starts.iter().map(read).collect::<Result<Vec<_>>>()?.into_iter();
        let misere = aim == Aim::MisereWin;
        let endless = aim == Aim::NotLose;
        let steps = if misere {
            self.misere.prove(&self.rules, states, &self.share(self.misere.bytes(), allowance))?
        } else {
            let allowance = &self.share(self.widening.bytes(), allowance);
            self.widening.prove(&self.rules, endless, states, allowance)?
        };
        Ok(Section::new(&self.subject, Claims::Wins { misere, endless, starts }, steps))
    }

    fn bound_section(&self, at_least: bool, score: i64, allowance: &Allowance) -> Result<Section> {
        let graph = self.rules.as_graph().ok_or_else(no_scores)?;
        let starts = Vec::from_iter(self.unproved.bounds[&(at_least, score)].iter().cloned());
        let positions = starts.iter().map(|start| graph.read(start)).collect::<Result<Vec<_>>>()?;
        let goal = Bound { graph, at_least, score };
        let allowance = &self.share(self.scores.bytes(), allowance);
        let steps = self.scores.prove(&goal, positions.into_iter(), allowance)?;
        Ok(Section::new(&self.subject, Claims::Bound { at_least, score, starts }, steps))
    }
}

impl<R: Playable> Solver for Searches<R> {
    fn grundy(&mut self, start: &[String], allowance: &Allowance) -> Result<u32> {
        let allowance = &self.share(self.values.bytes(), allowance);
        let value = self.values.value(&self.rules, self.rules.read(start)?, allowance)?;
        self.unproved.values.insert((start.to_vec(), Some(value)));
        Ok(value)
    }

    fn wins(&mut self, start: &[String], misere: bool, allowance: &Allowance) -> Result<bool> {
        let position = self.rules.read(start)?;
        if misere {
            let allowance = &self.share(self.misere.bytes(), allowance);
            let wins = self.misere.wins(&self.rules, position, allowance)?;
            self.claim_win(Aim::MisereWin, start, wins);
            return Ok(wins);
        }
        let allowance = &self.share(self.values.bytes(), allowance);
        let is_lost = self.values.is_lost(&self.rules, position, allowance)?;
        self.unproved.values.insert((start.to_vec(), is_lost.then_some(0)));
        Ok(!is_lost)
    }

    fn outcome(&mut self, start: &[String], allowance: &Allowance) -> Result<Outcome> {
        if !R::OF_PARTS {
            return self.wins(start, false, allowance).map(finite_outcome);
        }
        let outcome = self.unclaimed_outcome(start, allowance)?;
        match outcome {
            Outcome::D => [true, false]
                .into_iter()
                .for_each(|first| self.claim_win(Aim::NotLose, start, first)),
            won => self.claim_win(Aim::Win, start, won == Outcome::N),
        }
        Ok(outcome)
    }

    fn score(&mut self, start: &[String], allowance: &Allowance) -> Result<i64> {
        let graph = self.rules.as_graph().ok_or_else(no_scores)?;
        let allowance = &self.share(self.scores.bytes(), allowance);
        let score = self.scores.score(graph, graph.read(start)?, allowance)?;
        self.claim_bound(start, true, score);
        self.claim_bound(start, false, score);
        Ok(score)
    }

    fn can_force(&mut self, start: &[String], allowance: &Allowance) -> Result<bool> {
        let graph = self.rules.as_graph().ok_or_else(no_scores)?;
        let allowance = &self.share(self.scores.bytes(), allowance);
        let can = self.scores.can_force(graph, graph.read(start)?, allowance)?;
        self.claim_bound(start, can, can.into());
        Ok(can)
    }

    fn sections(&mut self, allowance: &Allowance) -> Result<Vec<Section>> {
        let mut sections = Vec::new();
        if !self.unproved.values.is_empty() {
            sections.push(self.values_section(allowance)?);
        }
        for &aim in self.unproved.wins.keys() {
            sections.push(self.wins_section(aim, allowance)?);
        }
        for &(at_least, score) in self.unproved.bounds.keys() {
            sections.push(self.bound_section(at_least, score, allowance)?);
        }
        self.unproved = Unproved::default();
        Ok(sections)
    }

    fn bytes(&self) -> u64 {
        let searches = self.values.bytes() + self.misere.bytes() + self.widening.bytes();
        searches + self.scores.bytes() + self.rules.bytes()
    }
}

impl Searches<Graph> {
    /// The n for which a start of `digraph` is lost beside a Nim heap of n. `None` is infinity.
    pub fn generalized_grundy(
        &mut self,
        start: &[String],
        allowance: &Allowance,
    ) -> Result<Option<u32>> {
        let mut moves = Vec::new();
        let options = self.rules.options(self.rules.read(start)?, &mut moves)?.count() as u32;
        let sums: Vec<_> = (0..=options.min(LARGEST_NIM_HEAP))
            .map(|n| [start, &[format!("*{n}")]].concat())
            .collect();
        for (n, sum) in (0..).zip(&sums) {
            if self.unclaimed_outcome(sum, allowance)? == Outcome::P {
                self.claim_win(Aim::Win, sum, false);
                return Ok(Some(n));
            }
        }
        if options > LARGEST_NIM_HEAP {
            let limit = format!("only positions of up to {LARGEST_NIM_HEAP} options");
            return Err(Error::new(format!("{limit} can be shown to have an infinite value")));
        }
        sums.iter().for_each(|sum| self.claim_win(Aim::NotLose, sum, true));
        Ok(None)
    }
}
