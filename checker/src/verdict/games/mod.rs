//! The rules of each game. The comments cite sections of `docs/format-games.md`.
//!
//! | definitions | family | judged by |
//! |---|---|---|
//! | `item_games.rs` | `items/` | the kernel |
//! | `heap_games.rs`, `wythoff_games.rs`, `rat_games.rs` | `heaps/` | `heaps/table.rs`, and for single heaps the kernel too |
//! | `catalogue.rs` | `digraph.rs` | the kernel |
//! | the certificate | `board/` | the kernel |

pub mod board;
mod catalogue;
mod definition;
pub mod digraph;
mod heap_games;
pub mod heaps;
mod item_games;
pub mod items;
pub mod parameters;
mod rat_games;
mod wythoff_games;

pub use catalogue::{build, definition, definitions};
pub use definition::{Definition, Game, WithRules};
