//! The three forms in which a game reaches the general engine.

mod board;
mod graph;
mod items;

pub use board::board;
pub use graph::graph;
pub use items::on_items;
