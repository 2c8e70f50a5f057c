//! What is known of a part's value.

use crate::engines::allowance::Map;
use std::hash::Hash;

/// A value must be below this.
pub const VALUE_LIMIT: u32 = u16::MAX as u32;

/// What all searches of one game have found.
#[derive(Default)]
pub struct Findings<P> {
    pub parts: Map<P, Knowledge>,
    /// How many values are known.
    pub settled: u32,
}

impl<P: Eq + Hash> Findings<P> {
    #[inline]
    pub fn of(&self, part: P) -> Knowledge {
        self.parts.get(&part).copied().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Default)]
pub struct Knowledge {
    /// Every value below this is an option's.
    floor: u16,
    /// Whether no option has the floor's value, so that it is the part's.
    is_exact: bool,
    /// How often it was asked whether the part has some positive value.
    pub doubts: u8,
    /// Bit v is set if an option is known to have value v. Once the value is known, its rank.
    excluded: u32,
}

impl Knowledge {
    #[inline]
    pub fn value(self) -> Option<u32> {
        self.is_exact.then_some(self.floor.into())
    }

    #[inline]
    pub fn floor(self) -> u32 {
        self.floor.into()
    }

    /// How many values were known before this one. It rests on none of a higher rank.
    #[inline]
    pub fn rank(self) -> u32 {
        if self.is_exact { self.excluded } else { u32::MAX }
    }

    /// Whether it is known if the part has the value `asked`, or with `None` what its value is.
    #[inline]
    pub fn answers(self, asked: Option<u32>) -> bool {
        self.is_exact || asked.is_some_and(|v| v < self.floor() || self.excluded & bit(v) != 0)
    }

    /// Whether `exclude` can record this value.
    #[inline]
    pub fn has_room_for(self, value: u32) -> bool {
        bit(value) != 0
    }

    /// Notes that an option has this value.
    #[inline]
    pub fn exclude(&mut self, value: u32) {
        self.excluded |= bit(value);
        self.floor = self.floor.saturating_add(u16::from(value == self.floor()));
        while self.excluded & bit(self.floor()) != 0 {
            self.floor += 1;
        }
    }

    /// Notes that no option has the floor's value.
    #[inline]
    pub fn settle(&mut self, rank: u32) {
        self.is_exact = true;
        self.excluded = rank;
    }
}

#[inline]
fn bit(value: u32) -> u32 {
    1u32.checked_shl(value).unwrap_or(0)
}
