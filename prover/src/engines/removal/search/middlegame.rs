//! Searches a dense position that is too large for an endgame, but whose graph fits a word.
//!
//! It shares the table with the search above it. Its options are sets of vertices, so no list of
//! moves is made and no graph is built again.

use super::worker::{Interrupt, Worker};
use crate::engines::removal::bits::Bits;
use crate::engines::removal::endgame::{self, Graph, Outcome, vertices};
use crate::engines::removal::rules::{Move, Options};

/// One more vertex stands for a Nim heap of 1.
const MAX_MOVES: usize = 63;
const CLOSED: u32 = u32::MAX;

struct Middlegame<'a, const W: usize> {
    graph: &'a Graph,
    moves: &'a [Move<W>],
    /// Of each set of four vertices in a row, at their place in the word.
    reach: [[Reach<W>; 16]; 16],
}

/// The items that some vertices remove, and the other vertices that they conflict with.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Reach<const W: usize> {
    items: Bits<W>,
    rivals: u64,
}

/// A part beside a Nim heap, which stands for the moves that conflict with no other.
#[derive(Clone, Copy, Default)]
struct Position<const W: usize> {
    part: Bits<W>,
    /// With one for the heap, unless it is empty.
    vertices: u64,
    moves: u32,
    heap: u32,
}

impl<const W: usize> Reach<W> {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self { items: self.items | other.items, rivals: self.rivals | other.rivals }
    }
}

impl<'a, const W: usize> Middlegame<'a, W> {
    #[inline(always)]
    fn new(graph: &'a Graph, moves: &'a [Move<W>]) -> Self {
        let mut reach = [[Reach::default(); 16]; 16];
        for (vertex, played) in moves.iter().enumerate() {
            let own = Reach { items: played.removes, rivals: !graph.leaves[vertex] ^ 1 << vertex };
            reach[vertex / 4 % 16][1 << (vertex % 4)] = own;
        }
        for unions in &mut reach {
            for set in 3..16usize {
                unions[set] = unions[set & (set - 1)].and(unions[set & set.wrapping_neg()]);
            }
        }
        Self { graph, moves, reach }
    }

    #[inline(always)]
    fn reach(&self, vertices: u64) -> Reach<W> {
        let mut all = Reach::default();
        for (place, unions) in self.reach.iter().enumerate() {
            all = all.and(unions[(vertices >> (4 * place)) as usize % 16]);
        }
        all
    }

    #[inline(always)]
    fn after(&self, position: &Position<W>, vertex: usize) -> Position<W> {
        let removed = self.moves.get(vertex).map_or(Bits::EMPTY, |played| played.removes);
        let left = position.vertices & self.graph.leaves[vertex];
        let Reach { mut items, rivals } = self.reach(left);
        let (linked, lone) = (left & rivals, left & !rivals);
        if lone & ((1 << self.moves.len()) - 1) != 0 {
            items = self.reach(linked).items;
        }
        let heap = lone.count_ones() % 2;
        Position {
            part: (position.part - removed) & items,
            vertices: linked | (lone & lone.wrapping_neg()) * u64::from(heap),
            moves: linked.count_ones(),
            heap,
        }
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
        let start =
            Position { part: options.position, vertices: graph.all, moves: moves.len() as u32, heap };
        self.search_graph(&Middlegame::new(&graph, moves), &start).map(Some)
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
        let mut stored = 0;
        for vertex in vertices(position.vertices) {
            let option = game.after(position, vertex);
            let is_stored = self.may_be_stored(option.moves, Some(0));
            // An option that is not stored fetches a line that is in the cache, to save a branch.
            self.table().prefetch(option.part.hash() * u64::from(is_stored));
            stored |= u64::from(is_stored) << vertex;
            let cost = self.shared.rules.order.cost_if_dense(option.part, option.moves as usize);
            (options[vertex], ranks[vertex]) = (option, cost * 64 + vertex as u32);
        }
        for vertex in vertices(stored) {
            let Position { part, heap, .. } = options[vertex];
            let known = self.table().get(part.hash());
            if known.value() == Some(heap) {
                return Ok(Outcome::Won(Some(vertex)));
            } else if known.answers(Some(heap)) {
                ranks[vertex] = CLOSED;
            }
        }
        loop {
            let rank = ranks.into_iter().fold(CLOSED, u32::min);
            if rank == CLOSED {
                return Ok(Outcome::Lost);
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
