//! The parts that a proof in a game of parts should claim before the others.
//!
//! An option whose parts are proved costs the checker one step, and any other a list of its moves.
//! So a much-used part is claimed first. So is one in every long line, to keep the nesting shallow.

use super::knowledge::Findings;
use super::search::deeper;
use crate::engines::allowance::{Allowance, MAX_DEPTH, Map, Result, bytes_of};
use crate::engines::guide::Searchable;

/// A claim takes about as many bytes as this many replies.
const MANY_USES: u32 = 32;

/// Well below the limit, since a line that joins a cycle can be longer than its count.
const TALL: u32 = MAX_DEPTH as u32 / 8;

#[derive(Default)]
struct Tally {
    /// How often the part is in an option of a part whose value is known.
    uses: u32,
    /// The longest line from the part that meets none of those chosen for their height.
    height: u32,
}

struct Survey<'a, R: Searchable> {
    rules: &'a R,
    findings: &'a Findings<R::Position>,
    allowance: &'a Allowance<'a>,
    tallies: Map<R::Position, Tally>,
    chosen: Vec<R::Position>,
}

/// Parts with known values that lie below the starts, each once.
pub fn foundations<R: Searchable>(
    rules: &R,
    findings: &Findings<R::Position>,
    starts: impl Iterator<Item = R::Position>,
    allowance: &Allowance,
) -> Result<Vec<R::Position>> {
    let mut survey = Survey { rules, findings, allowance, tallies: Map::default(), chosen: vec![] };
    for start in starts {
        for part in rules.split(start, &[]).1 {
            survey.height(part, false)?;
        }
    }
    survey.chosen.sort_by_key(|&part| findings.of(part).rank());
    survey.chosen.dedup();
    Ok(survey.chosen)
}

impl<R: Searchable> Survey<'_, R> {
    #[inline]
    fn height(&mut self, part: R::Position, is_used: bool) -> Result<u32> {
        let Some(tally) = self.tallies.get_mut(&part) else {
            return deeper(|| self.first_visit(part));
        };
        tally.uses += u32::from(is_used);
        if is_used && tally.uses == MANY_USES && self.findings.of(part).value().is_some() {
            self.chosen.push(part);
        }
        Ok(tally.height)
    }

    fn first_visit(&mut self, part: R::Position) -> Result<u32> {
        let rules = self.rules;
        let Some(knowledge) = self.findings.parts.get(&part) else { return Ok(0) };
        let is_valued = knowledge.value().is_some();
        self.allowance
            .make_room(&mut self.tallies, bytes_of(&self.findings.parts) + rules.bytes())?;
        self.tallies.insert(part, Tally::default());

        let mut moves = Vec::new();
        rules.list_moves(part, &[], &mut moves)?;
        let mut height = 1;
        for &played in &moves {
            for below in rules.split_after(part, played, &moves).1 {
                height = height.max(1 + self.height(below, is_valued)?);
            }
        }
        if height >= TALL && is_valued {
            self.chosen.push(part);
            height = 0;
        }
        self.tallies.entry(part).or_default().height = height;
        Ok(height)
    }
}
