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

/// What it means that a k is listed, and that it is left out.
fn sides(sequence: &gamecert_check::sequences::Sequence) -> Option<(&'static str, &'static str)> {
    use gamecert_check::{Winner, sequences::Shape};
    let (first, second) = ("the first player wins", "the second player wins");
    match sequence.shape {
        Shape::Values => None,
        Shape::WonBy(Winner::First) => Some((first, second)),
        Shape::WonBy(Winner::Second) => Some((second, first)),
    }
}
