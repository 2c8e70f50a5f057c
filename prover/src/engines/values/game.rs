//! What the search for values asks of a game.

use super::knowledge::Knowledge;
use crate::engines::runtime::{Error, InstructionSet, Interrupt, Queue, Table, Worker};
use std::ops::Range;

/// An independent piece of a position, or none.
pub trait Component: Copy {
    fn key(self) -> u64;
    fn is_empty(self) -> bool;
}

/// A position whose value is the XOR of `known` and the values of its components.
#[derive(Clone, Copy)]
pub struct Sum<C> {
    /// The last component in the format's order. It is empty if there is none.
    pub last: C,
    pub known: u32,
    /// A measure of the last component that is the game's own.
    pub size: u32,
    /// Where the other components are among those of all options.
    pub others: [u32; 2],
}

/// The options of one position, in memory that is reused.
pub trait Sums<C>: Default {
    /// One for each of the first moves.
    fn sums(&self) -> &[Sum<C>];
    /// The components of a sum before its last.
    fn others(&self, sum: &Sum<C>) -> &[C];
}

/// What the search of one component came to.
pub struct Effort {
    pub knowledge: Knowledge,
    pub asked: Option<u32>,
    pub depth: usize,
    pub moves: usize,
    pub nodes: u64,
}

/// One thread's rules. All but `begin` and `extend` change the speed, and never an answer.
pub trait Impartial {
    type Component: Component;
    type Options: Sums<Self::Component>;

    /// Values from this one on, which is at most 32, are not ruled out one by one.
    const LAZY_BELOW: u32;

    fn instructions(&self) -> InstructionSet;

    /// Begins the options of a component of one of the `parent` sums, and returns how many there are.
    fn begin(
        &mut self,
        options: &mut Self::Options,
        component: Self::Component,
        parent: &Self::Options,
        depth: usize,
    ) -> Result<usize, Error>;

    /// Makes the sums of the next few options, from this index on. `prefetch` gets each at once, so
    /// that its cache miss passes while the others are made.
    fn extend(
        &self,
        options: &mut Self::Options,
        from: usize,
        prefetch: impl Fn(&Sum<Self::Component>),
    ) -> Range<usize>;

    /// Queues the open options, each with a guess at its cost.
    fn rank(
        &mut self,
        options: &Self::Options,
        open: &[u32],
        depth: usize,
        table: &Table,
        queue: &mut Queue,
    );

    /// How many threads a component with about so many moves can keep busy.
    fn room_for(&self, moves: usize, depth: usize) -> f64;

    /// Keeps what was found, if it is worth that.
    fn record(&mut self, worker: &mut Worker, component: Self::Component, effort: Effort);

    /// Whether the table is worth a look for a component of this size.
    fn may_be_stored(&self, _size: u32, _asked: Option<u32>) -> bool {
        true
    }

    /// Whether the component has this value, if the game has a quicker way to tell. If it has not,
    /// the index of an option with that value may be known too.
    fn solve_endgame(
        &self,
        _: &mut Worker,
        _: &Self::Options,
        _value: u32,
    ) -> Result<Option<(bool, Option<usize>)>, Interrupt> {
        Ok(None)
    }

    /// Notes that an option had the value that was looked for, which so many nodes showed, and that
    /// the closed ones had not.
    fn learn(&mut self, _: &Self::Options, _index: usize, _: &Queue, _nodes: u64) {}

    /// The move to an option, as a number that means the same in every position.
    fn move_to(&self, _: &Self::Options, index: usize) -> usize {
        index
    }

    /// The pair rule: the option after the move `reply`, if the move to `index` answers that too.
    fn partner(&self, _: &Self::Options, _index: usize, _reply: usize) -> Option<usize> {
        None
    }
}
