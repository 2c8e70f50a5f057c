//! The files of this repository that gamecert's programs carry inside them.
//!
//! A package holds only what lies below its manifest, so they come from the one at the root.
//! Each file named here must also be in that manifest's `include` list.
#![no_std]
#![forbid(unsafe_code)]

pub const FORMAT: &str = include_str!("format.md");
pub const FORMAT_GAMES: &str = include_str!("format-games.md");
pub const CHECK_A361457: &str = include_str!("../python/check_a361457.py");
pub const LICENSE_MIT: &str = include_str!("../LICENSE-MIT");
