//! The positions of a proof so far, each with a number. Unlike the table it never forgets.
//! A key must not be 0.

use super::buckets::{Bucket, Buckets, bucket_of, home};
use super::error::lock;
use super::instructions::prefetch;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// A bucket holds this many keys, and then their numbers, two to a word.
const SLOTS: usize = 5;

pub struct Numbering {
    buckets: Buckets,
    /// Three bits of one word for each key. It is small enough for the cache, and rules out most
    /// keys that are looked for.
    filter: Buckets,
    /// Locked to insert. Looking up takes no lock.
    count: Mutex<u32>,
}

pub enum Number {
    Old(u32),
    New(u32),
    /// It must grow first.
    NoRoom,
}

impl Numbering {
    pub fn new() -> io::Result<Self> {
        Ok(Self { buckets: Buckets::new(64)?, filter: Buckets::new(4)?, count: Mutex::new(0) })
    }

    pub fn count(&self) -> u32 {
        *lock(&self.count)
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&*self.buckets) + size_of_val(&*self.filter)) as u64
    }

    pub fn is_full(&self) -> bool {
        self.count() as usize >= self.room()
    }

    /// What it takes once it has grown.
    pub fn next_bytes(&self) -> u64 {
        2 * self.bytes()
    }

    pub fn grow(&mut self) -> io::Result<()> {
        let larger = Buckets::new(2 * self.buckets.len())?;
        self.filter = Buckets::new(2 * self.filter.len())?;
        for bucket in std::mem::replace(&mut self.buckets, larger).iter() {
            for slot in (0..SLOTS).filter(|&slot| bucket.0[slot].load(Relaxed) != 0) {
                self.place(bucket.0[slot].load(Relaxed), number_in(bucket, slot));
            }
        }
        Ok(())
    }

    /// Prepares for `may_contain`, and so for most of `contains`.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.in_filter(key).0);
    }

    /// Prepares for the rest of `contains`, and for `add`.
    #[inline(always)]
    pub fn prefetch_number(&self, key: u64) {
        prefetch(bucket_of(&self.buckets, key));
    }

    #[inline(always)]
    pub fn may_contain(&self, key: u64) -> bool {
        let (word, bits) = self.in_filter(key);
        word.load(Relaxed) & bits == bits
    }

    #[inline(always)]
    pub fn contains(&self, key: u64) -> bool {
        self.may_contain(key) && self.number(key).is_some()
    }

    #[inline(always)]
    fn in_filter(&self, key: u64) -> (&AtomicU64, u64) {
        let word = &bucket_of(&self.filter, key).0[(key >> 20) as usize % 8];
        (word, 1 << ((key >> 2) % 64) | 1 << ((key >> 8) % 64) | 1 << ((key >> 14) % 64))
    }

    /// The number of a key, which it gets if it has none.
    #[inline(always)]
    pub fn add(&self, key: u64) -> Number {
        if let Some(number) = self.number(key) {
            return Number::Old(number);
        }
        let mut count = lock(&self.count);
        match self.number(key) {
            Some(number) => Number::Old(number),
            None if *count as usize >= self.room() => Number::NoRoom,
            None => {
                self.place(key, *count);
                *count += 1;
                Number::New(*count - 1)
            }
        }
    }

    fn room(&self) -> usize {
        self.buckets.len() * SLOTS * 4 / 5
    }

    #[inline(always)]
    pub fn number(&self, key: u64) -> Option<u32> {
        let mut index = home(key, self.buckets.len());
        loop {
            let bucket = &self.buckets[index];
            let keys: [u64; SLOTS] = std::array::from_fn(|slot| bucket.0[slot].load(Acquire));
            let matching =
                (0..SLOTS).fold(0u32, |bits, slot| bits | u32::from(keys[slot] == key) << slot);
            if matching != 0 {
                return Some(number_in(bucket, matching.trailing_zeros() as usize));
            } else if keys[SLOTS - 1] == 0 {
                return None;
            }
            index = if index + 1 < self.buckets.len() { index + 1 } else { 0 };
        }
    }

    /// Only one thread at a time may do this.
    fn place(&self, key: u64, number: u32) {
        let (before, from) = self.buckets.split_at(home(key, self.buckets.len()));
        let has_room = |bucket: &&Bucket| bucket.0[SLOTS - 1].load(Relaxed) == 0;
        let bucket = from.iter().chain(before).find(has_room).expect("it grows before it is full");
        let slot = (0..SLOTS).filter(|&slot| bucket.0[slot].load(Relaxed) != 0).count();
        let numbers = &bucket.0[SLOTS + slot / 2];
        numbers.store(numbers.load(Relaxed) | u64::from(number) << (slot % 2 * 32), Relaxed);
        bucket.0[slot].store(key, Release);
        let (word, bits) = self.in_filter(key);
        word.store(word.load(Relaxed) | bits, Relaxed);
    }
}

#[inline(always)]
fn number_in(bucket: &Bucket, slot: usize) -> u32 {
    (bucket.0[(SLOTS + slot / 2) % 8].load(Relaxed) >> (slot % 2 * 32)) as u32
}

#[test]
fn it_holds_exactly_what_was_added() {
    let mut numbering = Numbering::new().unwrap();
    let key = |number: u32, value| super::key_of(&[number.into(), value]) | 1;
    for number in 0..20_000 {
        if numbering.is_full() {
            assert!(matches!(numbering.add(key(number, 1)), Number::NoRoom));
            numbering.grow().unwrap();
        }
        assert!(matches!(numbering.add(key(number, 1)), Number::New(own) if own == number));
    }
    for number in 0..20_000 {
        assert!(matches!(numbering.add(key(number, 1)), Number::Old(own) if own == number));
        assert!(numbering.contains(key(number, 1)) && !numbering.contains(key(number, 0)));
    }
}
