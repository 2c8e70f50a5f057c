//! Asks "has this part the value n?" and works out no more than the answer needs.
//!
//! A part has not the value n if one option has, so most questions end at the first good option.
//! Only the smaller parts of a sum need their exact values. This is the method of Lemoine and
//! Viennot, "Nimbers are inevitable" (2012).

use super::guide::Searchable;
use super::knowledge::Knowledge;
use crate::engines::allowance::{Allowance, Error, MAX_DEPTH, Map, Result};
use gamecert_input::wording::grouped;
use std::ops::Range;

/// A position, whose value is the XOR of `known` and the values of its `open` parts.
#[derive(Clone)]
struct Sum {
    known: u32,
    /// Indices into the search's stack of parts. The largest part is the last.
    open: Range<u32>,
    /// The index of the move that led here.
    played: u32,
    cost: u32,
}

pub struct Search<'a, R: Searchable> {
    rules: &'a R,
    allowance: &'a Allowance<'a>,
    pub memory: Map<R::Position, Knowledge>,
    /// Bytes that the proof has taken.
    pub other_bytes: u64,
    /// The options of all parts on the current line of play, and their open parts.
    sums: Vec<Sum>,
    parts: Vec<R::Position>,
    spare_lists: Vec<Vec<R::Move>>,
    depth: usize,
    searched: u64,
}

impl<'a, R: Searchable> Search<'a, R> {
    pub fn new(rules: &'a R, allowance: &'a Allowance) -> Self {
        Self {
            rules,
            allowance,
            memory: Map::default(),
            other_bytes: 0,
            sums: Vec::new(),
            parts: Vec::new(),
            spare_lists: Vec::new(),
            depth: 0,
            searched: 0,
        }
    }

    #[inline]
    pub fn knowledge(&self, part: R::Position) -> Knowledge {
        self.memory.get(&part).copied().unwrap_or_default()
    }

    pub fn value(&mut self, position: R::Position, earlier: &[R::Move]) -> Result<u32> {
        let (mut value, parts) = self.rules.split(position, earlier);
        for part in parts {
            value ^= self.part_value(part, earlier)?;
        }
        Ok(value)
    }

    pub fn has_value(
        &mut self,
        position: R::Position,
        value: u32,
        earlier: &[R::Move],
    ) -> Result<bool> {
        let mark = self.parts.len();
        let mut sum = self.push_sum(position, earlier);
        let answer = self.sum_has_value(&mut sum, value, earlier);
        self.parts.truncate(mark);
        answer
    }

    pub fn part_value(&mut self, part: R::Position, earlier: &[R::Move]) -> Result<u32> {
        Ok(self.ask(part, None, earlier)?.floor())
    }

    /// Splits a position and folds in the values that are known.
    #[inline]
    fn push_sum(&mut self, position: R::Position, earlier: &[R::Move]) -> Sum {
        let (mut known, parts) = self.rules.split(position, earlier);
        let first = self.parts.len() as u32;
        for part in parts {
            match self.knowledge(part).value() {
                Some(value) => known ^= value,
                None => self.parts.push(part),
            }
        }
        Sum { known, open: first..self.parts.len() as u32, played: 0, cost: 0 }
    }

    fn sum_has_value(&mut self, sum: &mut Sum, value: u32, earlier: &[R::Move]) -> Result<bool> {
        while sum.open.len() > 1 {
            sum.known ^= self.part_value(self.parts[sum.open.start as usize], earlier)?;
            sum.open.start += 1;
        }
        if sum.open.is_empty() {
            return Ok(sum.known == value);
        }
        let part = self.parts[sum.open.start as usize];
        let needed = Some(value ^ sum.known);
        Ok(self.ask(part, needed, earlier)?.value() == needed)
    }

    /// Finds out whether the part has the value `asked`, or with `None` what its value is.
    fn ask(
        &mut self,
        part: R::Position,
        asked: Option<u32>,
        earlier: &[R::Move],
    ) -> Result<Knowledge> {
        let mut knowledge = self.knowledge(part);
        if knowledge.answers(asked) {
            return Ok(knowledge);
        }
        self.descend()?;
        let first_sum = self.sums.len();
        let first_part = self.parts.len();
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        self.rules.moves(part, earlier, &mut moves);

        // Look every option up before searching any.
        for (index, &played) in (0..).zip(&moves) {
            let sum = self.push_sum(self.rules.play(part, played), &moves);
            if sum.open.is_empty() && knowledge.has_room_for(sum.known) {
                knowledge.exclude(sum.known);
                if knowledge.answers(asked) {
                    break;
                }
            } else {
                self.sums.push(Sum { played: index, ..sum });
            }
        }
        if !knowledge.answers(asked) {
            self.order(first_sum, part, &moves);
            // One option with the value asked for settles it, so the lower values can wait.
            let above_floor = asked.filter(|&v| v > knowledge.floor() && knowledge.has_room_for(v));
            if let Some(value) = above_floor
                && self.any_has_value(first_sum, value, &moves)?
            {
                knowledge.exclude(value);
            }
        }
        while !knowledge.answers(asked) {
            match self.any_has_value(first_sum, knowledge.floor(), &moves)? {
                true => knowledge.exclude(knowledge.floor()),
                false => knowledge.settle(),
            }
        }

        self.sums.truncate(first_sum);
        self.parts.truncate(first_part);
        self.spare_lists.push(moves);
        self.depth -= 1;
        self.allowance.make_room(&mut self.memory, self.other_bytes)?;
        self.memory.insert(part, knowledge);
        Ok(knowledge)
    }

    fn descend(&mut self) -> Result<()> {
        self.searched += 1;
        if self.searched.is_multiple_of(1 << 14) {
            (self.allowance.progress)(format!("{} positions searched", grouped(self.searched)));
        }
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(Error::new(format!("play can last more than {MAX_DEPTH} moves")));
        }
        Ok(())
    }

    /// Puts first the options with a small largest part, few moves left and a central move.
    /// The weights were tuned on Cram; the other games hardly notice them.
    fn order(&mut self, first_sum: usize, part: R::Position, moves: &[R::Move]) {
        let rules = self.rules;
        let total =
            moves.iter().map(|&m| rules.place(m)).fold([0, 0], |t, p| [t[0] + p[0], t[1] + p[1]]);
        let centre = total.map(|total| total / moves.len().max(1) as u32);
        for sum in self.sums[first_sum..].iter_mut().filter(|sum| !sum.open.is_empty()) {
            let played = moves[sum.played as usize];
            let option = rules.play(part, played);
            let place = rules.place(played);
            let left = moves.iter().filter(|&&other| rules.is_legal(option, other)).count() as u32;
            let largest = rules.size(self.parts[sum.open.end as usize - 1], moves);
            let off_centre = place[0].abs_diff(centre[0]) + 2 * place[1].abs_diff(centre[1]);
            sum.cost = 24 * largest + 8 * left + off_centre + 4 * sum.known.min(4);
        }
        self.sums[first_sum..].sort_unstable_by_key(|sum| (sum.cost, sum.played));
    }

    fn any_has_value(&mut self, first_sum: usize, value: u32, moves: &[R::Move]) -> Result<bool> {
        for index in first_sum..self.sums.len() {
            let mut sum = self.sums[index].clone();
            let found = self.sum_has_value(&mut sum, value, moves)?;
            self.sums[index] = sum;
            if found {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
