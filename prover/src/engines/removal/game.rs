//! A removal game as one thread's search sees it: what to store, and when threads can share.
//!
//! The thresholds are counts of moves. Each was tuned on A361457 if it is for dense games, and on
//! Cram if it is for sparse ones.

use super::endgame::{self, Endgames, Solved};
use super::rules::{Options, Rules};
use crate::engines::bits::Bits;
use crate::engines::engine::Hint;
use crate::engines::runtime::{Error, InstructionSet, Interrupt, Queue, Table, Worker};
use crate::engines::values::{Effort, Impartial, Knowledge, Sum, Sums};
use std::ops::Range;

/// A component with fewer moves is settled in well under a millisecond, and by one thread.
const LARGE_IF_DENSE: f64 = 47.0;
const LARGE_IF_SPARSE: f64 = 24.0;
/// A smaller endgame is quicker solved again than looked up.
const STORED_FROM: usize = 17;
/// That a smaller component of a dense game has not some value is found again at once.
const REFUTATIONS_STORED_FROM: usize = 39;
/// A smaller component of a sparse game is soon found again, so the journal leaves it out.
const JOURNALLED_FROM: usize = 16;

pub struct Removal<'a, const W: usize> {
    pub rules: &'a Rules<W>,
    pub endgames: Endgames,
}

/// What an entry of the table is worth, for a component with so many moves.
#[inline(always)]
pub fn worth(knowledge: Knowledge, moves: usize) -> usize {
    // What a value is not, is found again from one option in one step.
    if knowledge.value().is_some() { 8 + moves } else { 1 + moves / 2 }
}

impl<'a, const W: usize> Removal<'a, W> {
    pub fn new(rules: &'a Rules<W>) -> Self {
        let moves_in_endgames = if rules.is_dense { rules.moves.len() } else { 0 };
        Self { rules, endgames: Endgames::new(rules.instructions, moves_in_endgames) }
    }

    /// Whether it takes microseconds to tell if a position with so many moves has this value.
    #[inline(always)]
    pub fn is_endgame(&self, moves: usize, value: u32) -> bool {
        self.suits_endgames(Some(value)) && moves <= endgame::MAX_MOVES
    }

    #[inline(always)]
    pub(super) fn is_worth_storing(
        &self,
        moves: usize,
        asked: Option<u32>,
        is_exact: bool,
    ) -> bool {
        let least = if is_exact { STORED_FROM } else { REFUTATIONS_STORED_FROM };
        moves >= least || !self.suits_endgames(asked)
    }

    /// Whether this question about a component is an endgame's, once the component is small enough.
    #[inline(always)]
    fn suits_endgames(&self, asked: Option<u32>) -> bool {
        self.rules.is_dense && asked.is_some_and(|value| value <= 1)
    }
}

impl<const W: usize> Impartial for Removal<'_, W> {
    type Component = Bits<W>;
    type Options = Options<W>;

    const LAZY_BELOW: u32 = 32;

    #[inline(always)]
    fn instructions(&self) -> InstructionSet {
        self.rules.instructions
    }

    #[inline(always)]
    fn begin(
        &mut self,
        options: &mut Options<W>,
        component: Bits<W>,
        parent: &Options<W>,
        _: usize,
    ) -> Result<usize, Error> {
        options.reset(component, component, self.rules.below(&parent.moves));
        Ok(options.moves.len())
    }

    #[inline(always)]
    fn extend(
        &self,
        options: &mut Options<W>,
        _: usize,
        prefetch: impl Fn(&Sum<Bits<W>>),
    ) -> Range<usize> {
        options.extend(self.rules, prefetch)
    }

    #[inline(always)]
    fn rank(
        &mut self,
        options: &Options<W>,
        open: &[u32],
        _: usize,
        table: &Table,
        queue: &mut Queue,
    ) {
        let Rules { order, is_dense, .. } = self.rules;
        let centre = if *is_dense { [0, 0] } else { order.centre(&options.moves) };
        let stored = |component: &Bits<W>| Knowledge::of(table.get(component.key()));
        for index in open.iter().map(|&index| index as usize) {
            let sum = &options.sums[index];
            let cost = if *is_dense {
                order.cost_if_dense(sum.last, sum.size as usize)
            } else {
                let off_centre = order.distance(&options.moves[index], centre);
                let values = options.others(sum).iter().filter_map(|other| stored(other).value());
                let known = values.fold(sum.known, |known, value| known ^ value);
                order.cost_if_sparse(sum, off_centre, known, stored(&sum.last).ruled_out())
            };
            queue.push(index, cost);
        }
    }

    #[inline(always)]
    fn room_for(&self, moves: usize, _: usize) -> f64 {
        let large = if self.rules.is_dense { LARGE_IF_DENSE } else { LARGE_IF_SPARSE };
        2.0 * (moves as f64 / large).powi(3)
    }

    #[inline(always)]
    fn record(&mut self, worker: &mut Worker, component: Bits<W>, effort: Effort) {
        let Effort { knowledge, asked, moves, .. } = effort;
        if self.is_worth_storing(moves, asked, knowledge.value().is_some()) {
            worker.store(component.key(), knowledge.0, worth(knowledge, moves));
        }
        let least = if self.rules.is_dense { endgame::MAX_MOVES + 1 } else { JOURNALLED_FROM };
        if let Some(value) = knowledge.value().filter(|_| moves >= least) {
            worker.journal_value(Hint { items: component.resized().0, value });
        }
    }

    #[inline(always)]
    fn may_be_stored(&self, size: u32, asked: Option<u32>) -> bool {
        size as usize >= STORED_FROM || !self.suits_endgames(asked)
    }

    #[inline(always)]
    fn solve_endgame(
        &self,
        worker: &mut Worker,
        options: &Options<W>,
        value: u32,
    ) -> Result<Option<(bool, Option<usize>)>, Interrupt> {
        if !self.suits_endgames(Some(value)) {
            return Ok(None);
        }
        Ok(self.solve_as_graph(worker, options, value)?.map(|solved| match solved {
            Solved::Lost => (true, None),
            // The last vertex may be the Nim heap's, which is no move.
            Solved::Won(vertex) => (false, vertex.filter(|&vertex| vertex < options.moves.len())),
        }))
    }

    #[inline(always)]
    fn move_to(&self, options: &Options<W>, index: usize) -> usize {
        options.moves[index].index
    }

    #[inline(always)]
    fn partner(&self, options: &Options<W>, index: usize, reply: usize) -> Option<usize> {
        let partner = self.rules.keeps_names().then(|| options.place_of(reply))??;
        (!options.moves[partner].prevents(&options.moves[index])).then_some(partner)
    }
}
