//! Packs: the few large parts of proofs, from which the prover finds the rest again.
//!
//! A pack is a hint and never evidence. `docs/format-packs.md` specifies the file.
//!
//! | file | job |
//! |---|---|
//! | `file.rs` | the envelope and its entries |
//! | `forest.rs`, `columns.rs`, `replay.rs` | parts as moves from larger ones: in memory, as bytes, and back |
//! | `harvest.rs`, `unfinished.rs` | the large parts of a proof, and of a search |
//! | `inventory.rs`, `draft.rs`, `packing.rs` | from a folder to a pack |
//! | `unpacking.rs` | from a pack to verified certificates |
//! | `beside.rs` | the pack from which `prove` goes on |

mod beside;
mod columns;
mod draft;
mod file;
mod finding;
mod forest;
mod harvest;
mod inventory;
mod packing;
mod replay;
mod selection;
mod unfinished;
mod unpacking;
mod workers;

pub use beside::prove;
pub use file::{Entry, Pack, is_pack};
pub use finding::find;
pub use packing::{entries_for, pack};
pub use replay::hints_of;
pub use selection::Selection;
pub use unpacking::{time_to_unpack, unpack};
