//! A removal game as plain lists.

use gamecert_check::games::Game;
use gamecert_check::games::items::removal::{Layout, Move};
use gamecert_check::games::items::symmetry::Symmetry;
use gamecert_check::kernel::Setup;

pub struct Description {
    pub setup: Setup,
    pub layout: Layout,
    /// The k of `sum-removal`, which splits off lone moves and no components.
    pub sum: Option<u32>,
}

impl Description {
    /// `None` if this is no removal game.
    pub fn new(setup: &Setup, game: &Game) -> Option<Self> {
        let (layout, sum) = match game {
            Game::Sums(rules) => (sums_to(rules.k), Some(rules.k)),
            Game::Removal(layout) => (layout.clone(), None),
            _ => return None,
        };
        Some(Self { setup: setup.clone(), layout, sum })
    }

    /// The indices of the items at the start.
    pub fn start(&self) -> impl Iterator<Item = usize> {
        let is_there = |item| self.setup.start.as_ref().is_none_or(|start| start.contains(item));
        let items = self.layout.items.iter().enumerate();
        items.filter(move |(_, item)| is_there(*item)).map(|(index, _)| index)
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
