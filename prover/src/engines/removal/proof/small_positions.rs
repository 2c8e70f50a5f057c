//! Chooses the replies of an endgame on its graph.
//!
//! Nearly all positions of a dense game's proof are endgames. A move and its reply commute, so each
//! pair is looked up once, all together, and choosing is then arithmetic on sets of vertices.

use super::chooser::{Chooser, Partner, Stop, is_free, key};
use crate::engines::bits::Bits;
use crate::engines::removal::endgame::{Graph, QUICKLY_TESTED, Solved, vertices};
use crate::engines::removal::rules::Options;
use crate::engines::runtime::Error;
use crate::engines::values::Sum;

/// A normal form takes longer than an outcome, and a larger position is seldom met twice. So only
/// lost positions of so few moves are brought into theirs, to be looked for in the proof.
const SHARED_UP_TO: u32 = 7;

/// The pairs of vertices that may lead into the proof, with the items that they leave.
pub struct Pairs<const W: usize> {
    vertices: Vec<[usize; 2]>,
    positions: Vec<Bits<W>>,
    /// For two vertices with a free reply, the index of their sum.
    sums: [[u16; 32]; 32],
}

impl<const W: usize> Default for Pairs<W> {
    fn default() -> Self {
        Self { vertices: Vec::new(), positions: Vec::new(), sums: [[0; 32]; 32] }
    }
}

/// What is left after two vertices: the items, and the value that they must have. The last vertex of
/// a position of value 1 is a Nim heap's.
#[inline(always)]
fn after<const W: usize>(own: &Options<W>, value: u32, pair: [usize; 2]) -> (Bits<W>, u32) {
    let removed =
        pair.map(|vertex| own.moves.get(vertex).map_or(Bits::EMPTY, |played| played.removes));
    (
        own.position - removed[0] - removed[1],
        value * u32::from(pair[0].max(pair[1]) < own.moves.len()),
    )
}

impl<const W: usize> Chooser<'_, '_, W> {
    /// Writes the replies in a component of value 0 or 1, whose moves are listed.
    #[inline(always)]
    pub(super) fn answer_in_graph(&mut self, own: &mut Options<W>, value: u32) -> Result<(), Stop> {
        let graph = self.search.game.endgames.graph(&own.moves, value);
        let free = self.free_replies(&graph, own, value);
        let moves = own.moves.len();
        let mut open = graph.all;
        // The heap's move comes first: its reply shows an option of value 0.
        for played in vertices(graph.all >> moves << moves).chain(0..moves) {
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
            let (position, value) = after(own, value, [played, reply]);
            let sum = match (free[played] >> reply) & 1 {
                0 => own.add(self.search.game.rules, &[position], |_| ()),
                _ => self.scratch.pairs.sums[played][reply].into(),
            };
            self.claim_components(own, sum, value)?;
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
    fn free_replies(&mut self, graph: &Graph, own: &mut Options<W>, value: u32) -> [u64; 32] {
        let Pairs { vertices: pairs, positions, sums } = &mut self.scratch.pairs;
        pairs.clear();
        positions.clear();
        let has_normal_forms = !self.search.game.rules.keeps_names();
        for one in vertices(graph.all) {
            let replies = graph.all & graph.leaves[one];
            for other in vertices(replies >> one << one) {
                let left = replies & graph.leaves[other];
                let is_lost = || self.search.game.endgames.solve(graph, left) == Solved::Lost;
                if !has_normal_forms || left.count_ones() <= SHARED_UP_TO && is_lost() {
                    pairs.push([one, other]);
                    positions.push(after(own, value, [one, other]).0);
                }
            }
        }
        let prefetch = |sum: &Sum<Bits<W>>| self.claimed.prefetch(key(sum.last, value ^ sum.known));
        own.add(self.search.game.rules, positions, prefetch);
        let mut free = [0; 32];
        for (index, (&[one, other], sum)) in (0..).zip(pairs.iter().zip(&own.sums)) {
            if is_free(self.worker, self.claimed, own, sum, after(own, value, [one, other]).1) {
                free[one] |= 1 << other;
                free[other] |= 1 << one;
                (sums[one][other], sums[other][one]) = (index, index);
            }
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
