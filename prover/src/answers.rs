//! What a verified file says about a task (format-collections §5).

use crate::engines::heaps::Period;
use crate::store::no_limits;
use crate::task::{Question, Task};
use gamecert_check::Verified;
use gamecert_check::kernel::graph::Graph;
use gamecert_check::kernel::{Claim, Claims, Rules, Section, Setup, Start};
use gamecert_rules::{Fact, Kind, facts};
use std::collections::HashMap;

/// Whether a file with this claim makes a search needless.
pub fn settles(task: &Task, claim: &Verified) -> bool {
    let is_enough = match (&task.question, &claim.header().claim) {
        (Question::Period { .. }, _) => return period(task, claim).is_some(),
        _ if task.needs_collection() => return answers(task, claim).is_some(),
        (Question::Table(asked), Claim::Table { corner }) => asked == corner,
        (Question::Winner, claim) => claim.winner_at_start().is_some(),
        (Question::Grundy, Claim::Value { line, .. }) => line.is_empty(),
        _ => false,
    };
    claim.header().setup == task.setup && is_enough
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// As `Kind` numbers it. For a generalized Grundy value, the outcome.
    pub number: i64,
    /// Only on a digraph, and if it was asked for.
    pub grundy: Option<Generalized>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generalized {
    Finite(u32),
    Infinite,
}

/// From a collection, one answer for each start of the task, or `None` if it leaves one open.
pub fn answers(task: &Task, claim: &Verified) -> Option<Vec<Answer>> {
    let mut known: HashMap<&Start, Vec<Fact>> = HashMap::new();
    for (start, fact) in sections_about(task, claim).flat_map(|section| facts(&section.claims)) {
        known.entry(start).or_default().push(fact);
    }
    let about = |start: &Start| known.get(start).map_or(&[][..], |facts| facts);
    let number =
        |kind, start: &Start| about(start).iter().find_map(|it| it.answer(kind, about(start)));

    // The value is the Nim heap beside which the start is lost. It is at most the number of options.
    let generalized = |start: &Start| {
        let graph = Graph::new(task.game().ok()?.source()?, &no_limits());
        let (position, mut moves) = (graph.start(start).ok()?, Vec::new());
        graph.learn_moves(position).ok()?;
        graph.moves(position, &[], &mut moves);
        let sums = (0..=moves.len() as u32).map(|n| (n, [&start[..], &[format!("*{n}")]].concat()));
        let is_not_lost =
            |fact: &Fact| matches!(fact, Fact::Wins { misere: false, first: true, .. });
        Some(match sums.clone().find(|(_, sum)| number(Kind::Wins, sum) == Some(0)) {
            Some((n, _)) => Answer { number: (n > 0).into(), grundy: Some(Generalized::Finite(n)) },
            None if sums.clone().all(|(_, sum)| about(&sum).iter().any(is_not_lost)) => Answer {
                number: number(Kind::Outcome, start)?,
                grundy: Some(Generalized::Infinite),
            },
            None => return None,
        })
    };
    let answer = |(kind, start)| match kind {
        Kind::Grundy if task.setup.game == "digraph" => generalized(start),
        _ => Some(Answer { number: number(kind, start)?, grundy: None }),
    };
    let asks = task.asks().ok()?;
    asks.iter().flat_map(|(kind, starts)| starts.iter().map(|at| (*kind, at))).map(answer).collect()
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
