//! The games whose position is a set of items (format.md §4; §3 and §4).

mod dominoes;
pub mod removal;
mod rules;
pub mod set;
pub mod sliding;
pub mod sum_removal;
pub mod symmetry;

pub use rules::ItemRules;
