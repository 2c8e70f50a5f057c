//! The rules of A361457 (format §4): the numbers 1..k-1 are on the table, and a move removes two or
//! three distinct numbers that sum to k.

use super::rules::ItemRules;
use crate::verdict::kernel::{Result, Rules, require};

pub const NAME: &str = "sum-removal";
pub const MAX_K: u32 = 128;

/// A set of numbers: bit i stands for i. Packed, so that it takes 20 bytes with its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub struct Numbers(pub u128);

#[derive(Clone)]
pub struct SumRemoval {
    pub k: u32,
    numbers: Vec<u32>,
    moves: Vec<u128>,
}

impl SumRemoval {
    /// `k` is at most `MAX_K`.
    pub fn new(k: u32) -> Self {
        let mut moves = Vec::new();
        for a in 1..k {
            for b in a + 1..=k - a {
                let c = k - a - b;
                if c > b {
                    moves.push(set_of(&[a, b, c]));
                } else if c == 0 {
                    moves.push(set_of(&[a, b]));
                }
            }
        }
        Self { k, numbers: (1..k).collect(), moves }
    }
}

fn set_of(distinct: &[u32]) -> u128 {
    distinct.iter().map(|number| 1 << number).sum()
}

impl Rules for SumRemoval {
    type Position = Numbers;
    type Move = u128;

    fn all_moves(&self) -> &[u128] {
        &self.moves
    }

    #[inline]
    fn moves(&self, position: Numbers, earlier: &[u128], legal: &mut Vec<u128>) {
        // A filter that does not branch on each move.
        legal.resize(earlier.len(), 0);
        let mut count = 0;
        for &candidate in earlier {
            legal[count] = candidate;
            count += usize::from(self.is_legal(position, candidate));
        }
        legal.truncate(count);
    }

    #[inline]
    fn is_legal(&self, position: Numbers, played: u128) -> bool {
        played & !position.0 == 0
    }

    #[inline]
    fn play(&self, position: Numbers, played: u128) -> Numbers {
        Numbers(position.0 & !played)
    }

    /// A move that shares no number with another is a game of its own, of value 1. The other
    /// moves make one part. Numbers that are in no move are dropped.
    #[inline]
    fn split(&self, position: Numbers, earlier: &[u128]) -> (u32, impl Iterator<Item = Numbers>) {
        let legal = earlier.iter().map(|&m| if self.is_legal(position, m) { m } else { 0 });
        let mut used = 0;
        let mut shared = 0;
        for numbers in legal.clone() {
            shared |= used & numbers;
            used |= numbers;
        }
        let mut lone_moves = 0;
        let mut part = 0;
        for numbers in legal {
            lone_moves += u32::from((numbers != 0) & (numbers & shared == 0));
            part |= if numbers & shared != 0 { numbers } else { 0 };
        }
        (lone_moves % 2, (part != 0).then_some(Numbers(part)).into_iter())
    }

    fn describe(&self, played: u128) -> String {
        let numbers = (1..self.k).filter(|number| (played >> number) & 1 == 1);
        numbers.map(|number| number.to_string()).collect::<Vec<_>>().join("+")
    }
}

impl ItemRules for SumRemoval {
    fn items(&self) -> &[u32] {
        &self.numbers
    }

    fn position(&self, numbers: &[u32]) -> Result<Numbers> {
        let valid =
            numbers.is_sorted_by(|a, b| a < b) && numbers.iter().all(|n| (1..self.k).contains(n));
        require(valid, "the start is not a rising list of numbers from 1 to k-1")?;
        Ok(Numbers(set_of(numbers)))
    }

    fn holds(&self, position: Numbers, index: usize) -> bool {
        (position.0 >> self.numbers[index]) & 1 == 1
    }

    fn moves_scanned(&self) -> usize {
        0
    }
}
