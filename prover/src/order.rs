//! Which option to search first: the one that looks cheapest to settle.
//!
//! Who wins a position of more than ten moves is close to a coin toss on every feature tried, so
//! only the cost is estimated. All is integer arithmetic, the same on every machine.

use crate::options::Options;
use crate::word::Word;

const INDEX_BITS: u32 = 11;

/// The cost of a number by its share of k, both in thousandths, with straight lines between.
/// Always removing the same small numbers first also makes lines of play meet in the table.
const NUMBER_COSTS: [(u32, u32); 7] =
    [(0, 500), (100, 400), (300, 200), (366, 100), (470, 50), (666, 0), (1000, 0)];

pub struct Order {
    by_size: Vec<u32>,
    /// The summed costs of the numbers in each byte of a set.
    by_byte: [[u16; 256]; 16],
}

impl Order {
    pub fn new(k: u32) -> Self {
        let by_size = (0..=(k * k / 12 + 1)).map(|size| log(size + 1)).collect();
        let costs: Vec<_> = (0..128).map(|number| number_cost(number, k)).collect();
        let mut by_byte = [[0; 256]; 16];
        for (table, costs) in by_byte.iter_mut().zip(costs.chunks(8)) {
            for bits in 1..256_usize {
                table[bits] = table[bits & (bits - 1)] + costs[bits.trailing_zeros() as usize];
            }
        }
        Self { by_size, by_byte }
    }

    #[inline(always)]
    pub fn cost<W: Word>(&self, options: &Options<W>, index: usize) -> u32 {
        let bytes = options.node(index).position.into().to_le_bytes();
        let tables = &self.by_byte[..W::BITS as usize / 8];
        let numbers = tables.iter().zip(bytes).map(|(table, byte)| u32::from(table[byte as usize]));
        self.by_size[options.size(index)] + numbers.sum::<u32>()
    }

    /// A number that sorts options by cost and then by index, and holds the index.
    #[inline(always)]
    pub fn rank<W: Word>(&self, options: &Options<W>, index: usize) -> u32 {
        (self.cost(options, index) << INDEX_BITS) | index as u32
    }

    /// The cost once it is known that only `open` of the option's own options are not settled.
    pub fn informed_cost<W: Word>(&self, options: &Options<W>, index: usize, open: usize) -> i64 {
        let share = i64::from(log(2 * open as u32 + 1))
            - i64::from(log(2 * options.size(index) as u32 + 3));
        i64::from(self.cost(options, index)) + 3 * share
    }
}

#[inline(always)]
pub fn index_in(rank: u32) -> usize {
    rank as usize % (1 << INDEX_BITS)
}

fn number_cost(number: u32, k: u32) -> u16 {
    if number == 0 || number >= k {
        return 0;
    }
    let share = 1000 * number / k;
    let after = NUMBER_COSTS.partition_point(|&(at, _)| at <= share);
    let ((from, high), (to, low)) = (NUMBER_COSTS[after - 1], NUMBER_COSTS[after]);
    (high - (high - low) * (share - from) / (to - from)) as u16
}

/// About 1000 ln(x), from the length of x^8.
fn log(x: u32) -> u32 {
    let power = u128::from(x).pow(8);
    let whole = power.ilog2();
    let sixteenths = ((power << 4) >> whole) as u32 - 16;
    (16 * whole + sixteenths) * 693 / 128
}
