//! What the search has found, shared by all threads without locks.
//!
//! The table may forget: a full bucket drops the entry that is cheapest to find again. Each entry
//! is one word that holds its own key, so a race between threads can lose one but not corrupt it.

use super::buckets::{Bucket, Buckets, bucket_of, home};
use super::lanes::{Lanes, prefetch};
use super::options::{Options, Probes};
use super::word::Word;
use std::sync::atomic::Ordering::Relaxed;

// An entry is the low 56 bits of the hash, whose high bits follow from its bucket, and then these.
const WORTH: u64 = 0xFC;
const LOST: u64 = 2;
/// The spare bit with which the position is won. A position lost with one is won with the other.
const WON_WITH_SPARE: u64 = 1;

/// Enough buckets to fix the hash's high eight bits.
const LEAST_BUCKETS: usize = 1 << 10;
const MOST_BUCKETS: u64 = 1 << 31;
/// From this size on, growth slows every probe, which costs about what it saves in repeated nodes.
const HUGE_BYTES: u64 = 1 << 30;

pub struct Transpositions {
    /// Reserved in full, but only the buckets in use are touched.
    reserved: Buckets,
    in_use: usize,
}

impl Transpositions {
    /// Starts small, and can grow to `max_bytes` or to what the system will reserve.
    pub fn new(max_bytes: u64) -> std::io::Result<Self> {
        let mut most = (max_bytes / size_of::<Bucket>() as u64).min(MOST_BUCKETS) as usize;
        loop {
            match Buckets::new(most.max(LEAST_BUCKETS)) {
                Err(_) if most > LEAST_BUCKETS => most /= 2,
                reserved => return Ok(Self { reserved: reserved?, in_use: LEAST_BUCKETS }),
            }
        }
    }

    pub fn bytes(&self) -> u64 {
        (self.in_use * size_of::<Bucket>()) as u64
    }

    /// How many lost positions leave enough room for won ones. Past that the table should grow.
    pub fn room(&self) -> u64 {
        let per_bucket = if self.bytes() < HUGE_BYTES { 1 } else { 3 };
        if self.in_use < self.reserved.len() { per_bucket * self.in_use as u64 } else { u64::MAX }
    }

    /// Grows in place. An entry never moves down, so going from the top frees its new bucket first.
    pub fn grow(&mut self) {
        // Large steps waste less time, and small ones less memory.
        let old = self.in_use;
        let factor = if self.bytes() < HUGE_BYTES { 4 } else { 2 };
        self.in_use = (old * factor).min(self.reserved.len());
        let buckets = self.view().0;
        for index in (0..old).rev() {
            let least_hash = (((index as u64) << 32) / old as u64) << 32;
            let entries = buckets[index].0.each_ref().map(|slot| slot.load(Relaxed));
            buckets[index].0.iter().for_each(|slot| slot.store(0, Relaxed));
            for (slot, entry) in entries.into_iter().enumerate().filter(|&(_, entry)| entry != 0) {
                let above_least = (entry >> 8).wrapping_sub(least_hash) & (u64::MAX >> 8);
                let bucket = bucket_of(buckets, least_hash.wrapping_add(above_least));
                if buckets.len() == old * factor {
                    // No other old bucket feeds this one, so the same slot is free.
                    bucket.0[slot].store(entry, Relaxed);
                } else {
                    place(bucket, entry);
                }
            }
        }
    }

    pub fn view(&self) -> View<'_> {
        View(&self.reserved[..self.in_use])
    }
}

/// The table between two growths.
#[derive(Clone, Copy)]
pub struct View<'a>(&'a [Bucket]);

impl View<'_> {
    /// Fills in the probes of up to 64 options, and starts to fetch their buckets.
    #[inline(always)]
    pub fn aim<W: Word>(self, options: &mut Options<W>) {
        const CHUNK: usize = 8;
        let mut start = 0;
        while start < options.count.min(64) {
            // Whole chunks, which the compiler turns into vector instructions.
            let positions: [W; CHUNK] =
                std::array::from_fn(|lane| options.padded(start)[..CHUNK][lane]);
            for (lane, position) in positions.into_iter().enumerate() {
                options.probes.homes[start + lane] =
                    home(position.hash(), self.0.len() as u32 as usize) as u64;
                options.probes.if_lost[start + lane] = entry(position, true);
            }
            start += CHUNK;
        }
        for &home in &options.probes.homes[..options.count.min(64)] {
            prefetch(self.0.as_ptr().wrapping_add(home as usize));
        }
    }

    /// `is_lost` for an option that was aimed at.
    #[inline(always)]
    pub fn finds_lost<L: Lanes>(self, probes: &Probes, index: usize) -> bool {
        L::matches(&self.0[probes.homes[index] as usize], !WORTH, probes.if_lost[index]) != 0
    }

    /// `is_won` for an option that was aimed at.
    #[inline(always)]
    pub fn finds_won<L: Lanes>(self, probes: &Probes, index: usize) -> bool {
        says_won::<L>(
            &self.0[probes.homes[index] as usize],
            probes.if_lost[index] ^ (LOST | WON_WITH_SPARE),
        )
    }

    #[inline(always)]
    pub fn prefetch(self, position: impl Word) {
        prefetch(bucket_of(self.0, position.hash()));
    }

    /// Whether the player to move is known to lose.
    #[inline(always)]
    pub fn is_lost<L: Lanes>(self, position: L::Word) -> bool {
        L::matches(bucket_of(self.0, position.hash()), !WORTH, entry(position, true)) != 0
    }

    /// Whether the player to move is known to win.
    #[inline(always)]
    pub fn is_won<L: Lanes>(self, position: L::Word) -> bool {
        says_won::<L>(bucket_of(self.0, position.hash()), entry(position, false))
    }

    /// Records a position that has `size` moves.
    #[inline(always)]
    pub fn insert(self, position: impl Word, size: usize, lost: bool) {
        // A won position is found again from its lost option in one step.
        let worth = if lost { 8 + size.min(55) } else { 1 + (size / 8).min(15) } as u64;
        place(bucket_of(self.0, position.hash()), entry(position, lost) | (worth << 2));
    }
}

#[inline(always)]
fn entry(position: impl Word, lost: bool) -> u64 {
    let flags = if lost { LOST | WON_WITH_SPARE } else { 0 };
    (position.hash() << 8) | (flags ^ (position.low() & 1))
}

#[inline(always)]
fn says_won<L: Lanes>(bucket: &Bucket, if_won: u64) -> bool {
    // An empty slot would pass for a hash that ends in 56 zeros.
    (if_won != 0) & (L::matches(bucket, !(WORTH | LOST), if_won) != 0)
}

/// Replaces the entry of least worth. An empty slot has none.
#[inline(always)]
fn place(bucket: &Bucket, entry: u64) {
    // Ties go to a slot that the key picks, so that equal entries do not all share one.
    let turn = (entry >> 40) as usize % 8;
    let rank = |slot: usize| (bucket.0[slot].load(Relaxed) & WORTH) as usize * 2 + (slot ^ turn);
    let slot = (0..8).map(rank).min().unwrap_or(0) ^ turn;
    bucket.0[slot % 8].store(entry, Relaxed);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::sum_removal::lanes::Portable;

    #[test]
    fn growth_keeps_entries_also_when_the_last_step_is_uneven() {
        let mut table = Transpositions::new(64 * 5000).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let positions: Vec<_> = (0..1000).map(|_| random.u64(2..)).collect();
        for (index, &position) in positions.iter().enumerate() {
            table.view().insert(position, 10, index % 2 == 0);
        }
        for buckets in [4096, 5000] {
            table.grow();
            assert_eq!(table.bytes(), 64 * buckets);
            for (index, &position) in positions.iter().enumerate() {
                let view = table.view();
                let lost = index % 2 == 0;
                assert_eq!(view.is_lost::<Portable>(position), lost);
                assert_eq!(view.is_won::<Portable>(position), !lost);
                assert_eq!(view.is_won::<Portable>(position ^ 1), lost);
                assert!(!view.is_lost::<Portable>(position ^ 1));
            }
        }
        assert_eq!(table.room(), u64::MAX);
    }

    #[test]
    fn a_full_table_keeps_what_cost_most() {
        let table = Transpositions::new(0).unwrap();
        table.view().insert(6_u64, 40, true);
        (4..100_000_u64).for_each(|small| table.view().insert(2 * small, 9, true));
        assert!(table.view().is_lost::<Portable>(6));
    }
}
