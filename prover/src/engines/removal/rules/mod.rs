//! The prover's own moves, splitting and normal forms. They follow the format pages, and call none
//! of the checker's, so that a fault on either side ends in a rejection.

mod game;
mod moves;
mod normal_form;
mod options;
mod order;
mod pieces;
mod survey;

pub use game::Rules;
pub use moves::Move;
pub use options::Options;
