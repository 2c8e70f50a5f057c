//! The positions proved so far with their values, or the states with their marks.
//!
//! `HashMap` peaks at 80 bytes a position as it doubles. This table grows in steps that end at the
//! declared count, and peaks at 29. A hash picks where to look; only equality finds a position.

use super::{failure::Result, limits::Limits};
use std::hash::{BuildHasher, Hash};

/// No proved value is this large, as that would take as many moves.
const EMPTY: u32 = u32::MAX;
const GROWTH: usize = 8;

pub struct Memory<P> {
    slots: Vec<(P, u32)>,
    used: usize,
    declared: usize,
    hasher: foldhash::quality::RandomState,
}

impl<P: Copy + Default + Eq + Hash> Memory<P> {
    /// Allocates nothing by `declared`, which is untrusted, until real positions back it.
    pub fn new(declared: u64, limits: &Limits) -> Result<Self> {
        limits.allow_memory(declared.saturating_mul(size_of::<(P, u32)>() as u64 * 3 / 2))?;
        let slots = vec![(P::default(), EMPTY)];
        Ok(Self { slots, used: 0, declared: declared as usize, hasher: Default::default() })
    }

    #[inline]
    pub fn get(&self, position: P) -> Option<u32> {
        let (_, value) = self.slots[self.slot_of(position)];
        (value != EMPTY).then_some(value)
    }

    pub fn insert(&mut self, position: P, value: u32) -> Result<()> {
        self.used += 1;
        if slots_for(self.used) > self.slots.len() {
            self.grow()?;
        }
        let slot = self.slot_of(position);
        self.slots[slot] = (position, value);
        Ok(())
    }

    /// Changes the value of a position that was inserted.
    pub fn update(&mut self, position: P, value: u32) {
        let slot = self.slot_of(position);
        self.slots[slot].1 = value;
    }

    /// The slot that holds `position`, or else the empty one where it belongs.
    #[inline]
    fn slot_of(&self, position: P) -> usize {
        let hash = u128::from(self.hasher.hash_one(position));
        let mut slot = ((hash * self.slots.len() as u128) >> 64) as usize;
        while self.slots[slot].1 != EMPTY && self.slots[slot].0 != position {
            slot = if slot + 1 < self.slots.len() { slot + 1 } else { 0 };
        }
        slot
    }

    fn grow(&mut self) -> Result<()> {
        let mut room = self.declared.max(self.used);
        while room / GROWTH >= self.used {
            room /= GROWTH;
        }
        let mut slots = Vec::new();
        slots.try_reserve_exact(slots_for(room))?;
        slots.resize(slots_for(room), (P::default(), EMPTY));
        for (position, value) in std::mem::replace(&mut self.slots, slots) {
            if value != EMPTY {
                let slot = self.slot_of(position);
                self.slots[slot] = (position, value);
            }
        }
        Ok(())
    }
}

/// A fifth of the slots stays empty, so every probe ends.
fn slots_for(positions: usize) -> usize {
    positions + positions / 4 + 1
}
