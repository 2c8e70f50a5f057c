//! Writes certificates. It shares no code with the checker's reader.

pub mod collection;
mod single;

pub use single::{Body, Claim, Header};
