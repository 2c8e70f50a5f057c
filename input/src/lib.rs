//! What users type and save: text, ranges, sizes, graph files and plain rules files.
//!
//! This crate serves the `gamecert` program, and its interface may change.

pub mod graph;
pub mod k_set;
mod lines;
pub mod notation;
pub mod ranges;
pub mod rules_file;
pub mod size;
pub mod text;
pub mod wording;
