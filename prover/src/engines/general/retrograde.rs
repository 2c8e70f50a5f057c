//! Wins, losses and draws where play may go on for ever, among finitely or infinitely many positions.
//!
//! A win has a finite proof, so a search that widens finds it, where one that dives may never return.
//! Each round expands more of the positions nearest to the start. Wins and losses spread backwards
//! from the ends as they are met, and between rounds `draws.rs` looks for draws.
//!
//! Invariant: a position is decided only by options that were decided before it. A strategy that
//! moves to earlier ones therefore ends. This search keeps its whole graph, and so has one thread
//! and no use for the table.

use super::draws::{MOVER, Node, WAITER, mark_safe};
use super::game::in_words;
use super::options::Options;
use super::player::Player;
use crate::engines::runtime::Error;
use crate::progress::Monitor;
use foldhash::HashMap;
use gamecert_input::wording::grouped;
use std::collections::VecDeque;

/// A question may look at one position for this much of the memory cap. An infinite game would
/// otherwise hold up its run until all memory was full.
const BYTES_PER_LOOK: u64 = 4096;

#[derive(Default)]
pub struct Retrograde {
    nodes: Vec<Node>,
    /// The index of each node, by the key of its position.
    index: HashMap<u64, u32>,
    /// The words of positions, and twice the arcs.
    words: u64,
    decided: u32,
    rounds: u64,
}

impl Retrograde {
    /// Whether the player to move wins the only position in `start`, or `None` for a draw.
    pub fn mover_wins(
        &mut self,
        player: &mut Player,
        start: &Options,
        memory: u64,
        monitor: &Monitor,
    ) -> Result<Option<bool>, Error> {
        let root = self.add(start, 0);
        let most = (memory / BYTES_PER_LOOK).max(1) as usize;
        let mut width = 0;
        while !self.node(root).is_settled() {
            if width == most || self.bytes() + player.game.bytes() > memory {
                return Err(Error::Undecided(format!(
                    "undecided: the {} positions nearest to {} show no win and no closed draw; more \
                     --memory looks further, but an infinite game may have no finite proof",
                    grouped(width as u64),
                    in_words(&*player.game, start.position(0)),
                )));
            }
            width = most.min(width + width / 2 + 8);
            let region = self.round(player, root, width, memory, monitor)?;
            if !self.node(root).is_settled() {
                mark_safe(&mut self.nodes, &region);
            }
        }
        Ok(self.node(root).decided.map(|_| self.node(root).is_safe[MOVER]))
    }

    /// The option by which the player to move wins a position, or with `endless` does not lose it.
    pub fn choose(&self, options: &Options, endless: bool) -> Option<usize> {
        let rank = |index: usize| {
            let node = self.node(*self.index.get(&options.key(index))?);
            let time = node.decided.or(endless.then_some(u32::MAX))?;
            node.is_safe[WAITER].then_some((time, index))
        };
        Some((0..options.count()).filter_map(rank).min()?.1)
    }

    /// Allows for the tables' next doubling, and for each node's three allocations.
    pub fn bytes(&self) -> u64 {
        (self.nodes.len() * (2 * size_of::<Node>() + 120)) as u64 + 8 * self.words
    }

    fn node(&self, at: u32) -> &Node {
        &self.nodes[at as usize]
    }

    fn add(&mut self, options: &Options, index: usize) -> u32 {
        *self.index.entry(options.key(index)).or_insert_with(|| {
            self.words += options.position(index).len() as u64;
            self.nodes.push(Node { position: options.position(index).into(), ..Node::default() });
            u32::try_from(self.nodes.len() - 1).expect("memory runs out before the indices")
        })
    }

    /// Expands and returns up to `width` nodes, breadth first and never through a settled one.
    fn round(
        &mut self,
        player: &mut Player,
        root: u32,
        width: usize,
        memory: u64,
        monitor: &Monitor,
    ) -> Result<Vec<u32>, Error> {
        self.rounds += 1;
        self.nodes[root as usize].last_round = self.rounds;
        let mut options = Options::default();
        let mut queue = vec![root];
        let mut done = 0;
        while done < width.min(queue.len()) && !self.node(root).is_settled() {
            let at = queue[done];
            if self.node(at).options.is_none() {
                if self.bytes() + player.game.bytes() > memory {
                    break;
                }
                player.list(&self.node(at).position, &mut options)?;
                self.expand(at, &options);
            }
            done += 1;
            if done.is_multiple_of(1 << 10) {
                monitor.stage(format!("{} positions searched", grouped(done as u64)));
            }
            let node = self.node(at);
            for option in node.options.clone().filter(|_| !node.is_settled()).unwrap_or_default() {
                let node = &mut self.nodes[option as usize];
                let is_new = std::mem::replace(&mut node.last_round, self.rounds) != self.rounds;
                queue.extend((is_new && !node.is_settled()).then_some(option));
            }
        }
        queue.truncate(done);
        Ok(queue)
    }

    /// Gives a node its options, and decides all that follows.
    fn expand(&mut self, at: u32, listed: &Options) {
        let options: Box<[u32]> =
            (0..listed.count()).map(|index| self.add(listed, index)).collect();
        let wins = options.iter().any(|&option| self.node(option).is_lost());
        let mut undecided = 0;
        for &option in options.iter().filter(|_| !wins) {
            let option = &mut self.nodes[option as usize];
            if option.decided.is_none() {
                option.parents.push(at);
                undecided += 1;
            }
        }
        self.words += 2 * options.len() as u64;
        let node = &mut self.nodes[at as usize];
        node.options = Some(options);
        node.undecided_options = undecided;
        if undecided == 0 {
            self.spread(at, wins);
        }
    }

    /// Retrograde analysis from one newly decided node, nearest parents first.
    fn spread(&mut self, first: u32, mover_wins: bool) {
        let mut queue = VecDeque::from([first]);
        self.decide(first, mover_wins);
        while let Some(at) = queue.pop_front() {
            let is_lost = self.node(at).is_lost();
            for parent in std::mem::take(&mut self.nodes[at as usize].parents) {
                let node = &mut self.nodes[parent as usize];
                node.undecided_options -= 1;
                if node.decided.is_none() && (is_lost || node.undecided_options == 0) {
                    self.decide(parent, is_lost);
                    queue.push_back(parent);
                }
            }
        }
    }

    fn decide(&mut self, at: u32, mover_wins: bool) {
        let node = &mut self.nodes[at as usize];
        node.decided = Some(self.decided);
        node.is_safe = [!mover_wins, mover_wins];
        self.decided += 1;
    }
}
