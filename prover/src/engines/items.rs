//! A game on items as plain lists, and its starts as sets.

use super::bits::Bits;
use super::runtime::Error;
use crate::writer::Claim;
use crate::writer::collection::{Single, Start};
use gamecert_check::games::Game;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::items::removal::{Layout, Move};
use gamecert_check::games::items::symmetry::Symmetry;
use gamecert_check::games::parameters::{ANY, list};
use gamecert_check::kernel::Setup;
use gamecert_input::notation::listed;

#[derive(Clone)]
pub struct Items {
    pub layout: Layout,
    pub family: Family,
}

/// The format's three kinds of rules for items.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Removal,
    /// A removal game that splits off lone moves and no other components.
    Sums,
    /// A move needs one vertex, and flips that and the one under `also`.
    Sliding,
}

impl Items {
    /// `None` if this is no game on items.
    pub fn new(game: &Game) -> Option<Self> {
        let (layout, family) = match game {
            Game::Removal(layout) => (layout.clone(), Family::Removal),
            Game::Sums(rules) => (sums_to(rules.k), Family::Sums),
            Game::Sliding(rules) => {
                let slide = |&(from, to)| Move { needs: vec![from], also: vec![to] };
                let moves = rules.arcs.iter().map(slide).collect();
                let items = rules.items().to_vec();
                (Layout { items, moves, symmetry: Symmetry::None }, Family::Sliding)
            }
            _ => return None,
        };
        Some(Self { layout, family })
    }

    pub fn all(&self) -> Bits<4> {
        Bits::of(0..self.layout.items.len())
    }

    /// The start that a setup names.
    pub fn start(&self, setup: &Setup) -> Result<Bits<4>, Error> {
        setup.start.as_deref().map_or(Ok(self.all()), |items| self.set_of(items))
    }

    pub fn read(&self, start: &Start) -> Result<Bits<4>, Error> {
        match &start[..] {
            [items] => self.set_of(&list("a start", items, &ANY)?),
            _ => Err(Error::Game("a start of this game is one list of items".into())),
        }
    }

    pub fn spelled(&self, position: Bits<4>) -> Start {
        vec![listed(self.names(position), ",")]
    }

    /// A claim about this position as format 1 states it. A setup that names the position is kept.
    pub fn single(&self, setup: &Setup, position: Bits<4>, claim: Claim) -> Single {
        let start = match self.start(setup) {
            Ok(own) if own == position => setup.start.clone(),
            _ => (position != self.all()).then(|| self.names(position).collect()),
        };
        Single { start, claim, assumed: Vec::new() }
    }

    pub fn names(&self, set: Bits<4>) -> impl Iterator<Item = u32> {
        let items = self.layout.items.iter().enumerate();
        items.filter(move |&(index, _)| set.holds(index)).map(|(_, &item)| item)
    }

    fn set_of(&self, items: &[u32]) -> Result<Bits<4>, Error> {
        let indices = items.iter().map(|item| self.layout.items.binary_search(item).ok());
        let indices: Option<Vec<_>> = indices.collect();
        let indices = indices.filter(|indices| indices.is_sorted_by(|one, next| one < next));
        let mistake = || Error::Game("a start must be a rising list of the game's items".into());
        indices.map(Bits::of).ok_or_else(mistake)
    }
}

fn sums_to(k: u32) -> Layout {
    let firsts = (1..k).flat_map(|a| (a + 1..=k - a).map(move |b| [a, b, k - a - b]));
    let index = |number: u32| Some(number.checked_sub(1)? as usize);
    let played = |numbers: [u32; 3]| Move {
        needs: numbers.into_iter().filter_map(index).collect(),
        also: Vec::new(),
    };
    let moves = firsts.filter(|&[_, b, c]| c == 0 || c > b).map(played).collect();
    Layout { items: (1..k).collect(), moves, symmetry: Symmetry::None }
}
