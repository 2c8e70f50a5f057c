//! One thread's rules, with all that its searches keep beside the table.

use super::game::{Family, Game};
use super::line::Line;
use super::options::{Component, Options};
use super::order::{Order, log};
use crate::engines::runtime::{Error, InstructionSet, Queue, Table, Worker, worth_of};
use crate::engines::values::{Effort, Impartial, Sum};
use foldhash::HashMap;
use std::ops::Range;

/// What took fewer positions to find is soon found again, so the journal leaves it out.
const JOURNALLED_FROM: u64 = 512;

/// What an entry is worth that stands for so many positions. It grows by 4 as they double.
#[inline(always)]
pub fn worth(nodes: u64) -> usize {
    log(nodes) as usize / 64
}

pub struct Player {
    pub game: Box<dyn Game>,
    pub family: Family,
    pub width: usize,
    pub order: Order,
    pub line: Line,
    /// The memory for the levels of alpha-beta. Boxed, so that a level takes one by moving a word.
    #[allow(clippy::vec_box)]
    pub spare_frames: Vec<Box<(Options, Queue)>>,
    /// For a graph: how many facts were known before each, by its key.
    times: HashMap<u64, u32>,
    instructions: InstructionSet,
    /// The options of one component of a sum.
    spare: Options,
}

impl Player {
    pub fn new(game: Box<dyn Game>, instructions: InstructionSet) -> Self {
        Self {
            family: game.family(),
            width: game.width(),
            game,
            order: Order::default(),
            line: Line::default(),
            spare_frames: Vec::new(),
            times: HashMap::default(),
            instructions,
            spare: Options::default(),
        }
    }

    pub fn fork(&self) -> Option<Self> {
        Some(Self::new(self.game.fork()?, self.instructions))
    }

    /// Replaces `options` by those of a position.
    #[inline(always)]
    pub fn list(&mut self, position: &[u64], options: &mut Options) -> Result<(), Error> {
        options.reset(self.width);
        match position.len() == self.width {
            true => self.game.options(position, options),
            false => self.list_for_sum(position, options),
        }
    }

    /// As `list`, for a search that has come to the position after so many moves.
    #[inline(always)]
    pub fn enter(
        &mut self,
        position: &[u64],
        depth: usize,
        options: &mut Options,
    ) -> Result<(), Error> {
        self.line.enter(&*self.game, position, depth)?;
        self.list(position, options)
    }

    /// A guess at the work of an option of a position at this depth.
    #[inline(always)]
    pub fn cost(&mut self, options: &Options, index: usize, depth: usize) -> u32 {
        let mut size = 0;
        if self.family != Family::Board || self.order.wants_sizes(depth) {
            for &component in options.components(index) {
                size = size.max(self.game.size(options.words_of(component)));
            }
        }
        self.order.cost(options.labels[index], size)
    }

    /// Stores what a search of so many positions has found.
    #[inline(always)]
    pub fn keep(&mut self, worker: &mut Worker, key: u64, data: u64, depth: usize, nodes: u64) {
        self.order.note_work(depth, nodes);
        let worth = worth(nodes);
        worker.store(key, data, worth);
        if nodes >= JOURNALLED_FROM && self.family != Family::Graph {
            worker.journal_entry(Worker::entry(key, data, worth));
        }
    }

    /// Notes that a value or a bound has just been found.
    #[inline(always)]
    pub fn date(&mut self, fact: u64) {
        if self.family == Family::Graph {
            let time = self.times.len() as u32;
            self.times.entry(fact).or_insert(time);
        }
    }

    /// A proof prefers the fact with the least rank. In a graph that is the earliest, which cannot
    /// rest on the position that chooses it, even where play has cycles. Elsewhere it is the one whose
    /// entry took least work.
    #[inline(always)]
    pub fn rank_of(&self, fact: u64, data: u64) -> u32 {
        match self.family {
            Family::Graph => self.times.get(&fact).map_or(0, |time| time + 1),
            _ => worth_of(data),
        }
    }

    pub fn maximises(&mut self, position: &[u64]) -> Result<bool, Error> {
        self.game.maximises(self.scored(position)?)
    }

    pub fn result(&mut self, end: &[u64]) -> Result<i64, Error> {
        self.game.result(self.scored(end)?)
    }

    #[inline(always)]
    fn scored<'a>(&self, position: &'a [u64]) -> Result<&'a [u64], Error> {
        let mistake = || Error::Game("a position with a score cannot be a Sum".into());
        (position.len() == self.width).then_some(position).ok_or_else(mistake)
    }

    fn list_for_sum(&mut self, position: &[u64], options: &mut Options) -> Result<(), Error> {
        let Self { game, width, spare, .. } = self;
        for first in (0..position.len()).step_by(*width) {
            let (before, rest) = position.split_at(first);
            let (component, after) = rest.split_at(*width);
            spare.reset(*width);
            game.options(component, spare)?;
            for (index, &label) in spare.labels.iter().enumerate() {
                let words = before.iter().chain(spare.position(index)).chain(after).copied();
                options.push_unsorted(label, words, |one, other| game.compare(one, other));
            }
        }
        Ok(())
    }
}

impl Impartial for Player {
    type Component = Component;
    type Options = Options;

    /// Ruling out a value lists a component's options anew. In a game of high values such as Chomp
    /// that is wasted, while games of low values gain much from it.
    const LAZY_BELOW: u32 = 4;

    #[inline(always)]
    fn instructions(&self) -> InstructionSet {
        self.instructions
    }

    #[inline(always)]
    fn begin(
        &mut self,
        options: &mut Options,
        component: Component,
        parent: &Options,
        depth: usize,
    ) -> Result<usize, Error> {
        self.enter(parent.words_of(component), depth, options)?;
        Ok(options.count())
    }

    #[inline(always)]
    fn extend(
        &self,
        options: &mut Options,
        from: usize,
        prefetch: impl Fn(&Sum<Component>),
    ) -> Range<usize> {
        options.sums[from..].iter().for_each(prefetch);
        from..options.count()
    }

    #[inline(always)]
    fn rank(
        &mut self,
        options: &Options,
        open: &[u32],
        depth: usize,
        _: &Table,
        queue: &mut Queue,
    ) {
        for index in open.iter().map(|&index| index as usize) {
            queue.push(index, if open.len() > 1 { self.cost(options, index, depth) } else { 0 });
        }
    }

    #[inline(always)]
    fn room_for(&self, _: usize, depth: usize) -> f64 {
        self.order.room_for(depth)
    }

    #[inline(always)]
    fn record(&mut self, worker: &mut Worker, component: Component, effort: Effort) {
        if effort.knowledge.value().is_some() {
            self.date(component.key);
        }
        self.keep(worker, component.key, effort.knowledge.0, effort.depth, effort.nodes);
    }

    #[inline(always)]
    fn learn(&mut self, options: &Options, index: usize, queue: &Queue, nodes: u64) {
        self.order.learn(&options.labels, index, queue, nodes);
    }
}
