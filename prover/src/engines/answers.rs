//! What a verified collection says about the starts of a task (format-collections §5).

use super::forcing::widening::Outcome;
use super::guide::Searchable;
use super::heap_values::Period;
use crate::store::no_limits;
use crate::task::{Question, Task};
use gamecert_check::Verified;
use gamecert_check::kernel::graph::Graph;
use gamecert_check::kernel::{Claim, Claims, Section, Setup, Start};
use std::collections::HashSet;

pub struct Answer {
    /// The heaps, remaining items or occupied vertices.
    pub position: Vec<u32>,
    pub outcome: Outcome,
    /// Only if it was asked for.
    pub grundy: Option<Generalized>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generalized {
    Finite(u32),
    Infinite,
}

/// One answer for each position of the task, or `None` if the file leaves one open.
pub fn answers(task: &Task, claim: &Verified) -> Option<Vec<Answer>> {
    let game = task.game().ok()?;
    let misere = *task.question.of_each() == Question::Misere;
    let wins = Wins::new(sections_about(task, claim), misere);
    let graph = game.source().map(|source| Graph::new(source, &no_limits()));
    let answer = |position: Vec<u32>| {
        let start = Task::spelled(&game, &position);
        let grundy = match task.question.of_each() {
            Question::Grundy => Some(wins.generalized_grundy(graph.as_ref()?, &start)?),
            _ => None,
        };
        let outcome = match grundy {
            Some(Generalized::Finite(0)) => Outcome::P,
            Some(Generalized::Finite(_)) => Outcome::N,
            _ => wins.outcome(&start)?,
        };
        Some(Answer { position, outcome, grundy })
    };
    task.positions(&game).into_iter().map(answer).collect()
}

/// The period, if that is the file's one claim. Its table is then the verified file's.
pub fn period(task: &Task, claim: &Verified) -> Option<Period> {
    let mut sections = sections_about(task, claim).filter(|_| !claim.table().is_empty());
    match sections.next()?.claims {
        Claims::Period { from, period } => Some(Period { from, length: period }),
        _ => None,
    }
}

fn sections_about<'a>(
    task: &Task,
    claim: &'a Verified,
) -> impl Iterator<Item = &'a Section> + use<'a> {
    let rules = Setup { start: None, ..task.setup.clone() };
    let sections = match &claim.header().claim {
        Claim::Collection(sections) => &sections[..],
        _ => &[],
    };
    sections.iter().filter(move |section| section.setup == rules)
}

/// The starts that a player wins or does not lose, each with whether that player moves first.
#[derive(Default)]
struct Wins<'a> {
    won: HashSet<(&'a [String], bool)>,
    not_lost: HashSet<(&'a [String], bool)>,
}

impl<'a> Wins<'a> {
    fn new(sections: impl Iterator<Item = &'a Section>, in_misere: bool) -> Self {
        let mut wins = Self::default();
        for section in sections {
            if let Claims::Wins { misere, endless, starts } = &section.claims
                && *misere == in_misere
            {
                let claims = if *endless { &mut wins.not_lost } else { &mut wins.won };
                claims.extend(starts.iter().map(|(start, first)| (&start[..], *first)));
            }
        }
        wins
    }

    fn outcome(&self, start: &[String]) -> Option<Outcome> {
        let is_draw = [true, false].iter().all(|&first| self.not_lost.contains(&(start, first)));
        match [true, false].map(|first| self.won.contains(&(start, first))) {
            [true, _] => Some(Outcome::N),
            [_, true] => Some(Outcome::P),
            _ => is_draw.then_some(Outcome::D),
        }
    }

    fn generalized_grundy(&self, graph: &Graph, start: &Start) -> Option<Generalized> {
        let options = graph.options(graph.start(start).ok()?, &mut Vec::new()).ok()?.count() as u32;
        let sums = Vec::from_iter((0..=options).map(|n| [&start[..], &[format!("*{n}")]].concat()));
        if let Some(value) = sums.iter().position(|sum| self.won.contains(&(sum, false))) {
            return Some(Generalized::Finite(value as u32));
        }
        sums.iter().all(|sum| self.not_lost.contains(&(sum, true))).then_some(Generalized::Infinite)
    }
}
