//! The least image of a component under the game's symmetries (format-games §3.3).

use crate::engines::bits::{Bits, Images};
use gamecert_check::games::items::symmetry::Symmetry;

pub enum NormalForm<const W: usize> {
    Itself,
    Board(Box<Board<W>>),
    Rings(usize),
}

pub struct Board<const W: usize> {
    rows: usize,
    cols: usize,
    /// The index of the first cell in each cell's row.
    row_start: [u8; 256],
    /// A cell's column, and the cell mirrored left to right, upside down, and both.
    mirrors: Images<W, 4>,
    transposed: Images<W, 1>,
}

impl<const W: usize> NormalForm<W> {
    pub fn new(symmetry: Symmetry) -> Self {
        match symmetry {
            Symmetry::None => Self::Itself,
            Symmetry::Rings { n } => Self::Rings(n),
            Symmetry::Board { rows, cols } | Symmetry::Dominoes { rows, cols } => {
                Self::Board(Box::new(Board::new(rows, cols.max(1), rows * cols)))
            }
        }
    }

    #[inline(always)]
    pub fn of(&self, component: Bits<W>) -> Bits<W> {
        match self {
            Self::Itself => component,
            Self::Board(board) => board.least(component),
            Self::Rings(n) => least_turn(component, *n),
        }
    }
}

impl<const W: usize> Board<W> {
    fn new(rows: usize, cols: usize, cells: usize) -> Self {
        let cell = |row: usize, col: usize| Bits::of([row * cols + col]);
        let mirrors = |index| {
            let (row, col) = (index / cols, index % cols);
            let (other_row, other_col) = (rows - 1 - row, cols - 1 - col);
            [cell(0, col), cell(row, other_col), cell(other_row, col), cell(other_row, other_col)]
        };
        let transposed = |index| {
            let (row, col) = (index / cols, index % cols);
            [if col < rows && row < cols { cell(col, row) } else { Bits::EMPTY }]
        };
        Self {
            rows,
            cols,
            row_start: std::array::from_fn(|index| (index / cols * cols) as u8),
            mirrors: Images::new(cells, mirrors),
            transposed: Images::new(cells, transposed),
        }
    }

    #[inline(always)]
    fn least(&self, component: Bits<W>) -> Bits<W> {
        let (upright, width) = self.least_mirrored(component);
        // A set in the corner is less than any with more rows, so only a tall one gains by turning.
        let last = upright.last();
        if last < (width - 1) * self.cols || last >= self.cols * self.cols {
            return upright;
        }
        upright.min(self.least_mirrored(self.transposed.of(upright)[0]).0)
    }

    /// Also returns the number of columns that the cells span.
    #[inline(always)]
    fn least_mirrored(&self, cells: Bits<W>) -> (Bits<W>, usize) {
        let [columns, mirrored, flipped, both] = self.mirrors.of(cells);
        let left = columns.first();
        let right = self.cols - 1 - columns.last();
        let above = usize::from(self.row_start[cells.first() % 256]);
        let below = (self.rows - 1) * self.cols - usize::from(self.row_start[cells.last() % 256]);
        let unflipped = cells.down(above + left).min(mirrored.down(above + right));
        let least = unflipped.min(flipped.down(below + left).min(both.down(below + right)));
        (least, self.cols - left - right)
    }
}

/// The least way to turn or mirror two rings of `n` together.
#[inline(always)]
fn least_turn<const W: usize>(component: Bits<W>, n: usize) -> Bits<W> {
    let all = u128::MAX >> (128 - n);
    let ring = |set: Bits<W>| {
        let [low, high] = set.resized().0;
        (u128::from(high) << 64 | u128::from(low)) & all
    };
    let turn = |ring: u128, by: usize| ((ring >> by) | (ring << 1 << (n - 1 - by))) & all;
    let given = [ring(component.down(n)), ring(component)];
    let mut least = given;
    for rings in [given, given.map(|ring| ring.reverse_bits() >> (128 - n))] {
        // The ring that decides the order is least with the first vertex of a run at 0.
        let run_starts = |ring: u128| ring & !turn(ring, n - 1);
        let mut turns = rings.map(run_starts).into_iter().find(|&starts| starts != 0).unwrap_or(0);
        while turns != 0 {
            least = least.min(rings.map(|ring| turn(ring, turns.trailing_zeros() as usize)));
            turns &= turns - 1;
        }
    }
    let set = |ring: u128| Bits([ring as u64, (ring >> 64) as u64]).resized::<W>();
    set(least[0]).up(n) | set(least[1])
}
