//! Chooses the replies of an endgame on its graph, for rules that split off lone moves and no more.
//!
//! Nearly all positions of such a proof are endgames. A move and its reply commute, so every pair
//! is looked up once, all together, and choosing is then arithmetic on sets of vertices.

use super::chooser::{Chooser, Open, Partner, Stop, key};
use crate::engines::removal::endgame::{Components, Graph, QUICKLY_TESTED, Solved, vertices};
use crate::engines::removal::rules::Move;
use crate::engines::runtime::Error;

impl<const W: usize> Chooser<'_, '_, W> {
    /// Writes the replies in a component with these moves, of which there are fewer than 4 N.
    #[inline(always)]
    pub(super) fn answer_in_graph<const N: usize>(
        &mut self,
        Open { component, value, .. }: Open<W>,
        moves: &[Move<W>],
    ) -> Result<(), Stop> {
        let graph = self.search.game.endgames.graph(moves, value);
        let mut components = Components::<W, N>::default();
        components.fill(&graph, moves);
        let free = self.free_replies(&graph, &components);
        let mut open = graph.all;
        // The heap's move comes first: its reply shows an option of value 0.
        for played in vertices(graph.all >> moves.len() << moves.len()).chain(0..moves.len()) {
            if (open >> played) & 1 == 0 {
                continue;
            }
            open &= !(1 << played);
            let replies = graph.all & graph.leaves[played];
            let reply = match (free[played] & open, free[played]) {
                (0, 0) => self.new_reply(&graph, replies, &free, open),
                (0, alone) => cheapest(alone, |_| 0),
                // The partner with the fewest others leaves most pairs for later.
                (paired, _) => cheapest(paired, |reply| (free[reply] & open).count_ones()),
            };
            let reply = reply.ok_or(Stop::Failed(Error::Contradiction))?;
            open &= !(1 << reply);
            let place = (replies & ((1 << reply) - 1)).count_ones();
            self.records.reply(place as usize, replies.count_ones() as usize);
            let next = components.position(component, replies & graph.leaves[reply]);
            if !next.component.is_empty() {
                self.claim(next.component, next.heap, true)?;
            }
        }
        Ok(())
    }

    /// The winning reply that adds least to the proof, among the quickly tested ones if it can.
    #[inline(always)]
    fn new_reply(&self, graph: &Graph, replies: u64, free: &[u64; 32], open: u64) -> Option<usize> {
        let mut ranks = [u16::MAX; 32];
        for reply in vertices(replies).map(|reply| reply % 32) {
            let is_open = (open >> reply) & 1 == 1;
            let partner = Partner::new(is_open, free[reply] != 0, free[reply] & open != 0);
            let size = (replies & graph.leaves[reply]).count_ones();
            let cost = partner.cost_of(size) + 64 * u32::from(size > QUICKLY_TESTED);
            ranks[reply] = cost as u16 * 32 + reply as u16;
        }
        for _ in 0..replies.count_ones() {
            let reply = usize::from(ranks.into_iter().fold(u16::MAX, u16::min) % 32);
            ranks[reply] = u16::MAX;
            if self.search.game.endgames.solve(graph, replies & graph.leaves[reply]) == Solved::Lost
            {
                return Some(reply);
            }
        }
        None
    }

    /// For each vertex, the replies that need no new position.
    #[inline(always)]
    fn free_replies<const N: usize>(
        &mut self,
        graph: &Graph,
        components: &Components<W, N>,
    ) -> [u64; 32] {
        let pairs = &mut self.scratch.pairs;
        pairs.clear();
        for one in vertices(graph.all) {
            let replies = graph.all & graph.leaves[one];
            for other in vertices(replies >> one << one) {
                let left = replies & graph.leaves[other];
                let next = components.position(self.search.game.rules.items, left);
                let key = key(next.component, next.heap);
                self.claimed.prefetch(key);
                pairs.push((key, [one as u8, other as u8], next.vertices == 0));
            }
        }
        // Few pairs are free, and gathering them takes no branch.
        let mut count = 0;
        for index in 0..pairs.len() {
            let pair @ (key, _, is_over) = pairs[index];
            pairs[count] = pair;
            count += usize::from(is_over | self.claimed.may_contain(key));
        }
        pairs.truncate(count);
        pairs.iter().for_each(|&(key, ..)| self.claimed.prefetch_number(key));
        let mut free = [0; 32];
        for &(key, [one, other], is_over) in pairs.iter() {
            let is_free = u64::from(is_over || self.claimed.contains(key));
            free[usize::from(one) % 32] |= is_free << other;
            free[usize::from(other) % 32] |= is_free << one;
        }
        free
    }
}

#[inline(always)]
fn cheapest(among: u64, cost: impl Fn(usize) -> u32) -> Option<usize> {
    let mut least = u32::MAX;
    for vertex in vertices(among) {
        least = least.min(cost(vertex) * 64 + vertex as u32);
    }
    (among != 0).then_some(least as usize % 64)
}
