//! What the general engine asks of a game.

use super::options::Options;
use crate::engines::runtime::Error;
use crate::writer::Claim;
use crate::writer::collection::{Single, Start};
use gamecert_check::kernel::Setup;
use gamecert_check::kernel::graph::Graph;
use std::cmp::Ordering;

/// Where the format, or the cost of moves, sets games apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// Play ends, a position has one component, and a proof answers every option.
    Items,
    /// Its words are numbers that hold for one run, and new options may be dear or not to be had
    /// later. So it has one thread, no journal, and a table that does not forget.
    Graph,
    /// A section can rest on the claims of earlier ones.
    Board,
}

/// One thread's rules.
pub trait Game: Send {
    fn family(&self) -> Family;

    /// The words in a component.
    fn width(&self) -> usize;

    /// The rules for another thread.
    fn fork(&self) -> Option<Box<dyn Game>>;

    /// A start's components, in the format's order.
    fn read(&self, start: &Start) -> Result<Vec<u64>, Error>;

    fn spelled(&self, position: &[u64]) -> Start;

    /// The format's order of components.
    fn compare(&self, one: &[u64], other: &[u64]) -> Ordering;

    /// Adds the options of a component, in the format's order.
    fn options(&mut self, component: &[u64], options: &mut Options) -> Result<(), Error>;

    /// Grows with the work that a component takes. It is the number of moves, if that is cheap.
    fn size(&mut self, component: &[u64]) -> u32;

    fn maximises(&mut self, _: &[u64]) -> Result<bool, Error> {
        Err(no_scores())
    }

    fn result(&mut self, _: &[u64]) -> Result<i64, Error> {
        Err(no_scores())
    }

    /// The pair rule: whether the moves with these labels end alike in both orders.
    fn commute(&self, _component: &[u64], _played: u32, _reply: u32) -> bool {
        false
    }

    /// A claim about a position as format 1 states it, if it can.
    fn single(&self, _: &Setup, _position: &[u64], _: Claim) -> Option<Single> {
        None
    }

    /// The memory that the rules have taken for what they were asked.
    fn bytes(&self) -> u64 {
        0
    }

    fn graph(&mut self) -> Option<&mut Graph> {
        None
    }
}

pub fn no_scores() -> Error {
    Error::Game("this game has no scores".into())
}

/// A position for an error to show.
pub fn in_words(game: &dyn Game, position: &[u64]) -> String {
    format!("{:.60}", game.spelled(position).join(" + "))
}
