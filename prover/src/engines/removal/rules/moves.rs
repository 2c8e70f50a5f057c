//! Moves, and lists of them that are reused.

use crate::engines::bits::Bits;

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Move<const W: usize> {
    pub needs: Bits<W>,
    pub removes: Bits<W>,
    /// Its place among all moves of the game.
    pub index: usize,
}

impl<const W: usize> Move<W> {
    /// Whether `other` is no longer legal after this move.
    #[inline(always)]
    pub fn prevents(&self, other: &Self) -> bool {
        !(self.removes & other.needs).is_empty()
    }
}

#[derive(Default)]
pub struct MoveList<const W: usize> {
    buffer: Vec<Move<W>>,
    count: usize,
}

impl<const W: usize> MoveList<W> {
    /// Keeps those of the `earlier` moves that are legal, without a branch on each.
    #[inline(always)]
    pub fn filter(&mut self, position: Bits<W>, earlier: &[Move<W>]) {
        if self.buffer.len() < earlier.len() {
            self.buffer.resize(earlier.len(), Move::default());
        }
        let buffer = &mut self.buffer[..earlier.len()];
        let mut count = 0;
        for candidate in earlier {
            let is_legal = (candidate.needs - position).is_empty();
            buffer[count] = *candidate;
            count += usize::from(is_legal);
        }
        self.count = count;
    }
}

impl<const W: usize> std::ops::Deref for MoveList<W> {
    type Target = [Move<W>];

    #[inline(always)]
    fn deref(&self) -> &[Move<W>] {
        &self.buffer[..self.count]
    }
}
