//! The engine for any game that can list the options of a position: boards, a rules file's
//! functions, digraphs, and misère play of all others.
//!
//! A position is a list of independent components, each of a fixed number of words. A `Game` lists
//! the options of one component, and nothing else here knows what the words mean.
//!
//! | question | search | proof |
//! |---|---|---|
//! | a Grundy value, a win | `values`, through `player.rs` | `proof/values.rs` |
//! | a misère win, a score, a forced end | `alpha_beta.rs` | `proof/forcing.rs` |
//! | a win, a loss or a draw | `retrograde.rs`, `draws.rs` | `proof/forcing.rs` |

mod alpha_beta;
mod draws;
mod engine;
mod game;
pub mod games;
mod line;
mod options;
mod order;
mod player;
mod proof;
mod retrograde;
mod searches;

pub use engine::GeneralEngine;
pub use player::Player;
pub use proof::harvest;
