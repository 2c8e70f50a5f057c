//! The search engine for A361457, and the certificate writer.
//!
//! This crate serves the `gamecert` program. Its items are not a stable interface.

pub mod writer;
