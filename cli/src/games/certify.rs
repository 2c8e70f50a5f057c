//! From a task to a verified certificate on the disk.

use crate::prove::Resources;
use crate::store;
use anyhow::{Context, Result};
use gamecert_check::Verified;
use gamecert_check::kernel::Claim;
use gamecert_check::run::files::parts_folder;
use gamecert_solver::{Budget, Progress, Question, Task};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use std::path::Path;

/// The claim at `path`. A file is replaced if it is rejected or does not answer the task.
pub fn certify(task: &Task, path: &Path, resources: Resources) -> Result<Verified> {
    if let Some(claim) = existing(path)?.filter(|claim| answers(claim, task)) {
        return Ok(claim);
    }
    store::create_folder(store::folder_of(path))?;
    let certify_part = |part: Task| {
        let file = parts_folder(path).join(format!("{}.gcert", part.setup.game));
        certify(&part, &file, resources)
    };
    let cited = task.prerequisite()?.map(certify_part).transpose()?;

    // The bar shows on a terminal only.
    let bar = ProgressBar::new_spinner().with_prefix(path.display().to_string());
    bar.set_style(ProgressStyle::with_template("{prefix} [{elapsed}] {wide_msg}")?);
    let progress = |progress| bar.set_message(in_words(progress));
    let bytes =
        task.prove(cited.as_ref(), &Budget { memory: resources.memory, progress: &progress });
    let claim =
        bytes.with_context(|| format!("cannot prove {}", path.display())).and_then(|bytes| {
            bar.set_message("checking");
            store::write_certificate(path, bytes, cited.as_slice())
        });
    bar.finish_and_clear();
    claim
}

/// The claim of the file at `path`, if it and all its parts verify.
fn existing(path: &Path) -> Result<Option<Verified>> {
    let reports = if path.is_file() { store::judge_existing(&[path], 1)? } else { Vec::new() };
    let claims: Option<Vec<_>> = reports.into_iter().map(|report| report.outcome.ok()).collect();
    Ok(claims.and_then(|claims| claims.into_iter().next()))
}

fn answers(claim: &Verified, task: &Task) -> bool {
    let header = claim.header();
    let is_enough = match (&task.question, &header.claim) {
        (Question::Table(asked), Claim::Table { corner }) => asked == corner,
        (Question::Winner, claim) => claim.winner_at_start().is_some(),
        (Question::Grundy, Claim::Value { line, .. }) => line.is_empty(),
        _ => false,
    };
    header.setup == task.setup && is_enough
}

fn in_words(progress: Progress) -> String {
    match progress {
        Progress::Searching(positions) => format!("{} positions searched", HumanCount(positions)),
        Progress::Writing(positions) => format!("{} positions written", HumanCount(positions)),
        Progress::Table { done, cells } => {
            format!("{} of {} positions", HumanCount(done), HumanCount(cells))
        }
    }
}
