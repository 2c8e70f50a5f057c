//! Proves the terms of a Python rules file.
//!
//! The engines answer its questions. A term is reported once each answer that it was given has been
//! found again by `gamecert_rules`, in a file that the checker has verified.

mod engines;
mod folder;
mod notebook;
mod terms;
mod worker;

pub use notebook::answer_notebook;
pub use terms::{prove, requested};
