//! What the search has found, shared by all threads without locks.
//!
//! The table may forget: a full bucket drops the entry that is cheapest to find again. Each entry
//! is one word that holds its own key, so a race between threads can lose one but not corrupt it.

use crate::buckets::{Bucket, Buckets, bucket_of};
use crate::lanes::{Lanes, prefetch};
use crate::word::Word;
use std::sync::atomic::Ordering::Relaxed;

// An entry is the low 56 bits of the hash, whose high bits follow from its bucket, and then these.
const WORTH: u64 = 0xFC;
const LOST: u64 = 2;
/// The spare bit with which the position is won. A position lost with one is won with the other.
const WON_WITH_SPARE: u64 = 1;

/// Enough buckets to fix the hash's high eight bits.
const LEAST_BUCKETS: usize = 1 << 10;
const MOST_BUCKETS: u64 = 1 << 31;

pub struct Table {
    /// Reserved in full, but only the buckets in use are touched.
    reserved: Buckets,
    in_use: usize,
}

impl Table {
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
        if self.in_use < self.reserved.len() { 2 * self.in_use as u64 } else { u64::MAX }
    }

    /// Grows in place. An entry never moves down, so going from the top frees its new bucket first.
    pub fn grow(&mut self) {
        let old = self.in_use;
        self.in_use = (old * 2).min(self.reserved.len());
        let buckets = self.view().0;
        for index in (0..old).rev() {
            let least_hash = (((index as u64) << 32) / old as u64) << 32;
            let entries = buckets[index].0.each_ref().map(|slot| slot.load(Relaxed));
            buckets[index].0.iter().for_each(|slot| slot.store(0, Relaxed));
            for entry in entries.into_iter().filter(|&entry| entry != 0) {
                let above_least = (entry >> 8).wrapping_sub(least_hash) & (u64::MAX >> 8);
                place(bucket_of(buckets, least_hash.wrapping_add(above_least)), entry);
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
    #[inline(always)]
    pub fn prefetch(self, position: impl Word) {
        prefetch(bucket_of(self.0, position.hash()));
    }

    /// Whether the player to move is known to lose.
    #[inline(always)]
    pub fn is_lost<L: Lanes>(self, position: L::Word) -> bool {
        let hash = position.hash();
        let wanted = (hash << 8) | LOST | (!position.low() & WON_WITH_SPARE);
        L::matches(bucket_of(self.0, hash), !WORTH, wanted) != 0
    }

    /// Whether the player to move is known to win.
    #[inline(always)]
    pub fn is_won<L: Lanes>(self, position: L::Word) -> bool {
        let hash = position.hash();
        let wanted = (hash << 8) | (position.low() & WON_WITH_SPARE);
        // An empty slot would pass for a hash that ends in 56 zeros.
        (wanted != 0) & (L::matches(bucket_of(self.0, hash), !(WORTH | LOST), wanted) != 0)
    }

    /// Records a position that has `size` moves.
    #[inline(always)]
    pub fn insert(self, position: impl Word, size: usize, lost: bool) {
        // A won position is found again from its lost option in one step.
        let worth = if lost { 8 + size.min(55) } else { 1 + (size / 8).min(15) } as u64;
        let flags = if lost { LOST | (!position.low() & 1) } else { position.low() & 1 };
        let hash = position.hash();
        place(bucket_of(self.0, hash), (hash << 8) | (worth << 2) | flags);
    }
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
