//! Which items hang together (format-games §3.2).

use super::moves::Move;
use crate::engines::bits::{Bits, Images};

pub trait Linked<const W: usize> {
    /// The items that are linked to some of these.
    fn of(&self, items: Bits<W>) -> Bits<W>;

    /// The last of these items, and those that are linked to it.
    fn around_last(&self, items: Bits<W>) -> Bits<W>;

    /// A component of `among`. Each of them must hold one of the `seeds`, so that which holds all
    /// is the only one, and need not be followed to its end.
    #[inline(always)]
    fn component(&self, among: Bits<W>, seeds: Bits<W>) -> Bits<W> {
        let mut found = self.around_last(seeds) & among;
        while !(seeds - found).is_empty() {
            let grown = found | (self.of(found) & among);
            if grown == found {
                return found;
            }
            found = grown;
        }
        among
    }
}

pub struct Links<const W: usize> {
    of_sets: Images<W, 1>,
    with_own: Vec<Bits<W>>,
}

impl<const W: usize> Links<W> {
    pub fn new(items: usize, moves: &[Move<W>]) -> Self {
        let of_item = |item| {
            let own = Bits::of([item]);
            let partners = |played: &Move<W>| match played {
                _ if !(played.needs & own).is_empty() => played.removes,
                _ if !(played.removes & own).is_empty() => played.needs,
                _ => Bits::EMPTY,
            };
            moves.iter().fold(Bits::EMPTY, |all, played| all | partners(played)) - own
        };
        let linked: Vec<_> = (0..items).map(of_item).collect();
        let with_own = (0..items).map(|item| linked[item] | Bits::of([item])).collect();
        Self { of_sets: Images::new(items, |item| [linked[item]]), with_own }
    }
}

impl<const W: usize> Linked<W> for Links<W> {
    #[inline(always)]
    fn of(&self, items: Bits<W>) -> Bits<W> {
        self.of_sets.of(items)[0]
    }

    #[inline(always)]
    fn around_last(&self, items: Bits<W>) -> Bits<W> {
        self.with_own[items.last()]
    }
}

/// The cells of a Cram board, which are linked by shifts.
pub struct Grid<const W: usize> {
    cols: usize,
    /// The cells that have a cell to their right, and those that have one below.
    not_rightmost: Bits<W>,
    not_lowest: Bits<W>,
}

impl<const W: usize> Grid<W> {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            cols,
            not_rightmost: Bits::of((0..rows * cols).filter(|cell| cell % cols + 1 < cols)),
            not_lowest: Bits::of(0..rows.saturating_sub(1) * cols),
        }
    }

    /// For each direction, the cells that have a neighbour there: above, left, right and below.
    #[inline(always)]
    fn beside(&self, cells: Bits<W>) -> [Bits<W>; 4] {
        [
            (cells & self.not_lowest).up(self.cols),
            (cells & self.not_rightmost).up(1),
            cells.down(1) & self.not_rightmost,
            cells.down(self.cols) & self.not_lowest,
        ]
    }

    #[inline(always)]
    pub fn dominoes(&self, cells: Bits<W>) -> usize {
        let [above, left, ..] = self.beside(cells);
        (cells & above).len() + (cells & left).len()
    }

    /// The cells with one neighbour at most.
    #[inline(always)]
    fn leaves(&self, cells: Bits<W>) -> Bits<W> {
        let [above, left, right, below] = self.beside(cells);
        cells - ((above | below) & (left | right)) - (above & below) - (left & right)
    }

    /// The cells of the components that are one domino.
    #[inline(always)]
    pub fn lone_dominoes(&self, cells: Bits<W>) -> Bits<W> {
        let leaves = self.leaves(cells);
        leaves & self.of(leaves)
    }

    /// Drops the spare cells, and with them those that have no neighbour.
    #[inline(always)]
    pub fn needed(&self, cells: Bits<W>) -> Bits<W> {
        let leaves = self.leaves(cells);

        // Hubs, by the side on which they keep a leaf.
        let [above, left, right, below] = self.beside(leaves).map(|hubs| hubs & cells);
        let left = left - above;
        let right = right - above - left;
        let below = below - above - left - right;
        let kept = above.down(self.cols) | left.down(1) | right.up(1) | below.up(self.cols);
        let others = cells - (above | left | right | below);
        kept | (cells & self.of(others))
    }
}

impl<const W: usize> Linked<W> for Grid<W> {
    #[inline(always)]
    fn of(&self, cells: Bits<W>) -> Bits<W> {
        let [above, left, right, below] = self.beside(cells);
        above | left | right | below
    }

    #[inline(always)]
    fn around_last(&self, cells: Bits<W>) -> Bits<W> {
        let last = Bits::of([cells.last()]);
        last | self.of(last)
    }
}

/// In each lane, the items of `among` that a chain of links joins to its first.
#[inline(always)]
pub fn first_components<const W: usize, const N: usize>(
    among: [Bits<W>; N],
    links: &impl Linked<W>,
) -> [Bits<W>; N] {
    let mut found = among.map(Bits::only_first);
    loop {
        // Two steps at a time halve the branches that are mispredicted.
        let mut near = found;
        let mut is_growing = false;
        for lane in 0..N {
            near[lane] = found[lane] | (links.of(found[lane]) & among[lane]);
            found[lane] = near[lane] | (links.of(near[lane]) & among[lane]);
            is_growing |= (found[lane] != near[lane]) & (found[lane] != among[lane]);
        }
        if !is_growing {
            return found;
        }
    }
}
