//! From a pack to certificates. Each gets its name only once the checker has verified it.

use super::file::{Content, Entry, Pack, Packed};
use super::selection::Selection;
use super::{beside, questions, replay, workers};
use crate::pipeline::Prover;
use crate::{lock, store};
use anyhow::{Context, Result, ensure};
use gamecert_check::kernel::{Cause, Claim, Header, Setup};
use gamecert_check::run::{Certificates, Run, files};
use gamecert_check::{Limits, Verified};
use std::path::Path;

/// Writes the selected entries below `out`, gives `done` a line on each, and returns their number.
/// What is there already and verifies is kept, so an interrupted run resumes.
pub fn unpack(
    pack: &Pack,
    selection: &Selection,
    out: &Path,
    prover: &Prover,
    done: &(dyn Fn(&str) -> Result<()> + Sync),
) -> Result<usize> {
    let taken = pack.entries.iter().filter(|entry| selection.takes(entry.header().as_ref()));
    let hinted: Vec<_> = taken.filter_map(|entry| Some((entry, entry.hints()?))).collect();
    for (entry, hints) in &hinted {
        let path = out.join(&entry.name);
        let task = &hints.task;
        crate::engines::choose(task, false).with_context(|| cannot_use(entry))?;
        require_free(&path, &task.setup, |header| match header.claim {
            Claim::Collection(_) => task.needs_collection(),
            _ => header.setup == task.setup && header.claim.winner_at_start().is_some(),
        })?;
        prover.prepare(task, &path)?;
    }
    let copied = copy_whole(pack, selection, out, prover, done)?;

    let positions = |(_, hints): &(_, &Packed)| hints.positions.unwrap_or(0);
    workers::map(&hinted, positions, prover.resources, |&(entry, hints), mut resources| {
        let path = &out.join(&entry.name);
        if entry.is_unfinished() {
            let pack = &beside::leave(&entry.name, hints, path, resources)?;
            return done(&format!(
                "unfinished {}: `gamecert prove` goes on from it",
                pack.display()
            ));
        }
        let given = replay::hints_of(entry, resources.memory).with_context(|| cannot_use(entry))?;
        // The least memory that a search takes is a whole number of MiB.
        resources.memory -=
            ((size_of_val(&given.values[..]) + size_of_val(&given.entries[..])) as u64) >> 20 << 20;
        let proved = Prover { resources, ..*prover }.prove(&hints.task, path, given)?;
        done(&verdict(path, &proved.claim))
    })?;
    Ok(copied + hinted.len())
}

fn verdict(file: &Path, claim: &Verified) -> String {
    format!("verified {}: {claim}", file.display())
}

fn cannot_use(entry: &Entry) -> String {
    format!("cannot use the pack's entry {}", entry.name)
}

/// The certificates that went in as they were. All are judged before one is written.
fn copy_whole(
    pack: &Pack,
    selection: &Selection,
    out: &Path,
    prover: &Prover,
    done: &dyn Fn(&str) -> Result<()>,
) -> Result<usize> {
    let mut held = Certificates::default();
    let mut contents = Vec::new();
    for entry in &pack.entries {
        if let Content::Whole(bytes) = &entry.content {
            held.add_content(out.join(&entry.name), bytes.clone());
            contents.push((entry, bytes));
        }
    }
    let mut limits = Limits::default();
    limits.max_memory = prover.resources.memory;
    let run = Run::new(&limits, prover.resources.threads);
    held.check(|file| selection.takes(file.header.as_ref()), &run);

    let mut verified = Vec::new();
    for (file, (entry, bytes)) in held.files().iter().zip(contents) {
        let line = match file.outcome.clone() {
            None => continue,
            Some(Err(failure)) if failure.cause() == Cause::NeedsRulesFile => {
                format!("copied {}: only its rules file can judge it", file.path.display())
            }
            Some(claim) => verdict(&file.path, &claim.with_context(|| cannot_use(entry))?),
        };
        let new = file.header.as_ref().with_context(|| cannot_use(entry))?;
        require_free(&file.path, &new.setup, |old| {
            old.setup == new.setup && old.claim == new.claim
        })?;
        verified.push((&file.path, bytes, line));
    }
    for (file, bytes, line) in &verified {
        store::create_folder(store::folder_of(file))?;
        store::write(file, bytes)?;
        done(line)?;
    }
    Ok(verified.len())
}

/// A pack chooses its names, and must not displace a proof or a search of something else.
fn require_free(path: &Path, setup: &Setup, is_same: impl Fn(&Header) -> bool) -> Result<()> {
    let held = path.is_file().then(|| files::peek(path).ok()).flatten();
    let searched = questions::of_search(&lock::resume_file(path));
    ensure!(
        held.is_none_or(|header| is_same(&header))
            && searched.is_none_or(|task| task.setup == *setup),
        "{} is about something other than the pack's file of that name; choose another --out",
        path.display()
    );
    Ok(())
}
