//! The strategies of tables and collections.
//!
//! | file | job |
//! |---|---|
//! | `duel.rs` | makes a `Strategy` of an `Arena`, where turns need not alternate |
//! | `tables.rs`, `heap_sums.rs`, `heap_rows.rs` | the arenas of a table or period |
//! | `sections.rs`, `replay.rs`, `plan.rs`, `boards.rs` | the arena of any other claim of a collection |

mod boards;
mod duel;
mod heap_rows;
mod heap_sums;
mod plan;
mod replay;
pub mod sections;
pub mod tables;
