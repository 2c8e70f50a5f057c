//! How a game on items looks to a person.

use crate::catalogue::description;
use crate::words::parameters_in_words;
use anyhow::Result;
use gamecert_check::games::Game;
use gamecert_check::games::items::removal::Layout;
use gamecert_check::games::items::symmetry::Symmetry;
use gamecert_check::kernel::Setup;
use serde::Serialize;
use std::collections::HashMap;

pub struct Appearance {
    /// Without who loses.
    pub rules: String,
    /// A sentence to follow the rules, for those who do not see the board.
    pub parameters: String,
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
    /// Node-Kayles on the queen graph.
    Queens {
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
            Game::Removal(layout) => shape_of(layout, setup),
            _ => Shape::Tokens,
        };
        let rules = match (shape, game) {
            (Shape::Sums { k }, _) => {
                format!("Remove two or three different numbers that sum to {k}.")
            }
            (Shape::Queens { .. }, _) => {
                "Put a queen on a free cell that no queen attacks along a row, a column or a \
                 diagonal."
                    .to_owned()
            }
            (Shape::Numbers | Shape::Tokens, _) => description(&setup.game)?.rules.to_owned(),
            (_, Game::Removal(layout)) if is_node_kayles(layout) && setup.game != "cram" => {
                "Pick a remaining vertex and remove it with its neighbours.".to_owned()
            }
            _ => "Cover two free cells that share a side with a domino.".to_owned(),
        };
        let parameters = match shape {
            Shape::Sums { .. } => String::new(),
            _ => parameters_in_words(setup),
        };
        let ranks = if let Game::Removal(layout) = game { ranks(layout) } else { Vec::new() };
        let domino_columns = match game {
            Game::Removal(Layout { symmetry: Symmetry::Dominoes { cols, .. }, .. }) => {
                Some(*cols as u32)
            }
            _ => None,
        };
        Ok(Self { rules, parameters, shape, ranks, domino_columns })
    }
}

fn shape_of(layout: &Layout, setup: &Setup) -> Shape {
    match layout.symmetry {
        Symmetry::Board { cols, .. } if setup.parameters.starts_with("graph=queens") => {
            Shape::Queens { columns: cols.max(1) }
        }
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
