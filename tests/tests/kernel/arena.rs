//! Small games with cycles, sums and scores, what is true of them, and whether any body proves it.

use fastrand::Rng;
use gamecert_check::Limits;
use gamecert_check::collection::{check_section, open};
use gamecert_check::kernel::graph::{Graph, Id, Source};
use gamecert_check::kernel::{Failure, Result};
use gamecert_tests::collection::{Claims, Section, bytes};
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

/// A multiset of nodes, rising.
pub type Tokens = Vec<Id>;

#[derive(Clone, Debug, Default)]
pub struct Arena {
    pub options: Vec<Vec<Tokens>>,
    pub maximises: Vec<bool>,
    pub results: Vec<i64>,
}

impl Source for Arena {
    fn find(&mut self, text: &str) -> Result<Id> {
        text.parse().map_err(|_| Failure::rejected("no such node"))
    }
    fn text(&self, node: Id) -> String {
        node.to_string()
    }
    fn compare(&self, one: Id, other: Id) -> Ordering {
        one.cmp(&other)
    }
    fn options(&mut self, node: Id) -> Result<Vec<Tokens>> {
        self.options.get(node as usize).cloned().ok_or_else(|| Failure::unjudged("it raised"))
    }
    fn maximises(&mut self, node: Id) -> Result<bool> {
        Ok(self.maximises[node as usize])
    }
    fn result(&mut self, node: Id) -> Result<i64> {
        Ok(self.results[node as usize])
    }
}

impl Arena {
    /// One token, on arcs.
    pub fn new(arcs: &[&[Id]]) -> Self {
        let options = arcs.iter().map(|to| to.iter().map(|&node| vec![node]).collect()).collect();
        Self { options, maximises: vec![true; arcs.len()], results: vec![0; arcs.len()] }
    }

    /// Five nodes with at most two arcs each, so that one byte holds any strategy.
    pub fn random(random: &mut Rng, has_cycles: bool) -> Self {
        let mut arcs = |node: Id| {
            let below = if has_cycles { 5 } else { node };
            (0..random.u32(..4).min(2).min(below)).map(|_| vec![random.u32(..below)]).collect()
        };
        Self {
            options: (0..5).map(&mut arcs).collect(),
            maximises: (0..5).map(|_| random.bool()).collect(),
            results: (0..5).map(|_| random.i64(-1..=1)).collect(),
        }
    }

    pub fn check(&self, section: &Section) -> Result<()> {
        self.check_within(section, &Limits::default())
    }

    pub fn check_within(&self, section: &Section, limits: &Limits) -> Result<()> {
        let file = bytes(std::slice::from_ref(section));
        let (section, body) = open(&file)?.remove(0);
        let graph = &mut Graph::new(Box::new(self.clone()), limits);
        check_section(section, body, Some(graph), limits).map(drop)
    }

    /// Whether some body that begins with `bits` free bits proves the claims. The counts are too
    /// high, so that a proof which goes through fails on them alone.
    pub fn is_provable(&self, claims: Claims, bits: u32) -> bool {
        let section = Section::new("rules-file", "", claims);
        (0..1u32 << bits).any(|code| {
            let body = (code << (32 - bits)).to_be_bytes();
            let failure = self.check(&section.clone().proved_by(999, 999, &body)).unwrap_err();
            failure.to_string().starts_with("fewer positions")
        })
    }

    pub fn after(&self, tokens: &Tokens) -> Vec<Tokens> {
        let mut found = Vec::new();
        for (index, &node) in tokens.iter().enumerate() {
            for option in &self.options[node as usize] {
                found.push([&tokens[..index], option, &tokens[index + 1..]].concat());
            }
        }
        found.iter_mut().for_each(|tokens| tokens.sort_unstable());
        found
    }

    /// Retrograde analysis: whether the player to move wins, or `None` for a draw.
    pub fn wins(&self, start: &Tokens, misere: bool) -> Option<bool> {
        let mut all = BTreeSet::from([start.clone()]);
        let mut pending = vec![start.clone()];
        while let Some(tokens) = pending.pop() {
            pending.extend(self.after(&tokens).into_iter().filter(|next| all.insert(next.clone())));
        }
        let mut known: BTreeMap<&Tokens, bool> = BTreeMap::new();
        for tokens in std::iter::repeat_n(&all, all.len()).flatten() {
            let after: Vec<_> =
                self.after(tokens).iter().map(|to| known.get(to).copied()).collect();
            if after.is_empty() {
                known.insert(tokens, misere);
            } else if after.contains(&Some(false)) || !after.contains(&None) {
                known.insert(tokens, after.contains(&Some(false)));
            }
        }
        known.get(start).copied()
    }

    /// Minimax, where there is no cycle.
    pub fn score(&self, node: Id) -> i64 {
        let after = self.options[node as usize].iter().map(|to| self.score(to[0]));
        let best = if self.maximises[node as usize] { after.max() } else { after.min() };
        best.unwrap_or(self.results[node as usize])
    }
}
