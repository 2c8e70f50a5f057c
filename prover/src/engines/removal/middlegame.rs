//! Searches a dense position that is too large for an endgame, but whose graph fits a word.
//!
//! It shares the table with the search above it. Its options are sets of vertices, so no list of
//! moves is made and no graph is built again.

use super::endgame::{self, Components, Graph, Position, Solved, vertices};
use super::game::{Removal, worth};
use super::rules::{Move, Options};
use crate::engines::bits::Bits;
use crate::engines::runtime::{Interrupt, Worker};
use crate::engines::values::Knowledge;

/// One more vertex stands for a Nim heap of 1.
const MAX_MOVES: usize = 63;
/// Options this near in cost to the cheapest open one are looked up with it. A dearer one is seldom
/// in the table, since searches seldom got to it.
const LOOKED_UP_TOGETHER: u32 = 450;
const CLOSED: u32 = u32::MAX;

struct Middlegame<'a, const W: usize> {
    graph: &'a Graph,
    moves: &'a [Move<W>],
    components: &'a Components<W>,
}

impl<const W: usize> Middlegame<'_, W> {
    #[inline(always)]
    fn after(&self, position: &Position<W>, vertex: usize) -> Position<W> {
        let removed = self.moves.get(vertex).map_or(Bits::EMPTY, |played| played.removes);
        self.components
            .position(position.component - removed, position.vertices & self.graph.leaves[vertex])
    }
}

impl<const W: usize> Removal<'_, W> {
    /// The outcome of a component beside a Nim heap of 0 or 1, if its graph is the way to find it.
    #[inline(always)]
    pub(super) fn solve_as_graph(
        &self,
        worker: &mut Worker,
        options: &Options<W>,
        heap: u32,
    ) -> Result<Option<Solved>, Interrupt> {
        let moves = &options.moves[..];
        let rules = self.rules;
        // The table holds normal forms, and a graph knows none.
        let most = if rules.keeps_names() { MAX_MOVES } else { endgame::MAX_MOVES };
        if moves.len() > most {
            return Ok(None);
        }
        let graph = self.endgames.graph(moves, heap);
        if moves.len() <= endgame::MAX_MOVES {
            return Ok(Some(self.endgames.solve(&graph, graph.all)));
        }
        if !graph.is_dense() {
            return Ok(None);
        }
        let mut components = Components::default();
        components.fill(&graph, moves);
        let game = Middlegame { graph: &graph, moves, components: &components };
        self.search_graph(worker, &game, &game.components.position(options.position, graph.all))
            .map(Some)
    }

    #[inline(never)]
    fn search_graph(
        &self,
        worker: &mut Worker,
        game: &Middlegame<W>,
        position: &Position<W>,
    ) -> Result<Solved, Interrupt> {
        self.rules.instructions.enable(
            #[inline(always)]
            || self.try_each_vertex(worker, game, position),
        )
    }

    #[inline(always)]
    fn try_each_vertex(
        &self,
        worker: &mut Worker,
        game: &Middlegame<W>,
        position: &Position<W>,
    ) -> Result<Solved, Interrupt> {
        let mut options = [Position::default(); 64];
        let mut ranks = [CLOSED; 64];
        for vertex in vertices(position.vertices) {
            let option = game.after(position, vertex);
            let cost = self.rules.order.cost_if_dense(option.component, option.moves as usize);
            (options[vertex], ranks[vertex]) = (option, cost * 64 + vertex as u32);
        }
        let mut looked_up_below = 0;
        loop {
            let rank = ranks.iter().copied().fold(CLOSED, u32::min);
            if rank == CLOSED {
                return Ok(Solved::Lost);
            }
            if rank >= looked_up_below {
                looked_up_below = rank + LOOKED_UP_TOGETHER * 64;
                match self.look_up(worker, &options, &mut ranks, looked_up_below) {
                    Some(vertex) => return Ok(Solved::Won(Some(vertex))),
                    None if ranks[rank as usize % 64] == CLOSED => continue,
                    None => {}
                }
            }
            let vertex = rank as usize % 64;
            ranks[vertex] = CLOSED;
            match self.settle(worker, game, &options[vertex])? {
                Solved::Lost => return Ok(Solved::Won(Some(vertex))),
                // The pair rule: the move just tried answers its own reply.
                Solved::Won(reply) => ranks[reply.unwrap_or(vertex) % 64] = CLOSED,
            }
        }
    }

    /// Among the options with a rank below `bound`, finds one that is known to be lost, or closes
    /// those that are known to be won.
    #[inline(always)]
    fn look_up(
        &self,
        worker: &Worker,
        options: &[Position<W>; 64],
        ranks: &mut [u32; 64],
        bound: u32,
    ) -> Option<usize> {
        let mut wanted = 0;
        for (vertex, &rank) in ranks.iter().enumerate() {
            wanted |= u64::from(rank < bound) << vertex;
        }
        for vertex in vertices(wanted) {
            worker.table().prefetch(options[vertex].component.key());
        }
        for vertex in vertices(wanted) {
            let Position { component, heap, .. } = options[vertex];
            let known = Knowledge::stored(worker, component.key());
            if known.value() == Some(heap) {
                return Some(vertex);
            } else if known.answers(Some(heap)) {
                ranks[vertex] = CLOSED;
            }
        }
        None
    }

    #[inline(always)]
    fn settle(
        &self,
        worker: &mut Worker,
        game: &Middlegame<W>,
        position: &Position<W>,
    ) -> Result<Solved, Interrupt> {
        worker.count_node()?;
        let (moves, heap) = (position.moves as usize, position.heap);
        let solved = match moves {
            ..=endgame::MAX_MOVES => self.endgames.solve(game.graph, position.vertices),
            _ => self.search_graph(worker, game, position)?,
        };
        let is_lost = solved == Solved::Lost;
        if self.is_worth_storing(moves, Some(heap), is_lost) {
            let key = position.component.key();
            let known = Knowledge::stored(worker, key).with(heap, is_lost);
            worker.store(key, known.0, worth(known, moves));
        }
        Ok(solved)
    }
}
