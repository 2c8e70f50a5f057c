//! One file to make, and what several answer together.

use crate::task::Task;
use gamecert_check::sequences::Sequence;
use std::ops::RangeInclusive;
use std::path::PathBuf;

pub struct Job {
    pub task: Task,
    /// Below the output folder.
    pub file: PathBuf,
    /// What follows `gamecert prove` in a command that makes this file alone.
    pub arguments: Vec<String>,
}

/// What the jobs together answer.
pub enum Subject {
    Positions,
    /// This box of the one job's table.
    Table(Vec<RangeInclusive<u32>>),
    /// These k, which rise.
    Terms(&'static Sequence, Vec<u64>),
    /// The outcome of each single heap or vertex that the one job asks about.
    Each,
    /// The one job's period, with the values up to its first repeat.
    Period,
    /// The value of a position by that period. Each heap has any number of digits.
    PeriodicHeaps(Vec<String>),
    /// The values of these single heaps by that period.
    PeriodicValues(RangeInclusive<u32>),
}
