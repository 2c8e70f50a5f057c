//! Reads claimed OEIS terms, audits them against certificates, and writes submissions.
//!
//! This crate serves the `gamecert` program, and its interface may change.
//! `audit/judge.rs` and `audit/verdict.rs` decide whether claims are confirmed.

#[macro_use]
mod pattern;

pub mod audit;
pub mod claims;
mod evidence;
mod integer;
mod paths;
mod progress;
pub mod reports;
pub mod sequence;
pub mod submission;
mod template;
