//! All that decides a verdict. Each layer uses only those above it in this list.
//!
//! | layer | job |
//! |---|---|
//! | `kernel/` | the file's bytes, and the rules of proof; it knows no game |
//! | `games/` | the rules of each game, by name |
//! | `sequences/` | which claims are terms of OEIS sequences |
//! | `collection.rs`, `statement.rs`, `verified.rs`, `verify.rs` | from a file to a verified claim, and its words |

pub mod collection;
pub mod games;
pub mod kernel;
pub mod sequences;
mod statement;
pub mod verified;
pub mod verify;
