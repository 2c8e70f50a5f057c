//! Proves the terms of a Python rules file.
//!
//! Searches answer its questions. A term is reported once each answer that it was given has been
//! found again by `gamecert_rules`, in a file that the checker has verified.

mod folder;
mod notebook;
mod printer;
mod reporter;
mod solvers;
mod subtraction;
mod terms;
mod worker;

pub use notebook::answer_notebook;
pub use printer::TermPrinter;
pub use terms::{prove, requested};
