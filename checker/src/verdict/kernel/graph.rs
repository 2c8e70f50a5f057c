//! Games of parts: a position is a multiset of parts, and a `Source` gives the options of one part
//! (format-collections §2). Each part is asked about once.

use super::failure::{Failure, Result};
use super::force::{Goal, State};
use super::limits::Limits;
use super::rules::Rules;
use foldhash::HashMap;
use std::cell::RefCell;
use std::cmp::Ordering;
use std::sync::Arc;

/// A source's name for a part. Parts are equal exactly if their ids are.
pub type Id = u32;

pub trait Source: Send {
    /// The part that a start spells in this way.
    fn find(&mut self, text: &str) -> Result<Id>;
    fn text(&self, part: Id) -> String;
    /// The order of parts that the format fixes. It must not depend on how ids were given out.
    fn compare(&self, one: Id, other: Id) -> Ordering;
    /// Every option, each as its parts, in any order.
    fn options(&mut self, part: Id) -> Result<Vec<Vec<Id>>>;
    /// Whether the player to move wants a high score.
    fn maximises(&mut self, _: Id) -> Result<bool> {
        Err(Failure::rejected("this game has no scores"))
    }
    /// The score at an end.
    fn result(&mut self, _: Id) -> Result<i64> {
        Err(Failure::rejected("this game has no scores"))
    }
}

/// One part, two in order, or the number of a multiset of any other size.
/// Equal multisets are equal positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Part(Id),
    /// A heap that breaks has millions of these, which then need no table.
    Pair(Id, Id),
    Sum(u32),
}

/// Only fills the empty slots of a memory.
impl Default for Position {
    fn default() -> Self {
        Self::Part(0)
    }
}

/// Replaces a part by one of its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Id,
    pub to: Position,
}

pub struct Graph {
    source: RefCell<Box<dyn Source>>,
    known: RefCell<Known>,
    limits: Limits,
}

#[derive(Default)]
struct Known {
    options: HashMap<Id, Box<[Position]>>,
    sums: Vec<Arc<[Id]>>,
    sum_numbers: HashMap<Arc<[Id]>, u32>,
    /// About what all this takes.
    bytes: u64,
}

impl Graph {
    pub fn new(source: Box<dyn Source>, limits: &Limits) -> Self {
        Self { source: source.into(), known: RefCell::default(), limits: *limits }
    }

    /// The position that a claim's start spells.
    pub fn start(&self, texts: &[String]) -> Result<Position> {
        let parts: Result<_> =
            texts.iter().map(|text| self.source.borrow_mut().find(text)).collect();
        Ok(self.position(parts?))
    }

    /// The position of these parts, in any order.
    pub fn position(&self, mut parts: Vec<Id>) -> Position {
        parts.sort_by(|&one, &other| self.source.borrow().compare(one, other));
        match parts[..] {
            [part] => return Position::Part(part),
            [one, other] => return Position::Pair(one, other),
            _ => {}
        }
        let known = &mut *self.known.borrow_mut();
        if let Some(&number) = known.sum_numbers.get(&parts[..]) {
            return Position::Sum(number);
        }
        let number = u32::try_from(known.sums.len()).expect("memory runs out before the numbers");
        known.bytes += 100 + 4 * parts.len() as u64;
        known.sums.push(parts.into());
        known.sum_numbers.insert(known.sums[number as usize].clone(), number);
        Position::Sum(number)
    }

    /// The parts of a position, in order.
    pub fn parts(&self, position: Position) -> impl Iterator<Item = Id> + use<> {
        let (few, many) = match position {
            Position::Part(part) => ([Some(part), None], None),
            Position::Pair(one, other) => ([Some(one), Some(other)], None),
            Position::Sum(number) => {
                ([None; 2], Some(self.known.borrow().sums[number as usize].to_vec()))
            }
        };
        few.into_iter().flatten().chain(many.into_iter().flatten())
    }

    /// A position as a claim's start spells it.
    pub fn texts(&self, position: Position) -> Vec<String> {
        self.parts(position).map(|part| self.source.borrow().text(part)).collect()
    }

    /// About how much memory the options and sums take.
    pub fn bytes(&self) -> u64 {
        self.known.borrow().bytes
    }

    pub fn maximises(&self, position: Position) -> Result<bool> {
        self.source.borrow_mut().maximises(single(position)?)
    }

    pub fn result(&self, position: Position) -> Result<i64> {
        self.source.borrow_mut().result(single(position)?)
    }

    /// The options of a part, in the order of the format and each once.
    fn ask(&self, part: Id) -> Result<Box<[Position]>> {
        let mut options = self.source.borrow_mut().options(part)?;
        let source = self.source.borrow();
        let compare = |one: &Id, other: &Id| source.compare(*one, *other);
        options.iter_mut().for_each(|parts| parts.sort_by(compare));
        options.sort_by(|one, other| {
            let differing = one.iter().zip(other).find(|(one, other)| one != other);
            differing.map_or(one.len().cmp(&other.len()), |(one, other)| compare(one, other))
        });
        options.dedup();
        Ok(options.into_iter().map(|parts| self.position(parts)).collect())
    }
}

fn single(position: Position) -> Result<Id> {
    match position {
        Position::Part(part) => Ok(part),
        _ => Err(Failure::rejected("a position with a score cannot be a Sum")),
    }
}

impl Rules for Graph {
    type Position = Position;
    type Move = Move;

    const SKIPS_PROVED_OPTIONS: bool = true;

    fn learn_moves(&self, position: Position) -> Result<()> {
        for part in self.parts(position) {
            if !self.known.borrow().options.contains_key(&part) {
                let options = self.ask(part)?;
                let known = &mut *self.known.borrow_mut();
                known.bytes += 80 + size_of_val(&*options) as u64;
                known.options.insert(part, options);
            }
        }
        self.limits.allow_memory(self.bytes())
    }

    fn moves(&self, position: Position, _: &[Move], legal: &mut Vec<Move>) {
        legal.clear();
        for from in self.parts(position) {
            legal.extend(self.known.borrow().options[&from].iter().map(|&to| Move { from, to }));
        }
    }

    /// These games have no pair rule.
    fn is_legal(&self, _: Position, _: Move) -> bool {
        false
    }

    fn play(&self, position: Position, Move { from, to }: Move) -> Position {
        if position == Position::Part(from) {
            return to;
        }
        let mut parts: Vec<_> = self.parts(position).collect();
        if let Some(index) = parts.iter().position(|&part| part == from) {
            parts.splice(index..=index, self.parts(to));
        }
        self.position(parts)
    }

    /// Equal parts do not cancel, as two copies of a game with cycles can be a draw.
    fn split(&self, position: Position, _: &[Move]) -> (u32, impl Iterator<Item = Position>) {
        (0, self.parts(position).map(Position::Part))
    }

    fn describe(&self, Move { from, to }: Move) -> String {
        let left = self.texts(to).join(" + ");
        let left = if left.is_empty() { "nothing" } else { &left };
        format!("{:.80} to {left:.80}", self.source.borrow().text(from))
    }
}

/// A game whose positions say who moves, and whose ends have a score.
pub trait Scored: Rules {
    fn maximises(&self, position: Self::Position) -> Result<bool>;
    fn result(&self, end: Self::Position) -> Result<i64>;
}

impl Scored for Graph {
    fn maximises(&self, position: Position) -> Result<bool> {
        Graph::maximises(self, position)
    }

    fn result(&self, end: Position) -> Result<i64> {
        Graph::result(self, end)
    }
}

/// To end with a result of at least `score` as the maximiser, or at most `score` as the minimiser.
pub struct Bound<'a, G = Graph> {
    pub graph: &'a G,
    pub at_least: bool,
    pub score: i64,
}

impl<G: Scored> Goal<G::Position> for Bound<'_, G> {
    const ALTERNATES: bool = false;

    fn allows_endless_play(&self) -> bool {
        false
    }

    fn side_chooses(&self, (position, _): State<G::Position>) -> Result<bool> {
        Ok(self.graph.maximises(position)? == self.at_least)
    }

    fn is_met(&self, (end, _): State<G::Position>) -> Result<bool> {
        let result = self.graph.result(end)?;
        Ok(if self.at_least { result >= self.score } else { result <= self.score })
    }
}
