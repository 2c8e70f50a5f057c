//! Solves a small position of a dense game without the table.
//!
//! A removal game is Node-Kayles on the graph of its conflicting moves, and up to 32 vertices fit
//! a word. This is where most of the time goes.

#[cfg(target_arch = "x86_64")]
mod extracted;
mod graph;
#[cfg(target_arch = "x86_64")]
mod triangles;

use super::instructions::InstructionSet;
use super::rules::Move;
use graph::{Conflicts, Graph};

/// The most moves of an endgame. One more vertex stands for a Nim heap of 1.
pub const MAX_MOVES: usize = 31;

/// A game with fewer moves is over before the tables of small graphs would be built.
#[cfg(target_arch = "x86_64")]
const TABLES_PAY_FROM: usize = 70;

pub struct Endgames {
    instructions: InstructionSet,
    #[cfg(target_arch = "x86_64")]
    tables: Option<&'static triangles::Tables>,
}

pub enum Endgame {
    Lost,
    /// With a winning move, if one was found on the way. It is the same on every instruction set.
    Won(Option<usize>),
}

impl Endgames {
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn new(instructions: InstructionSet, moves_of_game: usize) -> Self {
        Self {
            instructions,
            #[cfg(target_arch = "x86_64")]
            tables: (instructions.extracts_bits_quickly() && moves_of_game >= TABLES_PAY_FROM)
                // SAFETY: the processor has AVX2 and BMI2.
                .then(|| unsafe { triangles::tables() }),
        }
    }

    /// The position with these moves, beside a Nim heap of 0 or 1.
    #[inline(always)]
    pub fn solve<const W: usize>(&self, moves: &[Move<W>], heap: u32) -> Endgame {
        let graph = self.instructions.run(Conflicts { moves, has_lone_vertex: heap == 1 });
        match self.winning_vertex(&graph, graph.all) {
            0 => Endgame::Lost,
            _ if graph.all.count_ones() <= 16 => Endgame::Won(None),
            bit => Endgame::Won(moves.get(bit.trailing_zeros() as usize).map(|won| won.index)),
        }
    }

    /// A bit for some winning moves of such a position: all that leave at most `small` moves, or
    /// else a cheapest. The move in the heap comes last.
    #[inline(always)]
    pub fn winning_moves<const W: usize>(&self, moves: &[Move<W>], heap: u32, small: u32) -> u32 {
        let graph = self.instructions.run(Conflicts { moves, has_lone_vertex: heap == 1 });
        let mut winning = 0;
        for vertex in 0..graph.all.count_ones() {
            let left = graph.all & !graph.removes[vertex as usize];
            if left.count_ones() <= small {
                winning |= u32::from(self.winning_vertex(&graph, left) == 0) << vertex;
            }
        }
        if winning == 0 { self.cheapest_winning(&graph, small) } else { winning }
    }

    /// Among the moves that leave more than `small`.
    fn cheapest_winning(&self, graph: &Graph, small: u32) -> u32 {
        if graph.all.count_ones() > 16 {
            return self.winning_vertex(graph, graph.all) as u32;
        }
        let left = |vertex: u32| graph.all & !graph.removes[vertex as usize];
        let of_size = |size| {
            (0..graph.all.count_ones()).filter(move |&vertex| left(vertex).count_ones() == size)
        };
        let mut vertices = (small + 1..16).flat_map(of_size);
        vertices
            .find(|&vertex| self.winning_vertex(graph, left(vertex)) == 0)
            .map_or(0, |vertex| 1 << vertex)
    }

    #[inline(always)]
    fn winning_vertex(&self, graph: &Graph, left: u32) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if let Some(tables) = self.tables {
            // SAFETY: there are tables only if the processor has AVX2 and BMI2.
            return unsafe { extracted::winning_vertex(graph, left, tables) };
        }
        graph.winning_vertex(left).into()
    }
}

#[test]
fn every_instruction_set_agrees_with_the_definition_on_random_graphs() {
    use super::bits::Bits;
    fn wins(left: Bits<1>, moves: &[Move<1>]) -> bool {
        let mut legal = moves.iter().filter(|played| (played.needs - left).is_empty());
        legal.any(|played| !wins(left - played.removes, moves))
    }
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..1500 {
        let count = round % (MAX_MOVES + 1);
        let items = 3 + random.usize(..=count.min(16));
        let mut played = |index| {
            let needs = Bits::of([(); 3].map(|()| random.usize(..items)));
            Move { needs, removes: needs, index }
        };
        let mut moves: Vec<_> = (0..count).map(&mut played).collect();
        let heap = u32::from(round % 3 == 0);
        let answers = InstructionSet::available().into_iter().map(|instructions| {
            match Endgames::new(instructions, usize::MAX).solve(&moves, heap) {
                Endgame::Lost => None,
                Endgame::Won(played) => Some(played),
            }
        });
        let answers: Vec<_> = answers.collect();
        let spare = Bits::of([63]);
        moves.extend((heap == 1).then_some(Move { needs: spare, removes: spare, index: 99 }));
        let all = Bits([u64::MAX]);
        assert_eq!(answers[0].is_some(), wins(all, &moves), "round {round}");
        assert!(answers.iter().all(|answer| *answer == answers[0]), "round {round}");
        if let Some(Some(index)) = answers[0] {
            assert!(!wins(all - moves[index].removes, &moves), "round {round}");
        }
    }
}
