//! The positions that a certificate has proved so far. Unlike the table it never forgets, because
//! it must know exactly what the checker will remember.

use super::buckets::{Buckets, bucket_of, home};
use super::lanes::{Lanes, prefetch};
use super::word::Word;
use std::io;
use std::sync::atomic::Ordering::Relaxed;

const PER_BUCKET: u64 = 5;
const GROWTH: u64 = 4;

pub struct Proved {
    buckets: Buckets,
    count: u64,
    most: u64,
}

impl Proved {
    /// Grows in steps that end at room for `most` positions.
    pub fn new(most: u64) -> io::Result<Self> {
        Ok(Self { buckets: Buckets::new(64)?, count: 0, most: most.min(1 << 33) })
    }

    #[inline(always)]
    pub fn prefetch(&self, position: impl Word) {
        prefetch(bucket_of(&self.buckets, position.hash()));
    }

    /// The empty position, which needs no proof, is always there.
    #[inline(always)]
    pub fn contains<L: Lanes>(&self, position: L::Word) -> bool {
        let key = key(position);
        let mut index = home(key, self.buckets.len());
        loop {
            let bucket = &self.buckets[index];
            let found = L::matches(bucket, u64::MAX, key) != 0;
            if (bucket.0[7].load(Relaxed) == 0) | found {
                return found;
            }
            index = (index + 1) % self.buckets.len();
        }
    }

    pub fn insert(&mut self, position: impl Word) -> io::Result<()> {
        self.count += 1;
        if self.count > PER_BUCKET * self.buckets.len() as u64 {
            let mut room = self.most.max(self.count);
            while room / GROWTH >= self.count {
                room /= GROWTH;
            }
            let larger = Buckets::new(room.div_ceil(PER_BUCKET) as usize)?;
            let old = std::mem::replace(&mut self.buckets, larger);
            let keys = old.iter().flat_map(|bucket| &bucket.0).map(|slot| slot.load(Relaxed));
            keys.filter(|&key| key != 0).for_each(|key| self.place(key));
        }
        self.place(key(position));
        Ok(())
    }

    fn place(&self, key: u64) {
        let (before, from) = self.buckets.split_at(home(key, self.buckets.len()));
        let mut slots = from.iter().chain(before).flat_map(|bucket| &bucket.0);
        let free = slots.find(|slot| slot.load(Relaxed) == 0);
        free.expect("the set grows before it is full").store(key, Relaxed);
    }
}

/// The spare bit takes the lowest bit, which the hash of a narrow word leaves clear.
#[inline(always)]
fn key(position: impl Word) -> u64 {
    position.hash() ^ (position.low() & 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::sum_removal::lanes::Portable;

    #[test]
    fn it_holds_exactly_what_was_inserted() {
        let mut proved = Proved::new(20_000).unwrap();
        let positions = || (1..=20_000_u64).map(|n| 6 * n + n % 2);
        positions().for_each(|position| proved.insert(position).unwrap());
        for position in positions() {
            assert!(proved.contains::<Portable>(position));
            assert!(!proved.contains::<Portable>(position ^ 1));
            assert!(!proved.contains::<Portable>(position + 2));
        }
        assert!(proved.contains::<Portable>(0) && !proved.contains::<Portable>(1));
    }
}
