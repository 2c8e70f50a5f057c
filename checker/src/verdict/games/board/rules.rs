//! A board as the game that the kernel walks (§3).
//!
//! Listing the moves of a position runs all rules and keeps only which moves are legal. Playing one
//! runs its rules again and packs the option. So no list of options is stored, and the many options
//! that a strategy does not choose are never packed.

use super::earlier::Earlier;
use super::positions::{Position, Positions, count, pack, parts_of, unpack};
use super::steps::{Board, Rule};
use crate::verdict::kernel::force::State;
use crate::verdict::kernel::graph::Scored;
use crate::verdict::kernel::{Failure, Limits, Result, Rules, Start, require};
use std::cell::{RefCell, RefMut};

/// A move of the board in one part of a position, both by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub part: usize,
    pub number: usize,
}

/// A board as one section sees it.
pub struct BoardRules {
    board: Board,
    earlier: Earlier,
    limits: Limits,
    /// The most work that listing the options of one part takes: a step for each line.
    lines: u64,
    scratch: RefCell<Scratch>,
}

#[derive(Default)]
struct Scratch {
    positions: Positions,
    /// The position that was looked at last, and the fields of all its parts.
    at: Position,
    fields: Vec<i64>,
    /// The position whose moves were listed last, and those moves.
    listed: Position,
    legal: Vec<Played>,
    slots: Vec<i64>,
    packed: Vec<u8>,
    work: u64,
}

impl BoardRules {
    pub fn new(text: &str, earlier: Earlier, limits: &Limits) -> Result<Self> {
        let board = Board::read(text)?;
        let scratch = Scratch { slots: board.slots.clone(), ..Scratch::default() }.into();
        Ok(Self { board, earlier, limits: *limits, lines: text.lines().count() as u64, scratch })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The position that a claim's start spells.
    pub fn start(&self, start: &Start) -> Result<Position> {
        let parts = parts_of(start)?;
        let fits = parts.iter().all(|part| part.len() == self.board.fields);
        require(fits, "a part of a start must have one number for each field")?;
        Ok(self.scratch.borrow_mut().position(parts.into_iter().flatten()))
    }

    /// The fields of each part, in order.
    pub fn parts(&self, position: Position) -> Vec<Vec<i64>> {
        self.look_at(position).fields.chunks(self.board.fields).map(<[i64]>::to_vec).collect()
    }

    #[inline]
    fn look_at(&self, position: Position) -> RefMut<'_, Scratch> {
        let mut scratch = self.scratch.borrow_mut();
        let Scratch { positions, at, fields, .. } = &mut *scratch;
        if *at != position {
            *at = position;
            fields.clear();
            fields.extend(unpack(positions.packed(&position)));
        }
        scratch
    }

    /// What the rules of `maximises` or `result` give.
    fn number(&self, rules: &[Rule], position: Position) -> Result<i64> {
        let Scratch { fields, slots, .. } = &mut *self.look_at(position);
        require(fields.len() == self.board.fields, "a position with a score cannot be a Sum")?;
        slots[..fields.len()].copy_from_slice(fields);
        let given = self.board.run(rules, slots)?;
        let given =
            given.ok_or_else(|| Failure::rejected("the board gives a position no score"))?;
        Ok(slots[given[0]])
    }
}

impl Scratch {
    fn position(&mut self, fields: impl IntoIterator<Item = i64>) -> Position {
        self.packed.clear();
        pack(fields, &mut self.packed);
        self.positions.position(&self.packed)
    }
}

impl Rules for BoardRules {
    type Position = Position;
    type Move = Played;

    const SKIPS_PROVED_OPTIONS: bool = true;

    fn learn_moves(&self, position: Position) -> Result<()> {
        let Scratch { positions, fields, listed, legal, slots, work, .. } =
            &mut *self.look_at(position);
        // What is left if a run fails is true too: the position of no parts has no moves.
        let mut found = std::mem::take(legal);
        *listed = Position::default();
        found.clear();
        let mut bytes = positions.bytes;
        for (part, its_fields) in fields.chunks(self.board.fields).enumerate() {
            slots[..its_fields.len()].copy_from_slice(its_fields);
            for (number, each) in self.board.moves.iter().enumerate() {
                if let Some(given) = self.board.run(&each.rules, slots)? {
                    found.push(Played { part, number });
                    // `play` cannot fail, so what it may cost is counted here.
                    bytes += Positions::most_bytes(fields.len() + given.len());
                    *work += (fields.len() + given.len()) as u64;
                }
            }
            *work += self.lines;
            self.limits.allow_work(*work)?;
            self.limits.allow_memory(bytes)?;
        }
        (*listed, *legal) = (position, found);
        Ok(())
    }

    fn moves(&self, position: Position, _: &[Played], legal: &mut Vec<Played>) {
        if self.scratch.borrow().listed != position {
            self.learn_moves(position).expect("the moves were learned before");
        }
        legal.clone_from(&self.scratch.borrow().legal);
    }

    /// Games of parts have no pair rule.
    fn is_legal(&self, _: Position, _: Played) -> bool {
        false
    }

    fn play(&self, position: Position, Played { part, number }: Played) -> Position {
        let Scratch { positions, fields, slots, packed, .. } = &mut *self.look_at(position);
        let width = self.board.fields;
        let replaced = part * width..(part + 1) * width;
        slots[..width].copy_from_slice(&fields[replaced.clone()]);
        let given = self.board.run(&self.board.moves[number].rules, slots);
        let given = given.ok().flatten().expect("the move was listed as legal");
        let option = given.iter().map(|&slot| slots[slot]);
        packed.clear();
        if fields.len() == width && given.len() == width {
            pack(option, packed);
        } else {
            let mut all = fields.clone();
            all.splice(replaced, option);
            let mut parts: Vec<_> = all.chunks(width).collect();
            parts.sort();
            pack(parts.into_iter().flatten().copied(), packed);
        }
        positions.position(packed)
    }

    /// Equal parts do not cancel, as two copies of a game with cycles can be a draw.
    fn split(&self, position: Position, _: &[Played]) -> (u32, impl Iterator<Item = Position>) {
        let is_one = count(self.scratch.borrow().positions.packed(&position)) == self.board.fields;
        let several = if is_one { Vec::new() } else { self.parts(position) };
        let several = several.into_iter().map(|part| self.scratch.borrow_mut().position(part));
        (0, is_one.then_some(position).into_iter().chain(several))
    }

    fn claimed_earlier(&self, (position, flag): State<Position>) -> Option<u32> {
        self.earlier.get(self.scratch.borrow().positions.packed(&position), flag)
    }

    fn describe(&self, played: Played) -> String {
        format!("{:.80}", self.board.moves[played.number].label)
    }
}

impl Scored for BoardRules {
    fn maximises(&self, position: Position) -> Result<bool> {
        Ok(self.number(&self.board.maximises, position)? != 0)
    }

    fn result(&self, end: Position) -> Result<i64> {
        self.number(&self.board.result, end)
    }
}
