//! A removal game, made ready for search.

use super::moves::Move;
use super::normal_form::NormalForm;
use super::order::Order;
use super::pieces::{Grid, Links};
use crate::engines::bits::Bits;
use crate::engines::items::{Family, Items};
use crate::engines::runtime::InstructionSet;
use gamecert_check::games::items::symmetry::Symmetry;

pub struct Rules<const W: usize> {
    pub moves: Vec<Move<W>>,
    pub instructions: InstructionSet,
    /// Whether conflicts are mutual and many. Small positions are then quicker solved as graphs
    /// than split and looked up.
    pub is_dense: bool,
    pub order: Order<W>,
    pub(super) splitting: Splitting<W>,
    pub(super) normal_form: NormalForm<W>,
}

/// How the format splits a position, and the cheapest way to find its live items.
pub(super) enum Splitting<const W: usize> {
    LoneMoves,
    /// Each item has one move, which needs it alone.
    Vertices(Links<W>),
    Dominoes(Grid<W>),
    Any(Links<W>),
}

impl<const W: usize> Rules<W> {
    pub fn new(items: &Items, instructions: InstructionSet) -> Self {
        let layout = &items.layout;
        let mut moves = Vec::new();
        for (index, played) in (0..).zip(&layout.moves) {
            let needs = Bits::of(played.needs.iter().copied());
            moves.push(Move {
                needs,
                removes: needs | Bits::of(played.also.iter().copied()),
                index,
            });
        }
        let links = || Links::new(layout.items.len(), &moves);
        let each_item = (0..layout.items.len()).map(|item| Bits::of([item]));
        let splitting = match layout.symmetry {
            _ if items.family == Family::Sums => Splitting::LoneMoves,
            Symmetry::Dominoes { rows, cols } => Splitting::Dominoes(Grid::new(rows, cols)),
            _ if each_item.eq(moves.iter().map(|played| played.needs)) => {
                Splitting::Vertices(links())
            }
            _ => Splitting::Any(links()),
        };
        Self {
            instructions,
            is_dense: items.family == Family::Sums || is_dense(&moves),
            order: Order::new(layout),
            splitting,
            normal_form: NormalForm::new(layout.symmetry),
            moves,
        }
    }

    /// Whether a component is made of the same items as the position that it came from.
    #[inline(always)]
    pub fn keeps_names(&self) -> bool {
        matches!(self.normal_form, NormalForm::Itself)
    }

    /// A list that holds the moves of the components of a position with these `moves`.
    #[inline(always)]
    pub fn below<'a>(&'a self, moves: &'a [Move<W>]) -> &'a [Move<W>] {
        if self.keeps_names() { moves } else { &self.moves }
    }

    pub fn legal(&self, position: Bits<W>) -> impl Iterator<Item = &Move<W>> {
        self.moves.iter().filter(move |played| (played.needs - position).is_empty())
    }
}

fn is_dense<const W: usize>(moves: &[Move<W>]) -> bool {
    let mut conflicts = 0;
    for (index, one) in moves.iter().enumerate() {
        for other in &moves[..index] {
            if one.prevents(other) != other.prevents(one) {
                return false;
            }
            conflicts += 2 * usize::from(one.prevents(other));
        }
    }
    conflicts >= moves.len() * (moves.len() / 12).max(10)
}
