//! Reads claimed OEIS terms, audits them against certificates, and writes submissions.
//!
//! This crate serves the `gamecert` program, and its interface may change.

pub mod audit;
pub mod claims;
pub mod evidence;
pub mod k_set;
pub mod reports;
pub mod submission;

/// `1 term`, `2 terms`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Text that stays text in HTML and XML, within double quotes too.
fn markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
