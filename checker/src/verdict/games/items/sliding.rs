//! Tokens that slide along the arcs of an acyclic digraph and vanish when they meet (§4).

use super::rules::ItemRules;
use super::set::Set;
use crate::verdict::kernel::{Result, Rules, require};

#[derive(Clone)]
pub struct Sliding {
    vertices: Vec<u32>,
    pub arcs: Vec<(usize, usize)>,
}

impl Sliding {
    /// The ends of each arc must be below `n`.
    pub fn new(n: u32, arcs: Vec<(usize, usize)>) -> Result<Self> {
        // Drop the arcs into vertices that no arc leaves. Only those that lead to a cycle outlast this.
        let mut left = arcs.clone();
        for _ in 0..n {
            let sources: Set<4> = left.iter().map(|arc| arc.0).collect();
            left.retain(|arc| sources.holds(arc.1));
        }
        require(left.is_empty(), "the arcs form a cycle, so play could go on for ever")?;
        Ok(Self { vertices: (0..n).collect(), arcs })
    }
}

impl Rules for Sliding {
    /// The occupied vertices.
    type Position = Set<4>;
    type Move = (usize, usize);

    /// A slide can make another legal, so moves are never filtered from earlier ones.
    fn moves(&self, position: Set<4>, _: &[Self::Move], legal: &mut Vec<Self::Move>) {
        legal.clear();
        legal.extend(self.arcs.iter().filter(|&&arc| self.is_legal(position, arc)));
    }

    fn is_legal(&self, position: Set<4>, (from, _): Self::Move) -> bool {
        position.holds(from)
    }

    fn play(&self, position: Set<4>, (from, to): Self::Move) -> Set<4> {
        position ^ Set::single(from) ^ Set::single(to)
    }

    /// That the tokens' values combine by XOR is the theorem to confirm, so it is not assumed.
    fn split(&self, position: Set<4>, _: &[Self::Move]) -> (u32, impl Iterator<Item = Set<4>>) {
        (0, std::iter::once(position))
    }

    fn describe(&self, (from, to): Self::Move) -> String {
        format!("{from}>{to}")
    }
}

impl ItemRules for Sliding {
    fn items(&self) -> &[u32] {
        &self.vertices
    }

    fn position(&self, occupied: &[u32]) -> Result<Set<4>> {
        Set::of(&self.vertices, occupied)
    }

    fn holds(&self, position: Set<4>, vertex: usize) -> bool {
        position.holds(vertex)
    }

    fn moves_scanned(&self) -> usize {
        self.arcs.len()
    }
}
