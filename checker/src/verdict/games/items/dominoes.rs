//! Cells of a Cram position that do not affect its value (§3.2).
//!
//! A *leaf* has one neighbour, its *hub*, and can only be removed together with it. Each hub keeps
//! one leaf. Any other cell whose neighbours are all hubs is spare: a domino on it and a hub can
//! lie on that hub and its leaf instead, and the cell is then spare still.

use super::set::Set;

#[derive(Clone)]
pub struct Dominoes<const W: usize> {
    cols: usize,
    not_in_last_column: Set<W>,
}

impl<const W: usize> Dominoes<W> {
    pub fn new(rows: usize, cols: usize) -> Self {
        let not_in_last_column = (0..rows * cols).filter(|cell| (cell + 1) % cols != 0).collect();
        Self { cols, not_in_last_column }
    }

    /// The cells beside one of `cells`, and perhaps some indices beyond the board.
    #[inline]
    pub fn neighbours(&self, cells: Set<W>) -> Set<W> {
        let across =
            ((cells & self.not_in_last_column) << 1) | ((cells >> 1) & self.not_in_last_column);
        across | (cells << self.cols) | (cells >> self.cols)
    }

    #[inline]
    pub fn without_spare_cells(&self, cells: Set<W>) -> Set<W> {
        // The cells that have a neighbour in each direction.
        let (right, down) =
            (cells & (cells >> 1) & self.not_in_last_column, cells & (cells >> self.cols));
        let (left, up) = (right << 1, down << self.cols);
        let several = (right & left) | (down & up) | ((right | left) & (down | up));
        let leaves = cells - several;

        // A hub keeps the leaf above it, or else the one to its left, to its right, or below it.
        let above = (leaves & down) << self.cols;
        let to_left = ((leaves & right) << 1) - above;
        let to_right = ((leaves & left) >> 1) - above - to_left;
        let below = ((leaves & up) >> self.cols) - above - to_left - to_right;
        let kept = (above >> self.cols) | (to_left >> 1) | (to_right << 1) | (below << self.cols);

        let others = cells - above - to_left - to_right - below;
        kept | (cells & self.neighbours(others))
    }
}
