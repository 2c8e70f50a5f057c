//! What the search has found, shared by all threads without locks.
//!
//! An entry is a key and a word of data. The search decides what the low 48 bits mean. Above them
//! are the `SETTLED` bit, and a byte that says what the entry is *worth*: a full bucket drops the
//! entry that is worth least. A slot holds the data, and the key XOR the data, so an entry that two
//! threads tear matches no key.

use super::buckets::{Bucket, Buckets, bucket_of};
use super::error::lock;
use super::instructions::prefetch;
use foldhash::HashMap;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

/// Marks data that says all there is to know, and so is never overwritten.
pub const SETTLED: u64 = 1 << 48;

const SLOTS: usize = 4;
const LEAST_BUCKETS: usize = 1 << 10;
const MOST_BUCKETS: u64 = 1 << 31;
/// An empty slot is worth nothing.
const WORTH_SHIFT: u32 = 56;

/// The key of a position. It differs for all positions of one word. The factors are the golden
/// ratio and one of SplitMix64's.
#[inline(always)]
pub fn key_of(words: &[u64]) -> u64 {
    /// Digits of pi. They keep a common position from having the key of an empty slot, which is 0.
    const SEED: u64 = 0x243F_6A88_85A3_08D3;
    words.iter().fold(SEED, |key: u64, word| {
        let mixed = (key.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed ^ (mixed >> 32)).wrapping_mul(0xBF58_476D_1CE4_E5B9)
    })
}

#[inline(always)]
pub fn worth_of(data: u64) -> u32 {
    (data >> WORTH_SHIFT) as u32
}

/// The data of an entry that is worth so much, which must be 1 at least.
#[inline(always)]
pub(super) fn with_worth(data: u64, worth: usize) -> u64 {
    data | (worth.min(255) as u64) << WORTH_SHIFT
}

pub struct Table {
    buckets: Buckets,
    /// What the buckets have dropped, in a table that must not forget.
    overflow: Option<Mutex<HashMap<u64, u64>>>,
}

impl Table {
    pub(super) fn new(may_forget: bool) -> io::Result<Self> {
        let overflow = (!may_forget).then(Mutex::default);
        Ok(Self { buckets: Buckets::new(LEAST_BUCKETS)?, overflow })
    }

    pub(super) fn bytes(&self) -> u64 {
        size_of_val(&*self.buckets) as u64
    }

    /// Past so many entries it forgets more than a few.
    pub(super) fn room(&self) -> u64 {
        (self.buckets.len() * SLOTS / 2) as u64
    }

    /// Doubles, or comes as near as it can within `most_bytes`. Returns false if that is not worth it.
    pub(super) fn grow(&mut self, most_bytes: u64) -> io::Result<bool> {
        let old = self.buckets.len() as u64;
        let beside =
            if Buckets::DRAINS_GRADUALLY { old.min(Buckets::DRAINED_AT_ONCE as u64) } else { old };
        let allowed = (most_bytes / size_of::<Bucket>() as u64).saturating_sub(beside);
        let new = (2 * old).min(allowed).min(MOST_BUCKETS);
        let is_worth_it = new >= old + old / 8;
        if is_worth_it {
            self.resize(new as usize)?;
        }
        Ok(is_worth_it)
    }

    /// Forgets what is worth least, to come down to `most_bytes`, if that frees memory at once.
    pub(super) fn shrink(&mut self, most_bytes: u64) -> io::Result<()> {
        let new = (most_bytes as usize / size_of::<Bucket>()).max(LEAST_BUCKETS);
        let can_shrink = Buckets::DRAINS_GRADUALLY && self.overflow.is_none();
        if can_shrink && new < self.buckets.len() { self.resize(new) } else { Ok(()) }
    }

    /// Entries keep their order, so the new buckets are touched no faster than the old ones go.
    fn resize(&mut self, buckets: usize) -> io::Result<()> {
        std::mem::replace(&mut self.buckets, Buckets::new(buckets)?).drain(|bucket| {
            for (key, data) in entries(bucket).into_iter().filter(|&(_, data)| data != 0) {
                self.put(key, data);
            }
        });
        Ok(())
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(bucket_of(&self.buckets, key));
    }

    /// The data, which is 0 if nothing is known.
    #[inline(always)]
    pub fn get(&self, key: u64) -> u64 {
        let mut found = 0;
        for (own, data) in entries(bucket_of(&self.buckets, key)) {
            found = std::hint::select_unpredictable(own == key, data, found);
        }
        match &self.overflow {
            Some(overflow) if found == 0 => look_up(overflow, key),
            _ => found,
        }
    }

    /// Returns whether it is a new entry.
    #[inline(always)]
    pub(super) fn put(&self, key: u64, data: u64) -> bool {
        let bucket = bucket_of(&self.buckets, key);
        let entries = entries(bucket);
        // Ties go to a slot that the key picks, so that equal entries do not all share one.
        let turn = key as usize % SLOTS;
        let rank = |slot: usize| {
            let (own, data) = entries[slot];
            let worth = if own == key { 0 } else { 1 + worth_of(data) as usize };
            worth * SLOTS + (slot ^ turn)
        };
        let slot = ((0..SLOTS).map(rank).min().unwrap_or(0) % SLOTS) ^ turn;
        let (own, old) = entries[slot];
        if let Some(overflow) = self.overflow.as_ref().filter(|_| own != key && old != 0) {
            keep(overflow, own, old);
        }
        // Another thread may have settled it meanwhile.
        if own != key || old & SETTLED == 0 {
            bucket.0[slot].store(key ^ data, Relaxed);
            bucket.0[SLOTS + slot].store(data, Relaxed);
        }
        own != key
    }
}

#[cold]
fn look_up(overflow: &Mutex<HashMap<u64, u64>>, key: u64) -> u64 {
    lock(overflow).get(&key).copied().unwrap_or(0)
}

#[cold]
fn keep(overflow: &Mutex<HashMap<u64, u64>>, key: u64, data: u64) {
    lock(overflow).insert(key, data);
}

/// The key and the data in each slot.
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
        let mut table = Table::new(true).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let entries = Vec::from_iter((0..200).map(|data| (random.u64(1..), with_worth(data, 9))));
        entries.iter().for_each(|&(key, data)| assert!(table.put(key, data)));
        for buckets in [2048, 2952] {
            assert!(table.grow(64 * 5000).unwrap());
            assert_eq!(table.bytes(), 64 * buckets);
            for &(key, data) in &entries {
                assert_eq!([table.get(key), table.get(key ^ 1)], [data, 0]);
            }
        }
        assert!(!table.grow(64 * 5000).unwrap());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_large_table_grows_to_nearly_all_its_memory_and_shrinks_to_what_is_worth_most() {
        const MOST: u64 = 24 << 20;
        let mut table = Table::new(true).unwrap();
        while table.grow(MOST).unwrap() {}
        assert_eq!(table.bytes(), MOST - (2 << 20));
        let worth = |number| if number % 1000 == 0 { 40 } else { 9 };
        for number in 0..100_000 {
            table.put(key_of(&[number]), with_worth(0, worth(number)));
        }
        table.shrink(1 << 16).unwrap();
        assert_eq!(table.bytes(), 1 << 16);
        assert!((0..100_000).step_by(1000).all(|number| table.get(key_of(&[number])) != 0));
    }

    #[test]
    fn a_full_table_keeps_what_is_worth_most_or_else_all() {
        for may_forget in [true, false] {
            let table = Table::new(may_forget).unwrap();
            let dear = with_worth(SETTLED | 3, 40);
            table.put(6, dear);
            assert!(!table.put(6, with_worth(1, 40)));
            let keys = Vec::from_iter((7..100_000).map(|number| key_of(&[number])));
            keys.iter().for_each(|&key| assert!(table.put(key, with_worth(0, 9))));
            assert_eq!(table.get(6), dear);
            assert_eq!(keys.iter().any(|&key| table.get(key) == 0), may_forget);
        }
    }
}
