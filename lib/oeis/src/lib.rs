//! Reads claimed OEIS terms, audits them against certificates, and writes submissions.
//!
//! This crate serves the `gamecert` program, and its interface may change.
//! `audit/judge.rs` and `audit/verdict.rs` decide whether claims are confirmed.
#![cfg_attr(not(feature = "program"), allow(dead_code))]

#[macro_use]
mod pattern;

pub mod audit;
pub mod claims;
#[cfg(feature = "program")]
mod evidence;
mod integer;
#[cfg(feature = "program")]
mod paths;
pub mod reports;
pub mod sequence;
mod settled;
#[cfg(feature = "program")]
pub mod submission;
#[cfg(feature = "program")]
mod template;
