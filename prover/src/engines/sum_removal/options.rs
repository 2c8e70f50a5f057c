//! The options of one position, generated a vector at a time into reused memory.

use super::game::{Game, MoveList, Node};
use super::lanes::Lanes;
use super::word::Word;

/// The most options of one position that are expanded at a time.
pub const AHEAD: usize = 4;

/// The options of a position, reduced. The spare move, if there is one, comes last.
#[repr(C, align(64))]
pub struct Options<W: Word> {
    played: W::Row,
    positions: W::Row,
    sizes: W::Row,
    leaders: W::Row,
    pub probes: Probes,
    /// The position itself.
    pub of: W,
    /// Its number of moves, without the spare one.
    pub moves: usize,
    pub count: usize,
    /// An option with nothing left in it, which is lost.
    pub finished: Option<usize>,
}

/// Where the options of a small position belong in the table, worked out once for all uses.
pub struct Probes {
    pub homes: [u64; 64],
    /// The entry that says that an option is lost, without its worth.
    pub if_lost: [u64; 64],
}

impl Default for Probes {
    fn default() -> Self {
        Self { homes: [0; 64], if_lost: [0; 64] }
    }
}

fn depth(k: u32) -> usize {
    (k as usize / 2 + 4) * AHEAD
}

/// The memory that each thread needs for its options.
pub fn bytes_per_thread(k: u32) -> u64 {
    let each = if k < u64::BITS { size_of::<Options<u64>>() } else { size_of::<Options<u128>>() };
    (depth(k) * each) as u64
}

impl<W: Word> Options<W> {
    pub fn empty() -> Self {
        Self {
            played: W::EMPTY_ROW,
            positions: W::EMPTY_ROW,
            sizes: W::EMPTY_ROW,
            leaders: W::EMPTY_ROW,
            probes: Probes::default(),
            of: W::EMPTY,
            moves: 0,
            count: 0,
            finished: None,
        }
    }

    /// Enough for the longest game, and for the callers of a search.
    pub fn stack(k: u32) -> Vec<Self> {
        // glibc fails to reuse aligned blocks of middle size, and a proof in parts takes hundreds.
        // From this size on it maps and unmaps them. The pages past the end are never touched.
        const OWN_MAPPING_BYTES: usize = 33 << 20;
        let mut stack = Vec::new();
        // Where address space is short, a stack of the bare size will do.
        let _ = stack.try_reserve_exact(OWN_MAPPING_BYTES / size_of::<Self>());
        stack.resize_with(depth(k), Self::empty);
        stack
    }

    /// Lists the moves of `node` alone, which leaves no options.
    #[inline(always)]
    pub fn list_moves<L: Lanes<Word = W>>(&mut self, node: Node<W>) {
        let mut moves = 0;
        let mut start = 0;
        while start < node.earlier.count {
            let candidates = L::load(&node.earlier.padded[start..]);
            let in_list = (1 << (node.earlier.count - start).min(L::WIDTH)) - 1;
            let legal = candidates.without(L::splat(node.position)).empty_lanes() & in_list;
            candidates.compress(legal, &mut self.played.as_mut()[moves..]);
            moves += legal.count_ones() as usize;
            start += L::WIDTH;
        }
        L::splat(W::SPARE).store(&mut self.played.as_mut()[moves..]);
        self.of = node.position;
        self.moves = moves;
        self.count = 0;
    }

    #[inline(always)]
    pub fn generate<L: Lanes<Word = W>>(&mut self, game: &Game<W>, node: Node<W>) {
        self.list_moves::<L>(node);
        let count = self.moves + usize::from(node.position.has_spare());
        let mut start = 0;
        let mut finished = usize::MAX;
        while start < count {
            let after = L::splat(node.position).without(L::load(&self.played.as_ref()[start..]));
            let (positions, sizes, leaders) = game.reduce(after, node.leaders);
            positions.store(&mut self.positions.as_mut()[start..]);
            sizes.store(&mut self.sizes.as_mut()[start..]);
            leaders.store(&mut self.leaders.as_mut()[start..]);
            let empty = positions.empty_lanes();
            let first =
                if empty == 0 { usize::MAX } else { start + empty.trailing_zeros() as usize };
            finished = finished.min(first);
            start += L::WIDTH;
        }
        self.count = count;
        self.finished = (finished < count).then_some(finished);
    }

    #[inline(always)]
    pub fn positions(&self) -> &[W] {
        &self.positions.as_ref()[..self.count]
    }

    /// The options from `start` on, and leftovers past the last one.
    #[inline(always)]
    pub fn padded(&self, start: usize) -> &[W] {
        &self.positions.as_ref()[start..]
    }

    #[inline(always)]
    pub fn played(&self, index: usize) -> W {
        self.played.as_ref()[index]
    }

    /// The number of moves in an option.
    #[inline(always)]
    pub fn size(&self, index: usize) -> usize {
        self.sizes.as_ref()[index].low() as usize
    }

    #[inline(always)]
    pub fn legal(&self) -> MoveList<'_, W> {
        MoveList { padded: self.played.as_ref(), count: self.moves }
    }

    #[inline(always)]
    pub fn node(&self, index: usize) -> Node<'_, W> {
        let position = self.positions.as_ref()[index];
        let leaders = self.leaders.as_ref()[index];
        Node { position, leaders, earlier: self.legal() }
    }

    /// The index of a move other than the spare one.
    #[inline(always)]
    pub fn index_of<L: Lanes<Word = W>>(&self, wanted: W) -> Option<usize> {
        let mut index = usize::MAX;
        let mut start = 0;
        while start < self.moves {
            let equal = L::load(&self.played.as_ref()[start..]).xor(L::splat(wanted)).empty_lanes();
            index = if equal == 0 { index } else { start + equal.trailing_zeros() as usize };
            start += L::WIDTH;
        }
        (index < self.moves).then_some(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::sum_removal::game::all_moves;
    use crate::engines::sum_removal::lanes::{InstructionSet, Job};

    /// The reduced position and its number of moves, straight from the definition.
    fn plainly_reduced(moves: &[u128], position: u128) -> (u128, usize) {
        let legal: Vec<_> = moves.iter().filter(|&played| played & !position == 0).collect();
        let is_lone =
            |played: &&u128| legal.iter().filter(|&&other| other & *played != 0).count() == 1;
        let (lone, kept): (Vec<&u128>, Vec<_>) = legal.iter().copied().partition(is_lone);
        let spare = (position ^ lone.len() as u128) & 1;
        (kept.iter().fold(spare, |set, &played| set | played), kept.len())
    }

    struct Compare(u32);

    impl Job for Compare {
        type Output = ();

        fn run<L: Lanes>(self) {
            let k = self.0;
            let mut random = fastrand::Rng::with_seed(self.0.into());
            let game = Game::new(k);
            let moves = all_moves(k);
            let mut options = Options::empty();
            for _ in 0..100 {
                let sparse = (0..random.u32(1..25)).fold(0, |set, _| set | 1 << random.u32(..k));
                let position =
                    sparse | (u128::from(random.bool()) << (k - 1)) | u128::from(random.bool());
                options.generate::<L>(&game, game.node(L::Word::narrow(position)));
                let played = moves.iter().chain(&[1]).filter(|&played| played & !position == 0);
                let expected: Vec<_> =
                    played.map(|played| plainly_reduced(&moves, position & !played)).collect();
                let option = |index| (options.node(index).position.into(), options.size(index));
                assert_eq!((0..options.count).map(option).collect::<Vec<_>>(), expected, "k={k}");
                assert_eq!(options.finished, expected.iter().position(|option| option.0 == 0));
            }
            options.generate::<L>(&game, game.node(L::Word::narrow(u128::MAX >> (128 - k))));
            assert_eq!(options.count, moves.len() + 1);
        }
    }

    #[test]
    fn every_instruction_set_follows_the_definition() {
        for instructions in InstructionSet::available() {
            for k in (1..=30).chain([47, 48, 62, 63, 64, 65, 127, 128]) {
                instructions.run(k, Compare(k));
            }
        }
    }
}
