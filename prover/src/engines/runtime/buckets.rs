//! Hash table memory: zeroed cache lines, which take no room until they are touched.

use memmap2::MmapMut;
use std::ops::Deref;
use std::sync::atomic::AtomicU64;

/// One cache line of entries. Zero is an empty slot.
#[repr(align(64))]
pub struct Bucket(pub [AtomicU64; 8]);

pub struct Buckets {
    memory: MmapMut,
    start: *const Bucket,
}

// SAFETY: `start` points into `memory`, which is owned here and shared only as atomics.
unsafe impl Send for Buckets {}
// SAFETY: as for `Send`.
unsafe impl Sync for Buckets {}

impl Buckets {
    pub fn new(count: usize) -> std::io::Result<Self> {
        let mut memory = MmapMut::map_anon(count.saturating_mul(size_of::<Bucket>()))?;
        // Huge pages save most misses of the address cache. Without them the search is only slower.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self { start: memory.as_mut_ptr().cast(), memory })
    }

    /// Whether `drain` gives the memory back as it goes, and not only at its end.
    pub const DRAINS_GRADUALLY: bool = cfg!(target_os = "linux");

    /// So many fill a huge page, which is given back as one.
    pub const DRAINED_AT_ONCE: usize = (2 << 20) / size_of::<Bucket>();

    /// Shows each bucket once, in order.
    pub fn drain(self, mut take: impl FnMut(&Bucket)) {
        for first in (0..self.len()).step_by(Self::DRAINED_AT_ONCE) {
            let page = first..self.len().min(first + Self::DRAINED_AT_ONCE);
            self[page.clone()].iter().for_each(&mut take);
            #[cfg(target_os = "linux")]
            // SAFETY: no reference to these buckets is alive, and none is made again.
            let _ = unsafe {
                let [offset, length] = [first, page.len()].map(|count| count * size_of::<Bucket>());
                self.memory.unchecked_advise_range(
                    memmap2::UncheckedAdvice::DontNeed,
                    offset,
                    length,
                )
            };
        }
    }
}

impl Deref for Buckets {
    type Target = [Bucket];

    #[inline(always)]
    fn deref(&self) -> &[Bucket] {
        // SAFETY: the mapping is this long and aligned to a page, and any bytes are a valid bucket.
        unsafe { std::slice::from_raw_parts(self.start, self.memory.len() / size_of::<Bucket>()) }
    }
}

/// Where a hash belongs among fewer than 2^32 buckets. It never falls as `count` grows.
#[inline(always)]
pub fn home(hash: u64, count: usize) -> usize {
    (((hash >> 32) * count as u64) >> 32) as usize
}

/// The bucket where a hash belongs.
#[inline(always)]
pub fn bucket_of(buckets: &[Bucket], hash: u64) -> &Bucket {
    assert!(!buckets.is_empty());
    // SAFETY: `home` takes a fraction below one of the length, and a wrapped product is smaller.
    unsafe { buckets.get_unchecked(home(hash, buckets.len())) }
}
