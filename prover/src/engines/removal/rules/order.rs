//! Which option to search first: the one that looks cheapest to settle.
//!
//! Who wins a position of more than ten moves is close to a coin toss on every feature tried, so
//! only the cost is estimated. All is integer arithmetic, the same on every machine.

use super::moves::Move;
use crate::engines::bits::Bits;
use crate::engines::values::Sum;
use gamecert_check::games::items::removal::Layout;
use gamecert_check::games::items::symmetry::Symmetry;

pub struct Order<const W: usize> {
    /// About 1600 ln(1 + moves).
    by_size: Vec<u32>,
    /// The items whose weight has each of its four bits set.
    weight_bits: [Bits<W>; 4],
    /// The row and column of each move on a board, in eighths of a cell.
    places: Vec<[u32; 2]>,
}

impl<const W: usize> Order<W> {
    pub fn new(layout: &Layout) -> Self {
        let mut uses = vec![0u32; layout.items.len()];
        layout.moves.iter().flat_map(|played| &played.needs).for_each(|&item| uses[item] += 1);
        let most = uses.iter().copied().max().unwrap_or(0).max(1);
        let weight = |item: usize| (15 * uses[item].pow(2) + most.pow(2) / 2) / most.pow(2);
        let place = |needs: &[usize]| match layout.symmetry {
            Symmetry::Board { cols, .. } | Symmetry::Dominoes { cols, .. } => {
                let (first, last) = (needs[0], needs[needs.len() - 1]);
                [first / cols + last / cols, first % cols + last % cols].map(|sum| 4 * sum as u32)
            }
            _ => [0, 0],
        };
        Self {
            by_size: (0..=layout.moves.len() as u32).map(|size| log(size + 1) * 8 / 5).collect(),
            weight_bits: [1, 2, 4, 8]
                .map(|bit| Bits::of((0..uses.len()).filter(|&item| weight(item) & bit != 0))),
            places: layout.moves.iter().map(|played| place(&played.needs)).collect(),
        }
    }

    /// For a game whose moves mostly conflict. Items that many moves need weigh most: removing the
    /// same ones first also makes lines of play meet in the table. The weights were tuned on A361457.
    #[inline(always)]
    pub fn cost_if_dense(&self, component: Bits<W>, moves: usize) -> u32 {
        let mut weight = 0;
        for (bit, &items) in self.weight_bits.iter().enumerate() {
            weight += (component & items).len() << bit;
        }
        self.by_size[moves] + 34 * weight as u32
    }

    /// For a game that falls into pieces: a small largest component, few moves left, a central move, and
    /// a component of which some values are `ruled_out` already. The weights were tuned on Cram; the
    /// other games hardly notice them.
    #[inline(always)]
    pub fn cost_if_sparse(
        &self,
        sum: &Sum<Bits<W>>,
        off_centre: u32,
        known: u32,
        ruled_out: u32,
    ) -> u32 {
        let size = 24 * sum.last.len() as u32 + 8 * sum.size;
        size + off_centre + 4 * known.min(4) + 20 * (4 - ruled_out.min(4))
    }

    #[inline(always)]
    pub fn centre(&self, moves: &[Move<W>]) -> [u32; 2] {
        let places = moves.iter().map(|played| self.places[played.index]);
        let total = places.fold([0, 0], |total, place| [total[0] + place[0], total[1] + place[1]]);
        total.map(|total| total / moves.len().max(1) as u32)
    }

    #[inline(always)]
    pub fn distance(&self, played: &Move<W>, centre: [u32; 2]) -> u32 {
        let [row, col] = self.places[played.index];
        row.abs_diff(centre[0]) + 2 * col.abs_diff(centre[1])
    }
}

/// About 1000 ln(x), from the length of x^8.
fn log(x: u32) -> u32 {
    let power = u128::from(x).pow(8);
    let whole = power.ilog2();
    let sixteenths = ((power << 4) >> whole) as u32 - 16;
    (16 * whole + sixteenths) * 693 / 128
}
