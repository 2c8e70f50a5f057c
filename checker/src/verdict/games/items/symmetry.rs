//! Normal forms: the least of a part's images under maps that keep the rules (§3.3).

use super::set::{Relation, Set};

/// What a definition promises about its moves.
#[derive(Clone, Copy, Debug)]
pub enum Symmetry {
    None,
    /// Index r·cols+c is a cell. The moves among some cells stay moves when those cells are
    /// shifted, mirrored or transposed within the board.
    Board {
        rows: usize,
        cols: usize,
    },
    /// A board on which the moves are exactly the dominoes.
    Dominoes {
        rows: usize,
        cols: usize,
    },
    /// Indices 0..n and n..2n are two rings, which may be turned or mirrored together.
    Rings {
        n: usize,
    },
}

#[derive(Clone)]
pub enum NormalForm<const W: usize> {
    Unchanged,
    Board(Board<W>),
    Rings(Rings<W>),
}

impl<const W: usize> NormalForm<W> {
    pub fn new(symmetry: Symmetry) -> Self {
        match symmetry {
            Symmetry::None => Self::Unchanged,
            Symmetry::Board { rows, cols } | Symmetry::Dominoes { rows, cols } => {
                Self::Board(Board::new(rows, cols))
            }
            Symmetry::Rings { n } => Self::Rings(Rings::new(n)),
        }
    }

    /// `part` must not be empty.
    #[inline]
    pub fn of(&self, part: Set<W>) -> Set<W> {
        match self {
            Self::Unchanged => part,
            Self::Board(board) => board.least(part),
            Self::Rings(rings) => rings.least(part),
        }
    }
}

#[derive(Clone)]
pub struct Board<const W: usize> {
    rows: usize,
    cols: usize,
    row_of: Vec<usize>,
    columns: Relation<W>,
    left_to_right: Relation<W>,
    upside_down: Relation<W>,
    transposed: Relation<W>,
}

impl<const W: usize> Board<W> {
    fn new(rows: usize, cols: usize) -> Self {
        let cells = |to: &dyn Fn(usize, usize) -> usize| {
            Relation::new(rows * cols, |cell| Set::single(to(cell / cols, cell % cols)))
        };
        Self {
            rows,
            cols,
            row_of: (0..rows * cols).map(|cell| cell / cols).collect(),
            columns: cells(&|_, c| c),
            left_to_right: cells(&|r, c| r * cols + (cols - 1 - c)),
            upside_down: cells(&|r, c| (rows - 1 - r) * cols + c),
            transposed: cells(&|r, c| c * cols + r),
        }
    }

    #[inline]
    fn least(&self, part: Set<W>) -> Set<W> {
        let columns = self.columns.image(part);
        let (left, top) = (columns.lowest(), self.row_of[part.lowest()]);
        let (width, height) = (columns.highest() + 1 - left, self.row_of[part.highest()] + 1 - top);
        let cornered = part >> (top * self.cols + left);
        let upright = || self.least_mirrored(cornered, height, width);
        let on_its_side = || self.least_mirrored(self.transposed.image(cornered), width, height);
        // Of two sets in the corner, the one with fewer rows is the lesser.
        if height < width || height > self.cols {
            upright()
        } else if height > width {
            on_its_side()
        } else {
            upright().min(on_its_side())
        }
    }

    /// `part` touches row 0 and column 0, and so does the result.
    #[inline]
    fn least_mirrored(&self, part: Set<W>, height: usize, width: usize) -> Set<W> {
        let mirrored = self.left_to_right.image(part) >> (self.cols - width);
        let flip = |set| self.upside_down.image(set) >> ((self.rows - height) * self.cols);
        part.min(mirrored).min(flip(part).min(flip(mirrored)))
    }
}

#[derive(Clone)]
pub struct Rings<const W: usize> {
    n: usize,
    turned: Relation<W>,
    mirrored: Relation<W>,
}

impl<const W: usize> Rings<W> {
    fn new(n: usize) -> Self {
        let along = |to: &dyn Fn(usize) -> usize| {
            Relation::new(2 * n, |index| Set::single(index / n * n + to(index % n) % n))
        };
        Self { n, turned: along(&|i| i + 1), mirrored: along(&|i| n - i) }
    }

    #[inline]
    fn least(&self, part: Set<W>) -> Set<W> {
        let (mut images, mut least) = ([part, self.mirrored.image(part)], part);
        for _ in 0..self.n {
            images = images.map(|image| self.turned.image(image));
            least = least.min(images[0].min(images[1]));
        }
        least
    }
}
