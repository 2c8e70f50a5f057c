//! What the searches ask of a game beyond its rules: guesses that order them, and words for errors.
//! These change the speed and the proof, but never an answer.

use super::allowance::Result;
use gamecert_check::games::items::removal::Removal;
use gamecert_check::games::items::sliding::Sliding;
use gamecert_check::games::items::sum_removal::SumRemoval;
use gamecert_check::games::items::symmetry::Symmetry;
use gamecert_check::kernel::Rules;
use gamecert_check::kernel::graph::{Graph, Move, Position};

pub trait Searchable: Rules {
    /// In a game of parts, play may never end and the moves of a new part are dear.
    const OF_PARTS: bool = Self::SKIPS_PROVED_OPTIONS;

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

    /// `split` after `play`, with the parts in any order.
    #[inline]
    fn split_after(
        &self,
        position: Self::Position,
        played: Self::Move,
        earlier: &[Self::Move],
    ) -> (u32, impl Iterator<Item = Self::Position>) {
        self.split(self.play(position, played), earlier)
    }

    /// The memory that the rules have taken for what they were asked.
    fn bytes(&self) -> u64 {
        0
    }

    /// The position as a claim's start. Only games of parts need it.
    fn spelled(&self, _: Self::Position) -> Vec<String> {
        Vec::new()
    }

    fn in_words(&self, position: Self::Position) -> String {
        format!("{:.60}", self.spelled(position).join(" + "))
    }

    #[inline]
    fn list_moves(
        &self,
        position: Self::Position,
        earlier: &[Self::Move],
        legal: &mut Vec<Self::Move>,
    ) -> Result<()> {
        self.learn_moves(position)?;
        self.moves(position, earlier, legal);
        Ok(())
    }

    /// The positions one move away, as the rule for forcing sees them.
    fn options(
        &self,
        position: Self::Position,
        moves: &mut Vec<Self::Move>,
    ) -> Result<impl Iterator<Item = Self::Position>> {
        self.list_moves(position, self.all_moves(), moves)?;
        Ok(moves.iter().map(move |&played| self.trimmed(self.play(position, played))))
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

impl Searchable for Graph {
    /// The length of the text, as that needs no moves.
    fn size(&self, position: Position, _: &[Move]) -> u32 {
        self.texts(position).iter().map(String::len).sum::<usize>().min(1 << 24) as u32
    }

    /// `play` would make the graph keep each sum that is only looked at.
    #[inline]
    fn split_after(
        &self,
        position: Position,
        Move { from, to }: Move,
        _: &[Move],
    ) -> (u32, impl Iterator<Item = Position>) {
        let mut moved = Some(from);
        let others =
            self.parts(position).filter(move |part| moved.take_if(|from| from == part).is_none());
        (0, others.chain(self.parts(to)).map(Position::Part))
    }

    fn bytes(&self) -> u64 {
        Graph::bytes(self)
    }

    fn spelled(&self, position: Position) -> Vec<String> {
        self.texts(position)
    }
}
