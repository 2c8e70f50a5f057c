//! Solves a small position of a dense game without the table.
//!
//! A removal game is Node-Kayles on the graph of its conflicting moves, and a set of its vertices
//! is a word. This is where most of the time goes.

mod components;
#[cfg(target_arch = "x86_64")]
mod extracted;
mod graph;
mod outcomes;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod shuffled;
#[cfg(target_arch = "x86_64")]
mod triangles;

use super::rules::Move;
use crate::engines::runtime::InstructionSet;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use crate::engines::runtime::bytes;
use graph::Conflicts;
use outcomes::{OUTCOMES, Outcomes};

pub use components::{Components, Position};
pub use graph::{Graph, vertices};

/// The most moves of an endgame. One more vertex stands for a Nim heap of 1.
pub const MAX_MOVES: usize = 31;
/// A proof tests all replies that leave so few moves, in case one of them suits the pair rule.
pub const QUICKLY_TESTED: u32 = 14;

/// A game with fewer moves is over before the tables of small graphs would be built.
const TABLES_PAY_FROM: usize = 70;

pub struct Endgames {
    instructions: InstructionSet,
    outcomes: Option<Outcomes>,
    /// Only if the processor has AVX2 and BMI2.
    #[cfg(target_arch = "x86_64")]
    triangles: Option<&'static triangles::Tables>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solved {
    Lost,
    /// With a winning vertex, if one was found on the way. It is the same on every instruction set.
    Won(Option<usize>),
}

impl Endgames {
    pub fn new(instructions: InstructionSet, moves_of_game: usize) -> Self {
        let uses_table = instructions != InstructionSet::Plain && moves_of_game >= TABLES_PAY_FROM;
        let outcomes = uses_table.then(|| *OUTCOMES);
        Self {
            instructions,
            outcomes,
            #[cfg(target_arch = "x86_64")]
            triangles: match (instructions, outcomes) {
                (InstructionSet::Avx2(token), Some(_)) if token.extracts_bits_quickly() => {
                    Some(&triangles::TABLES)
                }
                _ => None,
            },
        }
    }

    /// The position with these moves, beside a Nim heap of 0 or 1, which is the last vertex.
    #[inline(always)]
    pub fn graph<const W: usize>(&self, moves: &[Move<W>], heap: u32) -> Graph {
        self.instructions.run(Conflicts { moves, has_lone_vertex: heap == 1 })
    }

    /// Solves at most 32 vertices of a graph.
    #[inline(always)]
    pub fn solve(&self, graph: &Graph, left: u64) -> Solved {
        match self.winning(graph, left) {
            0 => Solved::Lost,
            _ if left.count_ones() <= 16 => Solved::Won(None),
            bit => Solved::Won(Some(bit.trailing_zeros() as usize)),
        }
    }

    /// Some winning vertices of an endgame: all whose test is quick, or else a cheapest.
    #[inline(always)]
    pub fn winning_moves(&self, graph: &Graph, left: u64) -> u64 {
        let mut winning = 0;
        let mut large = 0;
        for vertex in vertices(left) {
            let option = left & graph.leaves[vertex];
            if option.count_ones() > QUICKLY_TESTED {
                large |= 1 << vertex;
            } else {
                winning |= u64::from(self.winning(graph, option) == 0) << vertex;
            }
        }
        if winning != 0 {
            return winning;
        }
        graph.cheapest_winning(left, large, |option, _| self.winning(graph, option))
    }

    #[inline(always)]
    fn winning(&self, graph: &Graph, left: u64) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if let Some(tables) = self.triangles {
            // SAFETY: there are such tables only if the processor has AVX2 and BMI2.
            return unsafe { extracted::winning(tables, graph, left, left.count_ones()) };
        }
        match (self.instructions, self.outcomes) {
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx2(token), Some(outcomes)) => {
                shuffled::winning::<bytes::Wide>(token, outcomes, graph, left)
            }
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            (InstructionSet::Portable(token), Some(outcomes)) => {
                shuffled::winning::<bytes::Narrow>(token, outcomes, graph, left)
            }
            _ => graph.winning_vertex(left),
        }
    }
}

#[test]
fn every_instruction_set_agrees_with_the_definition_on_random_graphs() {
    use crate::engines::bits::Bits;
    fn wins(left: Bits<1>, moves: &[Move<1>]) -> bool {
        let mut legal = moves.iter().filter(|played| (played.needs - left).is_empty());
        legal.any(|played| !wins(left - played.removes, moves))
    }
    let mut solvers = Vec::new();
    for instructions in InstructionSet::available() {
        solvers.push(Endgames::new(instructions, usize::MAX));
        // Both ways are tested, whichever this processor would take.
        #[cfg(target_arch = "x86_64")]
        if let InstructionSet::Avx2(_) = instructions {
            let ways = [None, Some(&*triangles::TABLES)];
            solvers.extend(ways.map(|triangles| Endgames {
                triangles,
                ..Endgames::new(instructions, usize::MAX)
            }));
        }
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
        let answers = solvers.iter().map(|endgames| {
            let graph = endgames.graph(&moves, heap);
            match endgames.solve(&graph, graph.all) {
                Solved::Lost => None,
                Solved::Won(played) => Some(played),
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
