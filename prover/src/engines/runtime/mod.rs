//! What every search runs on: a table that may forget, threads, a memory plan and a journal.
//!
//! A search names each position by a *key* of 64 bits, and keeps what it knows of it in the table.
//! Threads exchange nothing else: each runs the same depth-first search from the same start, and
//! `team.rs` steers them apart. What took much work also goes into the journal, from which an
//! interrupted search fills its table again.
//!
//! Nothing here has to be right for a result to be true. A clash of keys, a false hint or a lost
//! entry can cost time or a proof, but the checker compares positions exactly.

// It comes first, since `bytes` uses its macro.
#[macro_use]
pub mod lanes;

mod buckets;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub mod bytes;
mod error;
mod instructions;
mod journal;
mod memory_plan;
mod numbering;
mod queue;
mod shared;
mod status;
mod table;
mod team;
mod worker;

pub use error::{Error, Interrupt, lock};
pub use instructions::InstructionSet;
pub use journal::{Searched, Searching, found_so_far, searched};
pub use memory_plan::MemoryPlan;
pub use numbering::{Number, Numbering};
pub use queue::Queue;
pub use shared::Runtime;
pub use table::{SETTLED, Table, key_of, worth_of};
pub use team::{Ask, answer_each, on_threads};
pub use worker::{Next, Question, Worker, deeper};
