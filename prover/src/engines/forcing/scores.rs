//! Scores under best play, by tests of one threshold after another until two bounds meet.

use super::alpha_beta::{self, Contest};
use super::proof::{self, Strategy};
use crate::engines::allowance::{Allowance, Map, Result, bytes_of};
use crate::writer::collection::Steps;
use gamecert_check::kernel::force::State;
use gamecert_check::kernel::graph::{Bound, Graph, Position};

#[derive(Default)]
pub struct Scores {
    /// What the maximiser can force, and what the minimiser can.
    known: Map<Position, [Option<Forced>; 2]>,
    recorded: u64,
    /// Successive questions tend to have like answers.
    last_score: i64,
}

#[derive(Clone, Copy)]
struct Forced {
    score: i64,
    /// How many bounds were recorded before.
    time: u64,
}

impl Forced {
    /// A bound rests on better ones, and on equal ones that were found earlier.
    fn rank(self, at_least: bool) -> (i64, u64) {
        (if at_least { !self.score } else { self.score }, self.time)
    }
}

impl Scores {
    pub fn score(&mut self, graph: &Graph, start: Position, allowance: &Allowance) -> Result<i64> {
        let mut stride = 0;
        loop {
            let bounds = self.bounds((start, false));
            if let [Some(least), Some(most)] = bounds
                && least == most
            {
                self.last_score = least;
                return Ok(least);
            }
            // Gallop until there are two bounds, and then halve what lies between them.
            let threshold = match bounds.map(|bound| bound.map(i128::from)) {
                [None, None] => self.last_score.into(),
                [Some(least), None] => least + 1 + stride / 4,
                [None, Some(most)] => most - stride / 4,
                [Some(least), Some(most)] => least + (most - least + 1) / 2,
            };
            stride = (2 * stride + 1).min(1 << 66);
            alpha_beta::test(graph, self, (start, false), threshold, allowance)?;
        }
    }

    /// Whether the maximiser can force a result of 1 or more.
    pub fn can_force(
        &mut self,
        graph: &Graph,
        at: Position,
        allowance: &Allowance,
    ) -> Result<bool> {
        Ok(alpha_beta::test(graph, self, (at, false), 1, allowance)? >= 1)
    }

    /// Proves a bound that follows from the answer for each start.
    pub fn prove(
        &self,
        goal: &Bound,
        starts: impl DoubleEndedIterator<Item = Position>,
        allowance: &Allowance,
    ) -> Result<Steps> {
        let starts = starts.map(|start| (start, false));
        proof::write(goal.graph, goal, &Towards { scores: self, goal }, starts, allowance)
    }

    pub fn bytes(&self) -> u64 {
        bytes_of(&self.known)
    }
}

impl Contest<Graph> for Scores {
    const ALTERNATES: bool = false;

    fn maximises(graph: &Graph, (position, _): State<Position>) -> Result<bool> {
        Ok(graph.maximises(position)?)
    }

    fn result(graph: &Graph, (end, _): State<Position>) -> Result<i64> {
        Ok(graph.result(end)?)
    }

    fn bounds(&self, (position, _): State<Position>) -> [Option<i64>; 2] {
        let known = self.known.get(&position).copied().unwrap_or_default();
        known.map(|forced| forced.map(|forced| forced.score))
    }

    fn record(&mut self, (position, _): State<Position>, at_least: bool, score: i64) {
        let new = Forced { score, time: self.recorded };
        self.recorded += 1;
        let old = &mut self.known.entry(position).or_default()[usize::from(!at_least)];
        if old.is_none_or(|old| new.rank(at_least) < old.rank(at_least)) {
            *old = Some(new);
        }
    }

    fn make_room(&mut self, allowance: &Allowance, other: u64) -> Result<()> {
        allowance.make_room(&mut self.known, other)
    }

    fn bytes(&self) -> u64 {
        Scores::bytes(self)
    }
}

struct Towards<'a> {
    scores: &'a Scores,
    goal: &'a Bound<'a>,
}

impl Strategy<Position> for Towards<'_> {
    type Rank = (i64, u64);

    fn rank(&self, (position, _): State<Position>) -> Option<Self::Rank> {
        let &Bound { at_least, score, .. } = self.goal;
        let forced = self.scores.known.get(&position)?[usize::from(!at_least)]?;
        let suffices = if at_least { forced.score >= score } else { forced.score <= score };
        suffices.then(|| forced.rank(at_least))
    }

    fn bytes(&self) -> u64 {
        self.scores.bytes()
    }
}
