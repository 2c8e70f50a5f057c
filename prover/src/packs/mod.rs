//! Packs: the few large positions of proofs, from which the prover finds the rest again.
//!
//! A pack is a hint and never evidence. `docs/format-packs.md` specifies the file. An entry holds a
//! question and what its engine would have had to search longest for. In normal play of a removal
//! game these are components with their values, which form a forest: most are stored as the two moves
//! that lead to them from a larger one. For other searches they are entries of the engine's table.
//!
//! | file | job |
//! |---|---|
//! | `file.rs`, `questions.rs` | the envelope and its entries; what a proof or search asks |
//! | `forest.rs`, `columns.rs`, `replay.rs` | components as moves from larger ones: in memory, as bytes, and back |
//! | `table_entries.rs` | the hints of other searches as bytes |
//! | `harvest.rs`, `unfinished.rs` | the large components of a proof, and of a search |
//! | `inventory.rs`, `sources.rs`, `packing.rs` | from a folder to a pack |
//! | `unpacking.rs`, `estimate.rs` | from a pack to verified certificates, and how long that takes |
//! | `beside.rs` | the pack from which `prove` goes on |

mod beside;
mod columns;
mod estimate;
mod file;
mod finding;
mod forest;
mod harvest;
mod inventory;
mod packing;
mod questions;
mod replay;
mod selection;
mod sources;
mod table_entries;
mod unfinished;
mod unpacking;
mod workers;

pub use beside::prove;
pub(crate) use beside::{begun_in, hints_beside};
pub use estimate::{contents, time_to_unpack};
pub use file::{Entry, Pack, is_pack};
pub use finding::find;
pub use packing::{entries_for, pack};
pub use replay::hints_of;
pub use selection::Selection;
pub use unpacking::unpack;
