//! What the resume state of an unfinished search says, for a pack.

use super::bits::Bits;
use super::instructions::InstructionSet;
use super::journal::{self, Journal};
use super::rules::{Description, Rules};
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
    journal::task_in(File::open(resume_file).ok()?).filter(|task| task.game().is_ok())
}

/// The largest parts whose values the search has found. The file is only read.
pub fn found_so_far(task: &Task, resume_file: &Path) -> Result<Vec<Hint>> {
    let Some(description) = Description::new(&task.setup, &task.game()?) else {
        return Ok(Vec::new());
    };
    let rules = Rules::<4>::new(&description, InstructionSet::fastest());
    let mut largest = BTreeSet::new();
    let learn = |hint: Hint| {
        largest.insert((rules.legal(Bits(hint.items)).count(), hint));
        if largest.len() > MOST_HINTS {
            largest.pop_first();
        }
        Ok(())
    };
    let cannot_read = || format!("cannot read {}", resume_file.display());
    let file = File::open(resume_file).with_context(cannot_read)?;
    Journal::new(file, task, description.layout.items.len())
        .read(learn)
        .with_context(cannot_read)?;
    Ok(largest.into_iter().map(|(_, hint)| hint).collect())
}
