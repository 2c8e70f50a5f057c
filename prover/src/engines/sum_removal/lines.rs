//! Claims about the position after a line of play, from which proofs in parts are made.

use super::game::Game;
use super::lanes::Wide;
use super::options::Options;
use super::order::Order;
use crate::writer::Claim;
use gamecert_check::kernel::{self, Header};
use std::collections::HashSet;

/// The name of the rules in a header.
pub const GAME: &str = "sum-removal";

/// The claim that the position after `line` has Grundy value `value`, which is 0 or 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub line: Vec<u32>,
    pub value: u32,
}

impl From<Part> for Claim {
    fn from(Part { line, value }: Part) -> Self {
        Claim::Value { line, value }
    }
}

/// What a set of parts says about an opening move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Wins,
    Refuted,
    Open,
}

/// The lines of play of one k.
pub struct Lines {
    game: Game<u128>,
}

impl Lines {
    pub fn new(k: u32) -> Self {
        Self { game: Game::new(k) }
    }

    /// The claim of a header, if it could be a part of this k.
    pub fn part_in(&self, header: &Header) -> Option<Part> {
        let setup = &header.setup;
        let is_ours = setup.game == GAME
            && setup.parameters == format!("k={}", self.game.k)
            && setup.start.is_none();
        match header.claim.clone() {
            kernel::Claim::Value { line, value } if is_ours && !line.is_empty() => {
                Some(Part { line, value })
            }
            _ => None,
        }
    }

    fn legal(&self, position: u128) -> impl Iterator<Item = u128> {
        self.game.moves().iter().copied().filter(move |played| played & !position == 0)
    }

    /// The numbers that are left, with the value as the spare bit. `None` if the claim is not valid.
    pub(crate) fn position(&self, part: &Part) -> Option<u128> {
        let start = (1..self.game.k).map(|number| 1 << number).sum();
        let play = |position, &index| Some(position & !self.legal(position).nth(index as usize)?);
        let left = part.line.iter().try_fold(start, play)?;
        (part.value <= 1).then_some(left | u128::from(part.value))
    }

    /// Equal for parts that can stand in for each other. `None` if the part cannot be assumed.
    pub fn key(&self, part: &Part) -> Option<u128> {
        Some(self.reduced(self.position(part)?)).filter(|&reduced| reduced > 1)
    }

    fn reduced(&self, position: u128) -> u128 {
        self.game.reduced::<Wide>(position).position
    }

    /// The part after some more moves. The spare move changes the value and not the line.
    pub(crate) fn extend(&self, mut part: Part, moves: impl IntoIterator<Item = u128>) -> Part {
        for played in moves {
            let position = self.position(&part).expect("a part that was searched is valid");
            part.line.extend(self.legal(position).position(|m| m == played).map(|at| at as u32));
            part.value ^= u32::from(played == 1);
        }
        part
    }

    /// The indices of the opening moves, cheapest first.
    pub fn openings(&self) -> Vec<u32> {
        let options = self.options(&Part::default());
        let order = Order::new(self.game.k);
        order.sorted::<Wide>(&options).into_iter().map(|index| index as u32).collect()
    }

    /// What the parts with these keys say about an opening.
    pub fn judge(&self, opening: u32, keys: &HashSet<u128>) -> Opening {
        let options = self.options(&Part { line: vec![opening], value: 0 });
        let is_lost = |reduced: &u128| *reduced == 0 || keys.contains(reduced);
        if is_lost(&self.reduced(options.of)) {
            Opening::Wins
        } else if options.positions().iter().any(is_lost) {
            Opening::Refuted
        } else {
            Opening::Open
        }
    }

    /// An opening move in words, as in `1+2+45`.
    pub fn describe(&self, opening: u32) -> String {
        let numbers = (1..self.game.k)
            .filter(|number| (self.game.moves()[opening as usize] >> number) & 1 == 1);
        numbers.map(|number| number.to_string()).collect::<Vec<_>>().join("+")
    }

    fn options(&self, part: &Part) -> Box<Options<u128>> {
        let mut options = Box::new(Options::empty());
        let position = self.position(part).expect("the opening exists");
        options.generate::<Wide>(&self.game, self.game.node(position));
        options
    }
}
