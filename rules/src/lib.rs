//! Runs a Python rules file, and answers its questions from verified certificates.
//!
//! A term of a rules file rests on this crate, on `python/gamecert/` and on the checker. Nothing
//! here searches. The comments cite sections of `docs/format-rules.md`.
//!
//! | file | job |
//! |---|---|
//! | `python.rs`, `process.rs`, `link.rs` | start Python and exchange messages with it |
//! | `positions.rs`, `pickled.rs` | give the kernel the options that a function returns |
//! | `file.rs`, `run.rs`, `repeat.rs` | load a rules file, run its terms, and run some again |
//! | `question.rs`, `claims.rs` | what is asked, and which claim answers it |
//! | `index.rs`, `library.rs`, `shelf.rs`, `confirm.rs` | find such a claim and have the checker verify it |
//! | `scout.rs` | get the positions that the other claims of its section are about |
//!
//! This crate serves the `gamecert` program. Its items are not a stable interface.

mod claims;
mod confirm;
mod file;
mod index;
mod library;
mod link;
mod pickled;
mod positions;
mod process;
mod python;
mod question;
mod repeat;
mod run;
mod scout;
mod shelf;

pub use claims::{Fact, facts};
pub use confirm::{Confirmation, Confirmed, Receipts};
pub use file::{RulesFile, Shape, is_python};
pub use library::{Library, Witness};
pub use link::Link;
pub use positions::Function;
pub use python::python;
pub use question::{Game, Kind, Place, Question, up_to};
pub use repeat::{Sample, Unrepeatable};
pub use run::{Answerer, Answers, Finished, Term};
