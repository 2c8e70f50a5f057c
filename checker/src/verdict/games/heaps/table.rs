//! The table rule: the body lists a value for each cell of a box, options first, and each must be
//! the least value that none of its options has (§2). Nothing recurses.

use super::moves::{Heaps, MAX_HEAPS, Options, advance};
use crate::verdict::kernel::{Choices, Failure, Limits, Result, require, within};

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
        if self.is_sum {
            return Ok(vec![position.iter().copied().max().unwrap_or(0)]);
        }
        self.accept_corner(position)?;
        require((self.is_position)(position), "these heaps are no position of this game")?;
        Ok(position.to_vec())
    }

    /// The value of `position`, given the table up to `corner_for(position)`.
    pub fn value_of(&self, position: &[u32], table: &[u32]) -> u32 {
        match self.is_sum {
            true => position.iter().fold(0, |sum, &heap| sum ^ table[heap as usize]),
            false => table[table.len() - 1],
        }
    }

    pub fn accept_corner(&self, corner: &[u32]) -> Result<()> {
        let given = corner.len();
        let count = self.count.unwrap_or(given);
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
    values: Vec<u32>,
    work: u64,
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
        Ok(Self {
            game,
            corner,
            cited: cited.collect(),
            at: vec![0; corner.len()],
            strides,
            seen: vec![NO_POSITION; 2],
            values: vec![],
            work: 0,
        })
    }

    /// The next value is below this.
    fn choices(&self) -> usize {
        self.seen.len()
    }

    /// Sets `seen[label]` to `labels.len()` for the label of each option of `at`, where `labels`
    /// has one for each earlier cell. It shows other tools the moves, and serves no verdict.
    pub fn mark_options(&self, at: &[u32], labels: &[u32], seen: &mut [u32]) {
        let Self { game, strides, cited, .. } = self;
        (game.moves)(at, &mut Options { at, strides, values: labels, seen, cited, steps: 0 });
    }

    /// Fills in the next cell and returns the number that the body lists for it.
    fn fill_next(&mut self) -> Result<usize> {
        let Self { game, at, strides, values, seen, cited, .. } = self;
        values.try_reserve(1).map_err(|_| Failure::unjudged("out of memory"))?;
        let mut mex = 0;
        if (game.is_position)(at) {
            let mut options = Options { at, strides, values, seen, cited, steps: 0 };
            (game.moves)(at, &mut options);
            self.work += options.steps;
            mex = seen.iter().take_while(|&&mark| mark == values.len() as u32).count();
            // No option's value reaches this, though a sum's may exceed the greatest so far.
            let beyond_options = match game.take_and_break {
                Some(_) => (mex + 1).next_power_of_two(),
                None => mex + 1,
            };
            seen.resize(seen.len().max(beyond_options + 1), NO_POSITION);
            values.push(mex as u32);
        } else {
            values.push(NO_POSITION);
        }
        self.work += 1;
        advance(at, self.corner);
        Ok(mex)
    }
}

/// Checks the body of a table, and returns its values. `counts` are the declared positions and replies.
pub fn check(
    game: &Heaps,
    corner: &[u32],
    cited: &[u32],
    counts: (u64, u64),
    mut body: Choices,
    limits: &Limits,
) -> Result<Vec<u32>> {
    require(counts == (cells(corner), 0), "the header's counts are not those of the table")?;
    limits.allow_work(cells(corner))?;
    let mut table = Table::new(game, corner, cited, limits)?;
    let mut at = vec![0; corner.len()];
    for _ in 0..cells(corner) {
        // Every cell costs a bit at least, so the size of the file bounds the memory.
        let listed = body.choose(table.choices())?;
        if listed != table.fill_next()? {
            let at = at.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
            return Err(Failure::rejected(format!("the value at {at} is not its options' mex")));
        }
        limits.allow_work(table.work)?;
        advance(&mut at, corner);
    }
    body.finish()?;
    Ok(table.values)
}
