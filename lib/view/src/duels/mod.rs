//! The strategies of tables and collections.
//!
//! | file | job |
//! |---|---|
//! | `duel.rs` | makes a `Strategy` of an `Arena`, where turns need not alternate |
//! | `typed.rs` | reads a typed move |
//! | `tables.rs`, `heap_sums.rs`, `heap_rows.rs` | the arenas of a table or period |
//! | `plan.rs`, `convention.rs` | the moves that a section gives, and how its play ends |
//! | `boards.rs` | the arena of a board |
//! | `replay.rs`, `named_rules.rs` | the arena of any other claim about a start |
//! | `sections.rs` | picks the arena of a claim |

pub mod boards;
mod convention;
mod duel;
mod heap_rows;
mod heap_sums;
mod named_rules;
mod plan;
mod replay;
pub mod sections;
pub mod tables;
pub mod typed;
