//! Boards: games whose rules travel in the certificate. The comments cite `docs/format-boards.md`.
//!
//! | file | job |
//! |---|---|
//! | `text.rs` | reads a board |
//! | `steps.rs` | what a board is, and the evaluator of its rules |
//! | `positions.rs` | holds positions compactly and exactly |
//! | `earlier.rs` | the claims that a section takes over from earlier ones |
//! | `rules.rs` | joins these into the game that the kernel walks |

mod earlier;
mod positions;
mod rules;
mod steps;
mod text;

pub use earlier::{Earlier, chains};
pub use positions::Position;
pub use rules::{BoardRules, Played};
pub use steps::{Board, Move, Operation, Rule, Slot, Step};

use crate::verdict::kernel::Setup;

pub const NAME: &str = "board";
pub const REVISION: u32 = 1;

pub fn is_board(setup: &Setup) -> bool {
    setup.game == NAME && setup.revision == REVISION
}
