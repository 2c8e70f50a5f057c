//! `gamecert explain`, `play` and `report`: looking at a verified strategy.
//!
//! Nothing here is trusted, and nothing searches: the checker's walk fills a `Book`, from which a
//! `Strategy` takes its replies.

mod book;
mod explain;
mod game;
mod library;
mod notation;
mod play;
mod report;
mod strategy;

use std::io::IsTerminal;
use std::path::Path;

pub use explain::{Args as ExplainArgs, run as explain};
pub use play::{Args as PlayArgs, run as play};
pub use report::{Args as ReportArgs, run as report};

/// Tells a person at a terminal what the wait is for.
fn announce(work: &str, path: &Path) {
    if std::io::stderr().is_terminal() {
        crate::terminal::note(&format!("{work} {} ...", path.display()));
    }
}

/// `1234567` as `1,234,567`.
fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 byte` or `1,024 bytes`.
fn counted(number: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(number), if number == 1 { one } else { many })
}
