//! The table rule: the body lists a value for each cell of a box, options first, and each must be
//! the least value that none of its options has (§2). Nothing recurses.

use super::heaps::{Heaps, MAX_HEAPS, Options, advance};
use super::{statement, terms};
use crate::failure::{Failure, Result, require};
use crate::limits::{Limits, within};
use crate::reader::{Claim, Setup};
use crate::verify::{Meaning, Proof, Verified};
use crate::words::joined;

/// Stands in a table for a cell that is no position of the game.
pub const NO_POSITION: u32 = u32::MAX;

/// Allows for a cell's value, and for its share of `seen`, the cited moves and the terms.
pub const BYTES_PER_CELL: u64 = 24;

/// How many cells lie in the box from zero to `corner`.
pub fn cells(corner: &[u32]) -> u64 {
    corner.iter().fold(1, |cells, &most| cells.saturating_mul(u64::from(most) + 1))
}

impl Heaps {
    /// The corner of the table from which the value of `position` follows.
    pub fn corner_for(&self, position: &[u32]) -> Result<Vec<u32>> {
        if self.count.is_none() {
            return Ok(vec![position.iter().copied().max().unwrap_or(0)]);
        }
        self.accept_corner(position)?;
        require((self.is_position)(position), "these heaps are no position of this game")?;
        Ok(position.to_vec())
    }

    /// The value of `position`, given the table up to `corner_for(position)`.
    pub fn value_of(&self, position: &[u32], table: &[u32]) -> u32 {
        match self.count {
            None => position.iter().fold(0, |sum, &heap| sum ^ table[heap as usize]),
            Some(_) => table[table.len() - 1],
        }
    }

    pub fn accept_corner(&self, corner: &[u32]) -> Result<()> {
        let (count, given) = (self.count.unwrap_or(corner.len()), corner.len());
        require(given == count, &format!("a position of this game has {count} numbers"))?;
        require(given <= MAX_HEAPS, "a table may have at most 16 heaps")
    }
}

/// A table that is filled in cell by cell.
pub struct Table<'a> {
    game: &'a Heaps,
    corner: &'a [u32],
    cited: Vec<[u32; 2]>,
    at: Vec<u32>,
    strides: Vec<usize>,
    /// One entry for each value that the next cell could have.
    seen: Vec<u32>,
    pub values: Vec<u32>,
    pub work: u64,
}

impl<'a> Table<'a> {
    /// `cited` is the table of the game that this one cites, up to the same corner.
    pub fn new(game: &'a Heaps, corner: &'a [u32], cited: &[u32], limits: &Limits) -> Result<Self> {
        game.accept_corner(corner)?;
        within(cells(corner), u64::from(u32::MAX - 1), "positions in a table")?;
        limits.allow_memory(cells(corner) * BYTES_PER_CELL)?;
        let strides: Vec<_> = (1..=corner.len()).map(|i| cells(&corner[i..]) as usize).collect();
        let zeros = (0..cited.len()).filter(|&cell| cited[cell] == 0);
        let cited = zeros.map(|cell| [cell / strides[0], cell % strides[0]].map(|n| n as u32));
        let (at, seen) = (vec![0; corner.len()], vec![NO_POSITION; 2]);
        Ok(Self {
            game,
            corner,
            cited: cited.collect(),
            at,
            strides,
            seen,
            values: vec![],
            work: 0,
        })
    }

    /// The next value is below this: it is at most one more than the greatest so far.
    pub fn choices(&self) -> usize {
        self.seen.len()
    }

    /// Fills in the next cell and returns the number that the body lists for it.
    pub fn fill_next(&mut self) -> Result<usize> {
        let Self { game, at, strides, values, seen, cited, .. } = self;
        values.try_reserve(1).map_err(|_| Failure::unjudged("out of memory"))?;
        let mut mex = 0;
        if (game.is_position)(at) {
            let mut options = Options { at, strides, values, seen, cited, steps: 0 };
            (game.moves)(at, &mut options);
            self.work += options.steps;
            mex = seen.iter().take_while(|&&mark| mark == values.len() as u32).count();
            seen.resize(seen.len().max(mex + 2), NO_POSITION);
            values.push(mex as u32);
        } else {
            values.push(NO_POSITION);
        }
        self.work += 1;
        advance(at, self.corner);
        Ok(mex)
    }
}

pub(super) fn check(game: &Heaps, proof: Proof, limits: &Limits) -> Result<Meaning> {
    let (header, mut body, cited) = proof;
    let corner = match (&header.claim, &header.setup.start) {
        (Claim::Table { corner }, None) => corner.clone(),
        (Claim::Value { line, .. }, Some(start)) if line.is_empty() => game.corner_for(start)?,
        _ => return Err(Failure::rejected("a heap game claims a table or the value of a start")),
    };
    let counts = (header.positions, header.replies);
    require(counts == (cells(&corner), 0), "the header's counts are not those of the table")?;
    limits.allow_work(header.positions)?;

    let cited = cited_table(game, &header.setup, &corner, cited)?;
    let mut table = Table::new(game, &corner, cited, limits)?;
    let mut at = vec![0; corner.len()];
    for _ in 0..header.positions {
        // Every cell costs a bit at least, so the size of the file bounds the memory.
        let listed = body.choose(table.choices())?;
        if listed != table.fill_next()? {
            let at = joined(&at, ",");
            return Err(Failure::rejected(format!("the value at {at} is not its options' mex")));
        }
        limits.allow_work(table.work)?;
        advance(&mut at, &corner);
    }
    body.finish()?;

    let mut meaning = Meaning { statement: statement::of_heaps(header), ..Meaning::default() };
    if let (Claim::Value { value, .. }, Some(start)) = (&header.claim, &header.setup.start) {
        let holds = *value == game.value_of(start, &table.values);
        require(holds, "the table gives the start another value than the claim does")?;
    } else {
        meaning.facts = terms::of_table(header, &table.values);
        meaning.table = table.values;
    }
    Ok(meaning)
}

/// The values of the verified table that gives the game its moves; empty if it needs none.
fn cited_table<'a>(
    game: &Heaps,
    setup: &Setup,
    corner: &[u32],
    cited: &[&'a Verified],
) -> Result<&'a [u32]> {
    match (game.cites, cited) {
        (None, []) => Ok(&[]),
        (Some(name), [part]) => {
            let wanted = Setup { game: name.to_owned(), start: None, ..setup.clone() };
            require(part.header.setup == wanted, "the cited table has other rules or parameters")?;
            let same_box = part.header.claim == Claim::Table { corner: corner.to_vec() };
            require(same_box, "the cited file is not a table with the same corner")?;
            Ok(&part.meaning.table)
        }
        (None, _) => Err(Failure::rejected("this game assumes no claims")),
        (Some(name), _) => Err(Failure::rejected(format!("one table of {name} must be cited"))),
    }
}
