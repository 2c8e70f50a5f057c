//! The explored part of a game with cycles. Wins and losses spread backwards as it grows.

use crate::engines::allowance::{Map, Result, bytes_of};
use crate::engines::guide::Searchable;
use std::hash::Hash;

/// An index into the nodes.
pub type At = u32;

#[derive(Default)]
pub struct Node<P> {
    pub position: P,
    /// `None` until the position is expanded.
    pub options: Option<Box<[At]>>,
    /// The expanded positions that have this option, while both were undecided.
    pub parents: Vec<At>,
    /// How many options are not known to be won by their player to move.
    hopes: u32,
    /// How many positions were decided before this one, if one player is known to win it.
    pub decided: Option<u32>,
    /// Whether the player who waits, and the player to move, are known to avoid losing.
    pub is_safe: [bool; 2],
}

impl<P> Node<P> {
    /// Whether it is known to be a win, a loss or a draw.
    pub fn is_settled(&self) -> bool {
        self.decided.is_some() || self.is_safe == [true; 2]
    }

    pub fn is_won_by(&self, has_turn: bool) -> bool {
        self.decided.is_some() && self.is_safe[usize::from(has_turn)]
    }
}

#[derive(Default)]
pub struct Explored<P> {
    pub nodes: Vec<Node<P>>,
    index: Map<P, At>,
    arcs: u64,
    decided: u32,
}

impl<P: Copy + Default + Eq + Hash> Explored<P> {
    pub fn node(&self, at: At) -> &Node<P> {
        &self.nodes[at as usize]
    }

    pub fn find(&self, position: P) -> Option<&Node<P>> {
        self.index.get(&position).map(|&at| self.node(at))
    }

    pub fn add(&mut self, position: P) -> At {
        *self.index.entry(position).or_insert_with(|| {
            self.nodes.push(Node { position, ..Node::default() });
            At::try_from(self.nodes.len() - 1).expect("memory runs out before the indices")
        })
    }

    /// Allows for the tables' next doubling, and for each node's two allocations.
    pub fn bytes(&self) -> u64 {
        let nodes = self.nodes.len() * (2 * size_of::<Node<P>>() + 48);
        nodes as u64 + 3 * bytes_of(&self.index) + 12 * self.arcs
    }

    /// Lists the options of a node, and decides all that follows.
    pub fn expand<R: Searchable<Position = P>>(&mut self, rules: &R, at: At) -> Result<()> {
        let mut moves = Vec::new();
        let options = rules.options(self.node(at).position, &mut moves)?;
        let options: Box<[At]> = options.map(|option| self.add(option)).collect();
        let wins = options.iter().any(|&option| self.node(option).is_won_by(false));
        let mut hopes = 0;
        for &option in options.iter().filter(|_| !wins) {
            let option = &mut self.nodes[option as usize];
            if option.decided.is_none() {
                option.parents.push(at);
                hopes += 1;
            }
        }
        self.arcs += options.len() as u64;
        let node = &mut self.nodes[at as usize];
        node.options = Some(options);
        node.hopes = hopes;
        if hopes == 0 {
            self.spread(at, wins);
        }
        Ok(())
    }

    /// Retrograde analysis from one newly decided node, nearest parents first.
    fn spread(&mut self, first: At, mover_wins: bool) {
        let mut queue = std::collections::VecDeque::from([first]);
        self.decide(first, mover_wins);
        while let Some(at) = queue.pop_front() {
            let is_lost = self.node(at).is_won_by(false);
            for parent in std::mem::take(&mut self.nodes[at as usize].parents) {
                let node = &mut self.nodes[parent as usize];
                node.hopes -= u32::from(!is_lost);
                if node.decided.is_none() && (is_lost || node.hopes == 0) {
                    self.decide(parent, is_lost);
                    queue.push_back(parent);
                }
            }
        }
    }

    fn decide(&mut self, at: At, mover_wins: bool) {
        let node = &mut self.nodes[at as usize];
        node.decided = Some(self.decided);
        node.is_safe = [!mover_wins, mover_wins];
        self.decided += 1;
    }
}
