//! Searches a dense position that is too large for an endgame, but whose graph fits a word.
//!
//! It shares the table with the search above it. Its options are sets of vertices, so no list of
//! moves is made and no graph is built again.

use super::worker::{Interrupt, Worker};
use crate::engines::removal::bits::Bits;
use crate::engines::removal::endgame::{self, Graph, Outcome, Parts, Position, vertices};
use crate::engines::removal::rules::{Move, Options};

/// One more vertex stands for a Nim heap of 1.
const MAX_MOVES: usize = 63;
/// Options this near in cost to the cheapest open one are looked up with it. A dearer one is seldom
/// in the table, since searches seldom got to it.
const LOOKED_UP_TOGETHER: u32 = 450;
const CLOSED: u32 = u32::MAX;

struct Middlegame<'a, const W: usize> {
    graph: &'a Graph,
    moves: &'a [Move<W>],
    parts: &'a Parts<W, 16>,
}

impl<const W: usize> Middlegame<'_, W> {
    #[inline(always)]
    fn after(&self, position: &Position<W>, vertex: usize) -> Position<W> {
        let removed = self.moves.get(vertex).map_or(Bits::EMPTY, |played| played.removes);
        self.parts.position(position.part - removed, position.vertices & self.graph.leaves[vertex])
    }
}

impl<const W: usize> Worker<'_, W> {
    /// The outcome of a part beside a Nim heap of 0 or 1, if its graph is the way to find it.
    #[inline(always)]
    pub(super) fn solve_as_graph(
        &mut self,
        options: &Options<W>,
        heap: u32,
    ) -> Result<Option<Outcome>, Interrupt> {
        let moves = &options.moves[..];
        let rules = &self.shared.rules;
        // The table holds normal forms, and a graph knows none.
        let most = if rules.keeps_names() { MAX_MOVES } else { endgame::MAX_MOVES };
        if !rules.is_dense || moves.len() > most {
            return Ok(None);
        }
        let graph = self.endgames.graph(moves, heap);
        if moves.len() <= endgame::MAX_MOVES {
            return Ok(Some(self.endgames.solve(&graph, graph.all)));
        }
        if !graph.is_dense() {
            return Ok(None);
        }
        let mut parts = Parts::default();
        parts.fill(&graph, moves);
        let game = Middlegame { graph: &graph, moves, parts: &parts };
        self.search_graph(&game, &game.parts.position(options.position, graph.all)).map(Some)
    }

    #[inline(never)]
    fn search_graph(
        &mut self,
        game: &Middlegame<W>,
        position: &Position<W>,
    ) -> Result<Outcome, Interrupt> {
        self.shared.rules.instructions.enable(
            #[inline(always)]
            || self.try_each_vertex(game, position),
        )
    }

    #[inline(always)]
    fn try_each_vertex(
        &mut self,
        game: &Middlegame<W>,
        position: &Position<W>,
    ) -> Result<Outcome, Interrupt> {
        let mut options = [Position::default(); 64];
        let mut ranks = [CLOSED; 64];
        for vertex in vertices(position.vertices) {
            let option = game.after(position, vertex);
            let cost = self.shared.rules.order.cost_if_dense(option.part, option.moves as usize);
            (options[vertex], ranks[vertex]) = (option, cost * 64 + vertex as u32);
        }
        let mut looked_up_below = 0;
        loop {
            let rank = ranks.iter().copied().fold(CLOSED, u32::min);
            if rank == CLOSED {
                return Ok(Outcome::Lost);
            }
            if rank >= looked_up_below {
                looked_up_below = rank + LOOKED_UP_TOGETHER * 64;
                match self.look_up(&options, &mut ranks, looked_up_below) {
                    Some(vertex) => return Ok(Outcome::Won(Some(vertex))),
                    None if ranks[rank as usize % 64] == CLOSED => continue,
                    None => {}
                }
            }
            let vertex = rank as usize % 64;
            ranks[vertex] = CLOSED;
            match self.settle(game, &options[vertex])? {
                Outcome::Lost => return Ok(Outcome::Won(Some(vertex))),
                // The pair rule: the move just tried answers its own reply.
                Outcome::Won(reply) => ranks[reply.unwrap_or(vertex) % 64] = CLOSED,
            }
        }
    }

    /// Among the options with a rank below `bound`, finds one that is known to be lost, or closes
    /// those that are known to be won.
    #[inline(always)]
    fn look_up(
        &self,
        options: &[Position<W>; 64],
        ranks: &mut [u32; 64],
        bound: u32,
    ) -> Option<usize> {
        let mut wanted = 0;
        for (vertex, &rank) in ranks.iter().enumerate() {
            wanted |= u64::from(rank < bound) << vertex;
        }
        for vertex in vertices(wanted) {
            self.table().prefetch(options[vertex].part.hash());
        }
        for vertex in vertices(wanted) {
            let Position { part, heap, .. } = options[vertex];
            let known = self.table().get(part.hash());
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
        &mut self,
        game: &Middlegame<W>,
        position: &Position<W>,
    ) -> Result<Outcome, Interrupt> {
        self.count_node()?;
        let (moves, heap) = (position.moves as usize, position.heap);
        let outcome = match moves {
            ..=endgame::MAX_MOVES => self.endgames.solve(game.graph, position.vertices),
            _ => self.search_graph(game, position)?,
        };
        let is_lost = outcome == Outcome::Lost;
        if self.is_worth_storing(moves, Some(heap), is_lost) {
            let known = self.table().get(position.part.hash());
            self.store(position.part, known.with(heap, is_lost), moves);
        }
        Ok(outcome)
    }
}
