//! The strategy of a proof about a game on items.
//!
//! The checker's walk fills `ProvedParts`, from which `WinningMoves` takes its replies.

mod appearance;
mod board;
mod contest;
mod game;
mod notation;
mod proved_parts;
mod spare_cells;
mod winning_moves;

pub use board::Board;
pub use contest::strategy;
pub(crate) use game::{ItemGame, WithGame, with_game};
pub(crate) use notation::split_line;
