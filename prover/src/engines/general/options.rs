//! A list of positions, in memory that is reused.

use crate::engines::runtime::key_of;
use crate::engines::values::{self, Sum, Sums};
use std::cmp::Ordering;

/// Stands for a component in the list that holds its words.
#[derive(Clone, Copy)]
pub struct Component {
    pub key: u64,
    index: u32,
}

const NO_COMPONENT: Component = Component { key: 0, index: u32::MAX };

impl values::Component for Component {
    #[inline(always)]
    fn key(self) -> u64 {
        self.key
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.index == NO_COMPONENT.index
    }
}

#[derive(Default)]
pub struct Options {
    width: usize,
    words: Vec<u64>,
    components: Vec<Component>,
    pub sums: Vec<Sum<Component>>,
    /// For each option, a number that the game gives to like moves in all positions.
    pub labels: Vec<u32>,
}

impl Options {
    /// Holds one position.
    pub fn whole(width: usize, position: &[u64]) -> Self {
        let mut options = Self { width, ..Self::default() };
        options.push(0, position.iter().copied());
        options
    }

    #[inline(always)]
    pub fn reset(&mut self, width: usize) {
        self.width = width;
        self.words.clear();
        self.components.clear();
        self.sums.clear();
        self.labels.clear();
    }

    /// Adds a position whose components are in order.
    #[inline(always)]
    pub fn push(&mut self, label: u32, words: impl Iterator<Item = u64>) {
        self.words.extend(words);
        self.end_position(label);
    }

    /// Adds a position of one component, whose width is `N`.
    #[inline(always)]
    pub fn push_component<const N: usize>(&mut self, label: u32, words: [u64; N]) {
        let last = Component { key: key_of(&words), index: self.components.len() as u32 };
        self.words.extend(words);
        self.components.push(last);
        self.sums.push(Sum { last, known: 0, size: 0, others: [last.index; 2] });
        self.labels.push(label);
    }

    /// Adds a position, and puts its components in order.
    pub fn push_unsorted(
        &mut self,
        label: u32,
        words: impl Iterator<Item = u64>,
        compare: impl Fn(&[u64], &[u64]) -> Ordering,
    ) {
        let (first, width) = (self.words.len(), self.width);
        self.words.extend(words);
        let words = &mut self.words[first..];
        for end in (2 * width..=words.len()).step_by(width) {
            for pair_end in (2 * width..=end).rev().step_by(width) {
                let (one, other) = words[pair_end - 2 * width..pair_end].split_at_mut(width);
                if compare(one, other).is_le() {
                    break;
                }
                one.swap_with_slice(other);
            }
        }
        self.end_position(label);
    }

    #[inline(always)]
    fn end_position(&mut self, label: u32) {
        let first = self.components.len() as u32;
        let mut last = NO_COMPONENT;
        while self.components.len() * self.width < self.words.len() {
            last.index = self.components.len() as u32;
            last.key = key_of(self.words_of(last));
            self.components.push(last);
        }
        let others = [first, last.index.min(self.components.len() as u32)];
        self.sums.push(Sum { last, known: 0, size: 0, others });
        self.labels.push(label);
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.sums.len()
    }

    #[inline(always)]
    pub fn words_of(&self, component: Component) -> &[u64] {
        &self.words[component.index as usize * self.width..][..self.width]
    }

    /// All components of a position.
    #[inline(always)]
    pub fn components(&self, index: usize) -> &[Component] {
        let Sum { last, others: [first, end], .. } = self.sums[index];
        &self.components[first as usize..end as usize + usize::from(last.index == end)]
    }

    #[inline(always)]
    pub fn position(&self, index: usize) -> &[u64] {
        let first = self.sums[index].others[0] as usize;
        &self.words[first * self.width..][..self.components(index).len() * self.width]
    }

    /// The key of a whole position, for searches that do not split it.
    #[inline(always)]
    pub fn key(&self, index: usize) -> u64 {
        match self.components(index) {
            [only] => only.key,
            _ => key_of(self.position(index)),
        }
    }
}

impl Sums<Component> for Options {
    #[inline(always)]
    fn sums(&self) -> &[Sum<Component>] {
        &self.sums
    }

    #[inline(always)]
    fn others(&self, sum: &Sum<Component>) -> &[Component] {
        &self.components[sum.others[0] as usize..sum.others[1] as usize]
    }
}
