//! What the resume state of an unfinished search says, for a pack.

use super::journal;
use super::winner::{k_of, task_for};
use crate::engines::interface::Hint;
use crate::task::Task;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs::File;
use std::path::Path;

/// The state can take gigabytes, and a pack wants only its largest parts.
const MOST_HINTS: usize = 1 << 20;

/// The task whose search left this file.
pub fn searched_task(resume_file: &Path) -> Option<Task> {
    let task = task_for(journal::k_in(File::open(resume_file).ok()?)?);
    k_of(&task).map(|_| task)
}

/// The largest parts whose values the search has found. The file is only read.
pub fn found_so_far(task: &Task, resume_file: &Path) -> Result<Vec<Hint>> {
    let Some(k) = k_of(task) else { return Ok(Vec::new()) };
    let mut largest = BTreeSet::new();
    let learn = |position, size| {
        largest.insert((size, position));
        if largest.len() > MOST_HINTS {
            largest.pop_first();
        }
    };
    (File::open(resume_file).and_then(|file| journal::read(file, k, learn)))
        .with_context(|| format!("cannot read {}", resume_file.display()))?;
    let hint = |(_, position): (u8, u128)| Hint {
        items: [(position >> 1) as u64, (position >> 65) as u64, 0, 0],
        value: position as u32 & 1,
    };
    Ok(largest.into_iter().map(hint).collect())
}
