//! Asks "has this part the value n?" and works out no more than the answer needs.
//!
//! A part has not the value n if one option has, so most questions end at the first good option.
//! Only the smaller parts of a sum need their exact values. This is the method of Lemoine and
//! Viennot, "Nimbers are inevitable" (2012).

use super::knowledge::{Findings, Knowledge, VALUE_LIMIT};
use crate::engines::allowance::{Allowance, Error, MAX_DEPTH, Result, bytes_of};
use crate::engines::guide::Searchable;
use crate::engines::line::{LONGEST_PLAY, Line};
use std::ops::Range;

/// In a game of parts, a part that is asked about so often gets its value, which a proof can reuse.
const MANY_DOUBTS: u8 = 16;

/// Runs one level of a recursion, on a new stretch of stack if little is left.
#[inline]
pub fn deeper<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(1 << 18, 1 << 24, level)
}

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
    pub findings: &'a mut Findings<R::Position>,
    /// Bytes that the proof has taken.
    pub other_bytes: u64,
    /// The options of all parts on the current line of play, and their open parts.
    sums: Vec<Sum>,
    parts: Vec<R::Position>,
    spare_lists: Vec<Vec<R::Move>>,
    line: Line<R::Position>,
}

impl<'a, R: Searchable> Search<'a, R> {
    pub fn new(
        rules: &'a R,
        findings: &'a mut Findings<R::Position>,
        allowance: &'a Allowance,
    ) -> Self {
        Self {
            rules,
            allowance,
            findings,
            other_bytes: 0,
            sums: Vec::new(),
            parts: Vec::new(),
            spare_lists: Vec::new(),
            // Only a proof in a game of parts can be cut into claims that nest less deeply.
            line: Line::new(if R::OF_PARTS { LONGEST_PLAY } else { MAX_DEPTH }),
        }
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
            match self.findings.of(part).value() {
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
    #[inline]
    fn ask(
        &mut self,
        part: R::Position,
        mut asked: Option<u32>,
        earlier: &[R::Move],
    ) -> Result<Knowledge> {
        if R::OF_PARTS
            && asked.is_some_and(|value| value > 0)
            && let Some(knowledge) = self.findings.parts.get_mut(&part)
        {
            knowledge.doubts = knowledge.doubts.saturating_add(1);
            asked = asked.filter(|_| knowledge.doubts < MANY_DOUBTS);
        }
        let knowledge = self.findings.of(part);
        if knowledge.answers(asked) {
            return Ok(knowledge);
        }
        deeper(|| self.search(part, knowledge, asked, earlier))
    }

    fn search(
        &mut self,
        part: R::Position,
        mut knowledge: Knowledge,
        asked: Option<u32>,
        earlier: &[R::Move],
    ) -> Result<Knowledge> {
        let bytes = self.other_bytes + bytes_of(&self.findings.parts);
        let bytes = bytes + 3 * size_of_val(&self.sums[..]) as u64;
        self.line.enter(self.rules, part, bytes, self.allowance)?;
        let first_sum = self.sums.len();
        let first_part = self.parts.len();
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        self.rules.list_moves(part, earlier, &mut moves)?;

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
        if R::OF_PARTS && !knowledge.answers(asked) {
            self.exclude_large_values(first_sum, &mut knowledge);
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
                true if knowledge.floor() < VALUE_LIMIT => knowledge.exclude(knowledge.floor()),
                true => return Err(Error::new(format!("a Grundy value is above {VALUE_LIMIT}"))),
                false => {
                    knowledge.settle(self.findings.settled);
                    self.findings.settled = self.findings.settled.wrapping_add(1);
                }
            }
        }

        self.sums.truncate(first_sum);
        self.parts.truncate(first_part);
        self.spare_lists.push(moves);
        self.line.leave();
        self.allowance
            .make_room(&mut self.findings.parts, self.other_bytes + self.rules.bytes())?;
        let kept = self.findings.parts.entry(part).or_insert(knowledge);
        // A search that went round a cycle may have found the value first, and others rest on that.
        if kept.value().is_none() {
            *kept = knowledge;
        }
        Ok(*kept)
    }

    /// Raises the floor past the known options that `Knowledge` has no room for, in one pass.
    fn exclude_large_values(&self, first_sum: usize, knowledge: &mut Knowledge) {
        let sums = &self.sums[first_sum..];
        let lowest = knowledge.floor();
        let mut is_taken = vec![false; sums.len() + 32];
        for sum in sums.iter().filter(|sum| sum.open.is_empty() && sum.known >= lowest) {
            is_taken.get_mut((sum.known - lowest) as usize).into_iter().for_each(|is| *is = true);
        }
        while knowledge.floor() < VALUE_LIMIT
            && is_taken.get((knowledge.floor() - lowest) as usize) == Some(&true)
        {
            knowledge.exclude(knowledge.floor());
        }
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
            let others = if R::OF_PARTS { &[] } else { moves };
            let left = others.iter().filter(|&&other| rules.is_legal(option, other)).count() as u32;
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
