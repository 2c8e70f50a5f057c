//! Keeps output off the files that a run reads.

use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

pub fn is_among(path: &Path, files: &[PathBuf]) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    files.iter().any(|file| file.canonicalize().is_ok_and(|file| file == path))
}

pub fn require_no_input(output: &Path, inputs: &[PathBuf]) -> Result<()> {
    let name = output.display();
    ensure!(!is_among(output, inputs), "{name} is an input, and would be overwritten");
    Ok(())
}
