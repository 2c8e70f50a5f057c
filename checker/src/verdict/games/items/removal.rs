//! The family of games in which a move removes items from a set (§3).

use super::dominoes::Dominoes;
use super::rules::ItemRules;
use super::set::{Relation, Set};
use super::symmetry::{NormalForm, Symmetry};
use crate::verdict::kernel::{Result, Rules};

/// A move is legal if all that it `needs` is left. It removes that, and what is left of `also`.
/// Both hold indices into the items, and `needs` is never empty.
#[derive(Clone)]
pub struct Move {
    pub needs: Vec<usize>,
    pub also: Vec<usize>,
}

/// All that a definition says about a game of this family.
#[derive(Clone)]
pub struct Layout {
    /// The items as users number them, rising.
    pub items: Vec<u32>,
    pub moves: Vec<Move>,
    pub symmetry: Symmetry,
}

#[derive(Clone)]
pub struct Removal<const W: usize> {
    pub layout: Layout,
    needs: Vec<Set<W>>,
    removes: Vec<Set<W>>,
    /// Two items are linked if some move needs one and removes the other.
    links: Relation<W>,
    /// The items that some move needs alone.
    playable_alone: Set<W>,
    /// Whether move i needs item i alone, for every i, so that a position is the set of its moves.
    moves_are_items: bool,
    /// Whether two linked items can be left without a legal move that removes both.
    has_idle_links: bool,
    dominoes: Option<Dominoes<W>>,
    normal_form: NormalForm<W>,
}

impl<const W: usize> Removal<W> {
    pub fn new(layout: &Layout) -> Self {
        let mut links = vec![Set::EMPTY; layout.items.len()];
        let mut all_needs = Vec::new();
        let mut all_removes = Vec::new();
        for Move { needs, also } in &layout.moves {
            let needed: Set<W> = needs.iter().copied().collect();
            let removed = needed | also.iter().copied().collect();
            needs.iter().for_each(|&item| links[item] = links[item] | removed);
            also.iter().for_each(|&item| links[item] = links[item] | needed);
            all_needs.push(needed);
            all_removes.push(removed);
        }
        let alone = layout.moves.iter().filter(|m| m.needs.len() == 1).map(|m| m.needs[0]);
        let is_wide = |m: &Move| m.needs.len() > 1 && m.needs.len() + m.also.len() > 2;
        Self {
            layout: layout.clone(),
            moves_are_items: all_needs.iter().copied().eq((0..links.len()).map(Set::single)),
            needs: all_needs,
            removes: all_removes,
            links: Relation::new(links.len(), |item| links[item] - Set::single(item)),
            playable_alone: alone.collect(),
            has_idle_links: layout.moves.iter().any(is_wide),
            dominoes: match layout.symmetry {
                Symmetry::Dominoes { rows, cols } => Some(Dominoes::new(rows, cols)),
                _ => None,
            },
            normal_form: NormalForm::new(layout.symmetry),
        }
    }

    #[inline]
    fn linked_to(&self, items: Set<W>) -> Set<W> {
        match &self.dominoes {
            Some(dominoes) => dominoes.neighbours(items),
            None => self.links.image(items),
        }
    }

    /// The items of `among` that a chain of links joins to its lowest.
    #[inline]
    fn component(&self, among: Set<W>) -> Set<W> {
        let mut found = Set::single(among.lowest());
        loop {
            let grown = found | (self.linked_to(found) & among);
            if grown == found || grown == among {
                return grown;
            }
            found = grown;
        }
    }
}

impl<const W: usize> Rules for Removal<W> {
    type Position = Set<W>;
    /// An index into the layout's moves.
    type Move = u16;

    /// A normal form renames the items, so moves are never filtered from earlier ones.
    #[inline]
    fn moves(&self, position: Set<W>, _: &[u16], legal: &mut Vec<u16>) {
        if self.moves_are_items {
            legal.clear();
            return position.for_each(|item| legal.push(item as u16));
        }
        // A filter that does not branch on each move.
        legal.resize(self.needs.len(), 0);
        let mut count = 0;
        for (index, &needs) in self.needs.iter().enumerate() {
            legal[count] = index as u16;
            count += usize::from((needs - position).is_empty());
        }
        legal.truncate(count);
    }

    #[inline]
    fn is_legal(&self, position: Set<W>, played: u16) -> bool {
        (self.needs[usize::from(played)] - position).is_empty()
    }

    #[inline]
    fn play(&self, position: Set<W>, played: u16) -> Set<W> {
        position - self.removes[usize::from(played)]
    }

    /// All that a move reads or removes is linked, so each move stays within one component.
    #[inline]
    fn split(&self, position: Set<W>, _: &[u16]) -> (u32, impl Iterator<Item = Set<W>>) {
        let position = match &self.dominoes {
            Some(dominoes) => dominoes.without_spare_cells(position),
            None if self.has_idle_links => self.trimmed(position),
            None => position,
        };
        let mut linked = position & self.linked_to(position);
        let known = ((position - linked) & self.playable_alone).len() % 2;

        let mut parts = Vec::new();
        let mut only = None;
        while !linked.is_empty() {
            let component = self.component(linked);
            linked = linked - component;
            let part = self.normal_form.of(component);
            if linked.is_empty() && parts.is_empty() {
                // Most positions have one part, which then costs no allocation.
                only = Some(part);
            } else if let Some(twin) = parts.iter().position(|&other| other == part) {
                // Two equal values cancel, whatever they are.
                parts.swap_remove(twin);
            } else {
                parts.push(part);
            }
        }
        parts.sort_unstable_by_key(|&part| (part.len(), part));
        (known, parts.into_iter().chain(only))
    }

    /// The items that some legal move removes. No move becomes legal, so the others never matter.
    fn trimmed(&self, position: Set<W>) -> Set<W> {
        let legal = (0..self.needs.len() as u16).filter(|&m| self.is_legal(position, m));
        position & legal.fold(Set::EMPTY, |live, m| live | self.removes[usize::from(m)])
    }

    fn describe(&self, played: u16) -> String {
        let needs = self.layout.moves[usize::from(played)].needs.iter();
        needs.map(|&index| self.layout.items[index].to_string()).collect::<Vec<_>>().join("+")
    }
}

impl<const W: usize> ItemRules for Removal<W> {
    fn items(&self) -> &[u32] {
        &self.layout.items
    }

    fn position(&self, items: &[u32]) -> Result<Set<W>> {
        Set::of(&self.layout.items, items)
    }

    fn holds(&self, position: Set<W>, index: usize) -> bool {
        position.holds(index)
    }

    fn moves_scanned(&self) -> usize {
        self.needs.len()
    }
}
