//! One file to make.

use crate::task::Task;
use std::path::PathBuf;

pub struct Job {
    pub task: Task,
    /// Below the output folder.
    pub file: PathBuf,
    /// What follows `gamecert prove` in a command that makes this file alone.
    pub arguments: Vec<String>,
}
