//! How a game on items looks to a person.

use crate::catalogue::description;
use anyhow::Result;
use gamecert_check::games::Game;
use gamecert_check::games::items::removal::Layout;
use gamecert_check::games::items::symmetry::Symmetry;
use gamecert_check::kernel::Setup;
use serde::Serialize;
use std::collections::HashMap;

const MAX_PARAMETERS_SHOWN: usize = 200;

pub struct Appearance {
    pub rules: String,
    pub shape: Shape,
    /// For each of the game's moves, how many up to it need the same items. Empty if none do.
    pub ranks: Vec<u32>,
    pub domino_columns: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "name", rename_all = "lowercase")]
pub enum Shape {
    /// A move names items that sum to `k`.
    Sums {
        k: u32,
    },
    Numbers,
    /// The items are cells, row by row.
    Grid {
        columns: usize,
    },
    /// Node-Kayles on two rings of the same length.
    Rings,
    /// Node-Kayles on any other graph.
    Graph,
    /// A move names where a token comes from, and where it goes.
    Tokens,
}

impl Appearance {
    pub fn of(game: &Game, setup: &Setup) -> Result<Self> {
        let shape = match game {
            Game::Sums(rules) => Shape::Sums { k: rules.k },
            Game::Removal(layout) => shape_of(layout),
            _ => Shape::Tokens,
        };
        let mut rules = match (shape, game) {
            (Shape::Sums { k }, _) => {
                format!("Remove two or three different numbers that sum to {k}.")
            }
            (Shape::Numbers, _) => description(&setup.game)?.rules.to_owned(),
            (_, Game::Removal(layout)) if is_node_kayles(layout) => {
                "Pick a remaining vertex and remove it with its neighbours.".to_owned()
            }
            _ => description(&setup.game)?.rules.to_owned(),
        };
        if !matches!(shape, Shape::Sums { .. }) && setup.parameters.len() <= MAX_PARAMETERS_SHOWN {
            rules += &format!(" Here {}.", setup.parameters.replace(';', ", "));
        }
        rules += " Whoever cannot move loses.";
        let ranks = if let Game::Removal(layout) = game { ranks(layout) } else { Vec::new() };
        let domino_columns = match game {
            Game::Removal(Layout { symmetry: Symmetry::Dominoes { cols, .. }, .. }) => {
                Some(*cols as u32)
            }
            _ => None,
        };
        Ok(Self { rules, shape, ranks, domino_columns })
    }
}

fn shape_of(layout: &Layout) -> Shape {
    match layout.symmetry {
        Symmetry::Board { cols, .. } | Symmetry::Dominoes { cols, .. } => {
            Shape::Grid { columns: cols.max(1) }
        }
        Symmetry::Rings { .. } => Shape::Rings,
        Symmetry::None if is_node_kayles(layout) => Shape::Graph,
        Symmetry::None => Shape::Numbers,
    }
}

/// Whether each item has one move, and two items remove each other or neither does.
fn is_node_kayles(layout: &Layout) -> bool {
    let moves = &layout.moves;
    moves.len() == layout.items.len()
        && moves.iter().enumerate().all(|(item, played)| {
            played.needs == [item]
                && played.also.iter().all(|&other| moves[other].also.contains(&item))
        })
}

fn ranks(layout: &Layout) -> Vec<u32> {
    let mut seen = HashMap::new();
    let rank = |needs| *seen.entry(needs).and_modify(|count| *count += 1).or_insert(1);
    let ranks: Vec<u32> = layout.moves.iter().map(|played| &played.needs).map(rank).collect();
    if ranks.contains(&2) { ranks } else { Vec::new() }
}
