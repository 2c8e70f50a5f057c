//! Guesses that order the search. They change its speed and its proof, but never a value.

use gamecert_check::games::items::removal::Removal;
use gamecert_check::games::items::sliding::Sliding;
use gamecert_check::games::items::sum_removal::SumRemoval;
use gamecert_check::games::items::symmetry::Symmetry;
use gamecert_check::kernel::Rules;

/// Rules with a guess at how hard a part is.
pub trait Searchable: Rules {
    /// Roughly the logarithm of the work that the part takes. `earlier` is as in `Rules`.
    fn size(&self, part: Self::Position, earlier: &[Self::Move]) -> u32 {
        let mut moves = Vec::new();
        self.moves(part, earlier, &mut moves);
        moves.len() as u32
    }

    /// The row and column of a move on a board, in eighths of a cell. Central moves split soonest.
    fn place(&self, _: Self::Move) -> [u32; 2] {
        [0, 0]
    }
}

impl<const W: usize> Searchable for Removal<W> {
    #[inline]
    fn size(&self, part: Self::Position, _: &[u16]) -> u32 {
        part.len()
    }

    #[inline]
    fn place(&self, played: u16) -> [u32; 2] {
        let (Symmetry::Board { cols, .. } | Symmetry::Dominoes { cols, .. }) = self.layout.symmetry
        else {
            return [0, 0];
        };
        let cells = &self.layout.moves[usize::from(played)].needs;
        let [first, last, cols] = [cells[0], cells[cells.len() - 1], cols].map(|n| n as u32);
        [4 * (first / cols + last / cols), 4 * (first % cols + last % cols)]
    }
}

impl Searchable for Sliding {}

impl Searchable for SumRemoval {
    fn size(&self, part: Self::Position, earlier: &[u128]) -> u32 {
        earlier.iter().filter(|&&played| self.is_legal(part, played)).count() as u32
    }
}
