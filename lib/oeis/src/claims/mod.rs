//! Claimed terms, in the forms that people have them.
//!
//! Every line is either understood or refused. Only the prose of an entry, comments, and titles
//! above the terms are passed over.

mod across;
mod cells;
mod columns;
mod completeness;
mod dump;
mod internal;
mod json;
mod latex;
mod lines;
mod list;
mod naming;
mod number;
mod pairs;
mod passage;
mod plain;
mod preamble;
mod read;
mod session;
mod stated;
mod table;
mod unreadable;
mod web_page;

pub use naming::Wanted;
pub use read::{read, read_path};
pub use stated::{Claims, Completeness, Form, Stated, Term, Terms, WinnerRow};
pub use unreadable::Unreadable;
