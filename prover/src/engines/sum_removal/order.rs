//! Which option to search first: the one that looks cheapest to settle.
//!
//! Who wins a position of more than ten moves is close to a coin toss on every feature tried, so
//! only the cost is estimated. All is integer arithmetic, the same on every machine.

use super::lanes::Lanes;
use super::options::Options;
use super::word::Word;

const INDEX_BITS: u32 = 11;

/// The cost of a number by its share of k, both in thousandths, with straight lines between.
/// Always removing the same small numbers first also makes lines of play meet in the table.
const NUMBER_COSTS: [(u32, u32); 7] =
    [(0, 500), (100, 400), (300, 200), (366, 100), (470, 50), (666, 0), (1000, 0)];

/// Costs of numbers are rounded to this, so that they fit four bits.
const UNIT: u32 = 34;

pub struct Order {
    by_size: Vec<u32>,
    /// The numbers whose cost has each bit set, from the highest bit down.
    planes: [u128; 4],
}

impl Order {
    pub fn new(k: u32) -> Self {
        let by_size = (0..=(k * k / 12 + 1)).map(|size| log(size + 1) * 8 / 5).collect();
        let planes = [8, 4, 2, 1].map(|bit| {
            let has_bit = |&number: &u32| ((number_cost(number, k) + UNIT / 2) / UNIT) & bit != 0;
            (1..k).filter(has_bit).map(|number| 1 << number).sum()
        });
        Self { by_size, planes }
    }

    /// The summed costs of the numbers in a vector of options.
    #[inline(always)]
    pub fn weigh<L: Lanes>(&self, positions: &[L::Word], weights: &mut [L::Word]) {
        let positions = L::load(positions);
        let mut sum = L::splat(L::Word::EMPTY);
        for plane in self.planes {
            sum = sum.add(sum).add(positions.and(L::splat(L::Word::narrow(plane))).count_ones());
        }
        sum.store(weights);
    }

    /// A number that sorts options by cost and then by index, and holds the index.
    #[inline(always)]
    pub fn rank<W: Word>(&self, options: &Options<W>, index: usize, weight: W) -> u32 {
        let cost = self.by_size[options.size(index)] + UNIT * weight.low() as u32;
        (cost << INDEX_BITS) | index as u32
    }

    /// The indices of all options, cheapest first.
    #[inline(always)]
    pub fn sorted<L: Lanes>(&self, options: &Options<L::Word>) -> Vec<usize> {
        let mut weights = vec![L::Word::EMPTY; options.count + L::WIDTH];
        for start in (0..options.count).step_by(L::WIDTH) {
            self.weigh::<L>(options.padded(start), &mut weights[start..]);
        }
        let mut ranks: Vec<_> =
            (0..options.count).map(|index| self.rank(options, index, weights[index])).collect();
        ranks.sort_unstable();
        ranks.into_iter().map(index_in).collect()
    }
}

#[inline(always)]
pub fn index_in(rank: u32) -> usize {
    rank as usize % (1 << INDEX_BITS)
}

fn number_cost(number: u32, k: u32) -> u32 {
    let share = 1000 * number / k;
    let after = NUMBER_COSTS.partition_point(|&(at, _)| at <= share);
    let ((from, high), (to, low)) = (NUMBER_COSTS[after - 1], NUMBER_COSTS[after]);
    high - (high - low) * (share - from) / (to - from)
}

/// About 1000 ln(x), from the length of x^8.
fn log(x: u32) -> u32 {
    let power = u128::from(x).pow(8);
    let whole = power.ilog2();
    let sixteenths = ((power << 4) >> whole) as u32 - 16;
    (16 * whole + sixteenths) * 693 / 128
}
