//! Asks "has this part the value n?" and works out no more than the answer needs.
//!
//! A part has not the value n if one option has, so most questions end at the first good option.
//! Only the smaller parts of a sum need their exact values. This is the method of Lemoine and
//! Viennot, "Nimbers are inevitable" (2012).

use crate::budget::{Budget, Error, MAX_DEPTH, Map, Progress, Result};
use gamecert_check::games::removal::Removal;
use gamecert_check::games::sliding::Sliding;
use gamecert_check::kernel::Rules;
use gamecert_check::sum_removal::SumRemoval;
use std::ops::Range;

/// Rules with a guess at how hard a part is.
pub trait Searchable: Rules {
    /// Roughly the logarithm of the work that the part takes. `earlier` is as in `Rules`.
    fn size(&self, part: Self::Position, earlier: &[Self::Move]) -> u32;
}

impl<const W: usize> Searchable for Removal<'_, W> {
    #[inline]
    fn size(&self, part: Self::Position, _: &[u16]) -> u32 {
        part.len()
    }
}

impl Searchable for Sliding {
    fn size(&self, part: Self::Position, _: &[Self::Move]) -> u32 {
        part.len()
    }
}

impl Searchable for SumRemoval {
    fn size(&self, part: Self::Position, earlier: &[u128]) -> u32 {
        earlier.iter().filter(|&&played| self.is_legal(part, played)).count() as u32
    }
}

/// What is known of a part's value.
#[derive(Clone, Copy, Default)]
pub struct Knowledge {
    /// The value is at least this.
    floor: u16,
    is_floor: bool,
    /// Bit v is set if an option is known to have value v.
    excluded: u32,
}

impl Knowledge {
    #[inline]
    pub fn value(self) -> Option<u32> {
        self.is_floor.then_some(self.floor.into())
    }

    #[inline]
    fn has_value(self, value: u32) -> Option<bool> {
        if let Some(exact) = self.value() {
            return Some(exact == value);
        }
        let excluded = value < self.floor.into() || self.excluded & bit(value) != 0;
        excluded.then_some(false)
    }
}

#[inline]
fn bit(value: u32) -> u32 {
    1u32.checked_shl(value).unwrap_or(0)
}

/// An option, whose value is the XOR of `known` and the values of its `open` parts.
#[derive(Clone)]
struct Sum {
    known: u32,
    /// Indices into the search's stack of parts.
    open: Range<u32>,
    cost: u32,
}

pub struct Search<'a, R: Rules> {
    rules: &'a R,
    budget: &'a Budget<'a>,
    pub memory: Map<R::Position, Knowledge>,
    /// Bytes that the proof has taken.
    pub other_bytes: u64,
    /// The options of all parts on the current line of play, and their open parts.
    sums: Vec<Sum>,
    parts: Vec<R::Position>,
    spare_lists: Vec<Vec<R::Move>>,
    depth: usize,
    pub searched: u64,
}

impl<'a, R: Searchable> Search<'a, R> {
    pub fn new(rules: &'a R, budget: &'a Budget) -> Self {
        let (memory, sums, parts, spare_lists) = Default::default();
        Self {
            rules,
            budget,
            memory,
            other_bytes: 0,
            sums,
            parts,
            spare_lists,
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
        let mut knowledge = self.knowledge(part);
        if !knowledge.is_floor {
            knowledge = self.learn(part, knowledge, None, earlier)?;
        }
        Ok(knowledge.floor.into())
    }

    /// Splits a position and folds in the values that are known. Its largest open part comes last.
    #[inline]
    fn push_sum(&mut self, position: R::Position, earlier: &[R::Move]) -> Sum {
        let (mut known, parts) = self.rules.split(position, earlier);
        let (first, mut cost) = (self.parts.len() as u32, 0);
        let mut last = 0;
        for part in parts {
            match self.knowledge(part).value() {
                Some(value) => known ^= value,
                None => {
                    last = self.rules.size(part, earlier);
                    cost += last;
                    self.parts.push(part);
                }
            }
        }
        cost += 3 * last;
        Sum { known, open: first..self.parts.len() as u32, cost }
    }

    fn sum_has_value(&mut self, sum: &mut Sum, value: u32, earlier: &[R::Move]) -> Result<bool> {
        while sum.open.len() > 1 {
            sum.known ^= self.part_value(self.parts[sum.open.start as usize], earlier)?;
            sum.open.start += 1;
        }
        if sum.open.is_empty() {
            return Ok(sum.known == value);
        }
        let (part, needed) = (self.parts[sum.open.start as usize], value ^ sum.known);
        let mut knowledge = self.knowledge(part);
        if knowledge.has_value(needed).is_none() {
            knowledge = self.learn(part, knowledge, Some(needed), earlier)?;
        }
        Ok(knowledge.value() == Some(needed))
    }

    /// Learns whether the part has the value `asked`, or with `None` what its value is.
    fn learn(
        &mut self,
        part: R::Position,
        mut knowledge: Knowledge,
        asked: Option<u32>,
        earlier: &[R::Move],
    ) -> Result<Knowledge> {
        self.searched += 1;
        if self.searched.is_multiple_of(1 << 14) {
            (self.budget.progress)(Progress::Searching(self.searched));
        }
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(Error::new(format!("play can last more than {MAX_DEPTH} moves")));
        }
        let (first_sum, first_part) = (self.sums.len(), self.parts.len());
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        self.rules.moves(part, earlier, &mut moves);
        let is_answered = |knowledge: Knowledge| match asked {
            Some(value) => knowledge.has_value(value).is_some(),
            None => knowledge.is_floor,
        };

        // Look every option up before descending into any.
        for &played in &moves {
            let sum = self.push_sum(self.rules.play(part, played), &moves);
            if sum.open.is_empty() && bit(sum.known) != 0 {
                knowledge.excluded |= bit(sum.known);
                if is_answered(knowledge) {
                    break;
                }
            } else {
                self.sums.push(sum);
            }
        }
        if !is_answered(knowledge) {
            self.sums[first_sum..].sort_by_key(|sum| sum.cost);
            if let Some(v) = asked
                && v < 32
                && v > knowledge.floor.into()
                && self.any_has_value(first_sum, v, &moves)?
            {
                knowledge.excluded |= bit(v);
            }
        }
        while !is_answered(knowledge) {
            let floor = knowledge.floor.into();
            if knowledge.excluded & bit(floor) != 0
                || self.any_has_value(first_sum, floor, &moves)?
            {
                knowledge.floor += 1;
            } else {
                knowledge.is_floor = true;
            }
        }

        self.sums.truncate(first_sum);
        self.parts.truncate(first_part);
        self.spare_lists.push(moves);
        self.depth -= 1;
        self.budget.make_room(&mut self.memory, self.other_bytes)?;
        self.memory.insert(part, knowledge);
        Ok(knowledge)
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
