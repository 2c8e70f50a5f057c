//! A361457 straight from its definition: the mex of all options, with no reduction of any kind.
//!
//! It shares nothing with the prover or the checker, so it can judge both.

use std::collections::HashMap;

/// Whether k is a term of A361457. Quick up to about k = 25.
pub fn first_player_wins(k: u32) -> bool {
    Naive::new(k).grundy(&start(k)) != 0
}

/// The numbers 1..k-1.
pub fn start(k: u32) -> Vec<u32> {
    (1..k).collect()
}

/// Every two or three of the rising `numbers` that sum to k, in dictionary order.
pub fn moves(k: u32, numbers: &[u32]) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    for (i, &a) in numbers.iter().enumerate() {
        for (j, &b) in numbers.iter().enumerate().skip(i + 1) {
            if a + b == k {
                found.push(vec![a, b]);
            } else if a + b < k && numbers[j + 1..].contains(&(k - a - b)) {
                found.push(vec![a, b, k - a - b]);
            }
        }
    }
    found
}

/// What is left after a move.
pub fn without(numbers: &[u32], removed: &[u32]) -> Vec<u32> {
    numbers.iter().copied().filter(|number| !removed.contains(number)).collect()
}

/// The numbers left after a line of indices into the legal moves, unless an index is out of range.
pub fn after_line(k: u32, numbers: &[u32], line: &[u32]) -> Option<Vec<u32>> {
    line.iter().try_fold(numbers.to_vec(), |left, &index| {
        Some(without(&left, moves(k, &left).get(index as usize)?))
    })
}

/// The Grundy values for one k, kept from call to call.
pub struct Naive {
    k: u32,
    values: HashMap<Vec<u32>, u32>,
}

impl Naive {
    pub fn new(k: u32) -> Self {
        Self { k, values: HashMap::new() }
    }

    /// The Grundy value of any rising list of numbers.
    pub fn grundy(&mut self, numbers: &[u32]) -> u32 {
        if let Some(&value) = self.values.get(numbers) {
            return value;
        }
        let options: Vec<u32> = (moves(self.k, numbers).iter())
            .map(|removed| self.grundy(&without(numbers, removed)))
            .collect();
        let mut value = 0;
        while options.contains(&value) {
            value += 1;
        }
        self.values.insert(numbers.to_vec(), value);
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_oeis() {
        // From https://oeis.org/A361457, CC BY-SA 4.0.
        let listed = [3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 23, 24];
        assert_eq!((1..=25).filter(|&k| first_player_wins(k)).collect::<Vec<_>>(), listed);
    }

    #[test]
    fn lists_moves_in_the_order_of_the_format() {
        let order: [&[u32]; 7] =
            [&[1, 2, 6], &[1, 3, 5], &[1, 8], &[2, 3, 4], &[2, 7], &[3, 6], &[4, 5]];
        assert_eq!(moves(9, &start(9)), order);
    }

    #[test]
    fn values_positions_worked_by_hand() {
        let mut naive = Naive::new(6);
        assert_eq!(naive.grundy(&[4, 5]), 0);
        assert_eq!(naive.grundy(&[2, 3, 4]), 1);
        assert_eq!(naive.grundy(&start(6)), 2);
        assert_eq!(after_line(6, &start(6), &[1, 0]), Some(vec![3]));
        assert_eq!(after_line(6, &start(6), &[3]), None);
    }
}
