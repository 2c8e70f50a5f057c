//! Components with their values, most of them known by the moves that lead to them from a larger one.

use super::columns::{Column, Columns, MAX_HINTS, Writer};
use crate::engines::Hint;
use anyhow::{Result, bail};
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::{Game, WithRules};
use std::collections::HashSet;

#[derive(Default)]
pub struct Forest {
    /// How many items the game has.
    pub items: usize,
    pub nodes: Vec<Node>,
}

pub struct Node {
    pub hint: Hint,
    /// Its number of moves. A component is kept in preference to those of a lower rank.
    pub rank: u32,
    /// The index of a node, and the way from there.
    pub parent: Option<(u32, Way)>,
}

/// Indices into the legal moves, into those after that move, and into the components that are left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way {
    pub played: u32,
    pub reply: Option<u32>,
    pub component: u32,
}

/// The rank of a component that no limit on size drops.
pub const ALWAYS_KEPT: u32 = u32::MAX;

/// The least rank from which on there are at most `most` of these. Equal ranks stay or go together.
pub fn threshold(ranks: impl Iterator<Item = u32>, most: usize) -> u32 {
    let mut ranks: Vec<_> = ranks.collect();
    match ranks.len().checked_sub(most.min(MAX_HINTS) + 1) {
        Some(last_dropped) => ranks.select_nth_unstable(last_dropped).1.saturating_add(1),
        None => 0,
    }
}

impl Forest {
    /// Adds the components that are new here, as roots.
    pub fn absorb(&mut self, other: Self) {
        if self.nodes.is_empty() {
            return *self = other;
        }
        let mut held: HashSet<_> = self.nodes.iter().map(|node| node.hint.items).collect();
        let new = other.nodes.into_iter().filter(|node| held.insert(node.hint.items));
        self.nodes.extend(new.map(|node| Node { parent: None, ..node }));
    }

    /// The bytes of the `most` components of highest rank. They depend on no order of the nodes.
    pub fn columns(&self, most: usize) -> Columns {
        let least = threshold(self.nodes.iter().map(|node| node.rank), most);
        let is_kept = |index: u32| self.nodes[index as usize].rank >= least;
        let mut order = Vec::new();
        let mut children = Vec::new();
        for (index, node) in (0..).zip(&self.nodes).filter(|&(index, _)| is_kept(index)) {
            match node.parent.filter(|&(parent, _)| is_kept(parent)) {
                Some((parent, way)) => children.push((parent, way, index)),
                None => order.push(index),
            }
        }
        order.sort_unstable_by_key(|&index| self.nodes[index as usize].hint);
        children.sort_unstable();

        let mut writer = Writer::default();
        let roots = order.len();
        for &root in &order {
            writer.put_items(self.nodes[root as usize].hint.items, self.items);
        }
        let mut done = 0;
        while let Some(&index) = order.get(done) {
            let own = &children[children.partition_point(|child| child.0 < index)..];
            let own = &own[..own.partition_point(|child| child.0 == index)];
            writer.put(Column::Value, self.nodes[index as usize].hint.value);
            writer.put(Column::Children, own.len() as u32);
            let mut played = 0;
            for &(_, way, child) in own {
                writer.put(Column::Gap, way.played - played);
                writer.put(Column::Reply, way.reply.map_or(0, |reply| reply + 1));
                writer.put(Column::Component, way.component);
                played = way.played;
                order.push(child);
            }
            done += 1;
        }
        writer.finish(order.len(), roots)
    }
}

pub fn is_removal(game: &Game) -> bool {
    matches!(game, Game::Sums(_) | Game::Removal(_))
}

/// Runs `work` on the checker's rules, which define the moves, components and normal forms of a pack.
pub fn with_rules<T>(game: &Game, work: impl WithRules<Output = Result<T>>) -> Result<T> {
    match is_removal(game).then(|| game.with_rules(work)) {
        Some(Some(outcome)) => outcome,
        _ => bail!("only removal games have hints"),
    }
}

pub fn items_of<R: ItemRules>(rules: &R, position: R::Position) -> [u64; 4] {
    let mut items = [0; 4];
    for index in 0..rules.items().len() {
        items[index / 64] |= u64::from(rules.holds(position, index)) << (index % 64);
    }
    items
}

/// `None` unless the items are one component of this game in its normal form.
pub fn component_with<R: ItemRules>(rules: &R, items: [u64; 4]) -> Option<R::Position> {
    let held = (0..256).filter(|index| (items[index / 64] >> (index % 64)) & 1 == 1);
    let listed: Option<Vec<_>> = held.map(|index| rules.items().get(index).copied()).collect();
    let position = rules.position(&listed?).ok()?;
    let (known, components) = rules.split(position, rules.all_moves());
    (known == 0 && components.eq([position])).then_some(position)
}

pub fn moves_of<R: ItemRules>(rules: &R, position: R::Position) -> Vec<R::Move> {
    let mut moves = Vec::new();
    rules.moves(position, rules.all_moves(), &mut moves);
    moves
}

#[test]
fn a_threshold_keeps_or_drops_equal_ranks_together() {
    let least = |most| threshold([5, 9, 7, 7, ALWAYS_KEPT].into_iter(), most);
    assert_eq!([0, 1, 2, 3, 4, 5].map(least), [ALWAYS_KEPT, 10, 8, 8, 6, 0]);
}
