//! The box of a verified table that was asked for.

use gamecert_check::Verified;
use gamecert_check::games::heaps::advance;
use gamecert_check::games::heaps::table::NO_POSITION;
use std::io;
use std::ops::RangeInclusive;

/// The two heaps that span the box, if the others are fixed.
pub fn plane(shown: &[RangeInclusive<u32>]) -> Option<[usize; 2]> {
    let varies = |&heap: &usize| shown.len() == 2 || shown[heap].start() < shown[heap].end();
    (0..shown.len()).filter(varies).collect::<Vec<_>>().try_into().ok()
}

/// The certificate's box starts at zero, and ends with it.
pub struct View<'a> {
    pub claim: &'a Verified,
    pub shown: &'a [RangeInclusive<u32>],
}

impl View<'_> {
    /// Each cell and its value, the last heap fastest. `None` is a cell that is no position.
    pub fn each(
        &self,
        mut visit: impl FnMut(&[u32], Option<u32>) -> io::Result<()>,
    ) -> io::Result<()> {
        let corner: Vec<_> = self.shown.iter().map(|range| *range.end()).collect();
        let mut at = vec![0; corner.len()];
        for &value in self.claim.table() {
            if at.iter().zip(self.shown).all(|(heap, range)| range.contains(heap)) {
                visit(&at, (value != NO_POSITION).then_some(value))?;
            }
            advance(&mut at, &corner);
        }
        Ok(())
    }

    pub fn greatest(&self) -> u32 {
        self.claim.table().iter().copied().filter(|&value| value != NO_POSITION).max().unwrap_or(0)
    }
}
