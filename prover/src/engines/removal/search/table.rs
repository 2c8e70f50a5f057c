//! What the search has found, shared by all threads without locks.
//!
//! The table may forget: a full bucket drops the entry that is cheapest to find again. An entry is
//! its data, and its hash XOR its data, so one that two threads tear matches no part.

use super::knowledge::Knowledge;
use crate::engines::removal::buckets::{Bucket, Buckets, bucket_of};
use crate::engines::removal::instructions::prefetch;
use std::io;
use std::sync::atomic::Ordering::Relaxed;

const SLOTS: usize = 4;
const LEAST_BUCKETS: usize = 1 << 10;
const MOST_BUCKETS: u64 = 1 << 31;
/// Where the data holds what an entry is worth. An empty slot is worth nothing.
const WORTH_SHIFT: u32 = 56;

pub struct Table(Buckets);

impl Table {
    pub fn new() -> io::Result<Self> {
        Ok(Self(Buckets::new(LEAST_BUCKETS)?))
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&*self.0) as u64
    }

    /// Past so many entries it begins to forget.
    pub fn room(&self) -> u64 {
        (self.0.len() * SLOTS / 2) as u64
    }

    /// Doubles, or comes as near as it can while it and its successor take at most `most_bytes`.
    /// Returns false if that is not worth it.
    pub fn grow(&mut self, most_bytes: u64) -> io::Result<bool> {
        let old = self.0.len() as u64;
        let allowed = (most_bytes / size_of::<Bucket>() as u64).saturating_sub(old);
        let new = (2 * old).min(allowed).min(MOST_BUCKETS);
        if new < old + old / 4 {
            return Ok(false);
        }
        let old = std::mem::replace(&mut self.0, Buckets::new(new as usize)?);
        for bucket in old.iter() {
            for (hash, data) in entries(bucket).into_iter().filter(|&(_, data)| data != 0) {
                self.place(hash, data);
            }
        }
        Ok(true)
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(bucket_of(&self.0, hash));
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Knowledge {
        let mut found = 0;
        for (own, data) in entries(bucket_of(&self.0, hash)) {
            found = std::hint::select_unpredictable(own == hash, data, found);
        }
        Knowledge(found & Knowledge::BITS)
    }

    /// Records what is known of a part that has `moves` moves. Returns whether it is a new entry.
    #[inline(always)]
    pub fn put(&self, hash: u64, knowledge: Knowledge, moves: usize) -> bool {
        // What a part's value is not, is found again from one option in one step.
        let worth = if knowledge.value().is_some() { 8 + moves } else { 1 + moves / 2 };
        self.place(hash, knowledge.0 | (worth.min(255) as u64) << WORTH_SHIFT)
    }

    #[inline(always)]
    fn place(&self, hash: u64, data: u64) -> bool {
        let bucket = bucket_of(&self.0, hash);
        let entries = entries(bucket);
        // Ties go to a slot that the hash picks, so that equal entries do not all share one.
        let turn = hash as usize % SLOTS;
        let rank = |slot: usize| {
            let (own, data) = entries[slot];
            let worth = if own == hash { 0 } else { 1 + (data >> WORTH_SHIFT) as usize };
            worth * SLOTS + (slot ^ turn)
        };
        let slot = ((0..SLOTS).map(rank).min().unwrap_or(0) % SLOTS) ^ turn;
        let (own, old) = entries[slot];
        // Another thread may have found the value meanwhile.
        if own != hash || Knowledge(old).value().is_none() {
            bucket.0[slot].store(hash ^ data, Relaxed);
            bucket.0[SLOTS + slot].store(data, Relaxed);
        }
        own != hash
    }
}

/// The hash and the data in each slot.
#[inline(always)]
fn entries(bucket: &Bucket) -> [(u64, u64); SLOTS] {
    std::array::from_fn(|slot| {
        let data = bucket.0[SLOTS + slot].load(Relaxed);
        (bucket.0[slot].load(Relaxed) ^ data, data)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_keeps_entries_also_when_the_last_step_is_uneven() {
        let mut table = Table::new().unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let hashes: Vec<_> = (0..200).map(|_| random.u64(1..)).collect();
        (0..)
            .zip(&hashes)
            .for_each(|(value, &hash)| assert!(table.put(hash, Knowledge::exact(value), 9)));
        for buckets in [2048, 2952] {
            assert!(table.grow(64 * 5000).unwrap());
            assert_eq!(table.bytes(), 64 * buckets);
            for (value, &hash) in (0..).zip(&hashes) {
                assert_eq!(
                    [hash, hash ^ 1].map(|hash| table.get(hash).value()),
                    [Some(value), None]
                );
            }
        }
        assert!(!table.grow(64 * 5000).unwrap());
    }

    #[test]
    fn a_full_table_keeps_what_cost_most_and_a_value_outlasts_less() {
        let table = Table::new().unwrap();
        let mut random = fastrand::Rng::with_seed(2);
        table.put(6, Knowledge::exact(3), 40);
        assert!(!table.put(6, Knowledge(1), 40));
        for _ in 0..100_000 {
            table.put(random.u64(..), Knowledge::exact(0), 9);
        }
        assert_eq!(table.get(6).value(), Some(3));
    }
}
