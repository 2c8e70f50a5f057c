//! Cram's spare cells (format-games §3.2), as a strategy must see them.
//!
//! Which leaf a hub keeps depends on how the proof has turned the part, so a strategy tries each.

use super::game::ItemGame;
use gamecert_check::games::items::ItemRules;
use std::collections::BTreeMap;

impl<R: ItemRules> ItemGame<R> {
    /// The position, and then each way to drop its spare cells. All have the same value.
    pub fn reductions(&self, position: R::Position) -> Vec<R::Position> {
        let leaves = self.leaves_by_hub(position);
        if leaves.is_empty() {
            return vec![position];
        }
        let is_needed = |&cell: &u32| {
            leaves.contains_key(&cell)
                || self.neighbours(position, cell).iter().any(|it| !leaves.contains_key(it))
        };
        let mut ways = vec![Vec::from_iter(self.items_of(position).into_iter().filter(is_needed))];
        for choices in leaves.values() {
            let with = |way: &Vec<u32>, leaf: u32| [&way[..], &[leaf]].concat();
            ways = ways.iter().flat_map(|way| choices.iter().map(|&it| with(way, it))).collect();
        }
        let reduced = ways.into_iter().filter_map(|mut cells| {
            cells.sort_unstable();
            cells.dedup();
            self.rules.position(&cells).ok()
        });
        std::iter::once(position).chain(reduced).collect()
    }

    /// The move in a reduced position that stands for `played`: a domino on a hub and a spare cell
    /// lies on that hub and its leaf instead.
    pub fn stand_in(&self, reduced: R::Position, played: R::Move) -> Option<R::Move> {
        if self.rules.is_legal(reduced, played) {
            return Some(played);
        }
        let leaves = self.leaves_by_hub(reduced);
        let hub = self.numbers_of(played).into_iter().find(|cell| leaves.contains_key(cell))?;
        let leaf = leaves[&hub][0];
        let domino = [hub.min(leaf), hub.max(leaf)];
        self.moves(reduced).into_iter().find(|&other| self.numbers_of(other) == domino)
    }

    /// Empty in any game but Cram.
    fn leaves_by_hub(&self, position: R::Position) -> BTreeMap<u32, Vec<u32>> {
        let mut leaves: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        if self.domino_columns.is_some() {
            for cell in self.items_of(position) {
                if let [hub] = self.neighbours(position, cell)[..] {
                    leaves.entry(hub).or_default().push(cell);
                }
            }
        }
        leaves
    }

    fn neighbours(&self, position: R::Position, cell: u32) -> Vec<u32> {
        let columns = self.domino_columns.unwrap_or(1);
        let sides = [
            cell.checked_sub(columns),
            (!cell.is_multiple_of(columns)).then(|| cell - 1),
            (!(cell + 1).is_multiple_of(columns)).then_some(cell + 1),
            Some(cell + columns).filter(|&below| (below as usize) < self.rules.items().len()),
        ];
        sides.into_iter().flatten().filter(|&it| self.rules.holds(position, it as usize)).collect()
    }
}
