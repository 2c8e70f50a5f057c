//! A run over some terms, in which finished terms survive whatever a later one does.
//!
//! Cheap terms wait for their proofs, so as to share a file. If the next term then takes long, or
//! Python dies, they are *rescued*: a second run with a Python of its own proves them again.

use super::folder::Folder;
use super::reporter::{Reporter, State};
use super::solvers::Solvers;
use super::worker::Worker;
use crate::ledger::SequenceLedger;
use crate::pipeline::Prover;
use crate::progress::{TICK, note};
use crate::store::no_limits;
use anyhow::{Context, Result, ensure};
use gamecert_check::kernel::on_deep_stack;
use gamecert_input::k_set::KSet;
use gamecert_input::ranges;
use gamecert_rules::{Confirmation, RulesFile};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Instant;

/// Up to so many terms may each have a file.
const FEW_TERMS: usize = 300;

/// The k that the user's range names.
pub fn requested(rules: &RulesFile, range: Option<&str>) -> Result<KSet> {
    let first = rules.first;
    let missing = || format!("which terms? Give a range such as {first}..{}", first + 9);
    ranges::parse_set(range.with_context(missing)?, first..=i64::MAX as u64)
}

/// Proves these terms into `out/NAME/`, and passes each on once its proofs are verified and
/// stored. One that is undecided comes with the reason. With a `period_limit`, octal and subtraction
/// games are answered by their periods.
pub fn prove(
    prover: &Prover,
    rules: &RulesFile,
    ks: &KSet,
    out: &Path,
    period_limit: Option<u32>,
    ledger: Option<&SequenceLedger>,
    mut on_term: impl FnMut(u64, Confirmation) -> ControlFlow<()> + Send,
) -> Result<()> {
    rules.limit_memory(prover.resources.memory / 3 * 2);
    let has_many_terms = ks.iter().nth(FEW_TERMS).is_some();
    let run = Run { prover, rules, out, period_limit, ledger, has_many_terms };
    let reporter = &Reporter::new(&mut on_term);
    let (running, ended) = mpsc::channel::<()>();
    let result = std::thread::scope(|scope| {
        // Without this thread the run goes on, and only rescues at its end.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let mut state = reporter.lock();
                if state.finished.is_some_and(|(_, due)| Instant::now() >= due) {
                    run.rescue(ks, &mut state);
                }
            }
        });
        let result = run.prove(ks, reporter);
        drop(running);
        result
    });
    run.rescue(ks, &mut reporter.lock());
    let has_period = result?;
    ensure!(
        has_period || period_limit.is_none(),
        "--period is for octal and subtraction games in normal play"
    );
    Ok(())
}

#[derive(Clone, Copy)]
struct Run<'a> {
    prover: &'a Prover,
    rules: &'a RulesFile,
    out: &'a Path,
    period_limit: Option<u32>,
    ledger: Option<&'a SequenceLedger<'a>>,
    has_many_terms: bool,
}

impl Run<'_> {
    /// Returns whether it proved a period.
    fn prove(self, ks: &KSet, reporter: &Reporter) -> Result<bool> {
        let work = || {
            let folder = Folder::open(self.out.join(self.rules.name()));
            let solvers = Solvers::new(self.prover.resources.memory, self.period_limit);
            let mut worker = Worker::new(
                self.prover,
                reporter,
                folder,
                solvers,
                self.ledger,
                self.has_many_terms,
            );
            let ran = self.rules.run(ks, &mut worker);
            let saved = worker.save().and(worker.folder.set_rejected_aside());
            let sample = ran?;
            saved?;
            self.rules.repeat(sample, &[self.out.join(self.rules.name())], &no_limits())?;
            Ok(worker.solvers.has_period())
        };
        on_deep_stack(|| Ok(work()))?
    }

    fn rescue(self, ks: &KSet, state: &mut State) {
        let waiting = state.take_waiting(ks);
        let mut on_term = |k, outcome| state.report(k, outcome);
        if !waiting.is_empty()
            && let Err(error) = self.prove(&waiting, &Reporter::new(&mut on_term))
        {
            note(&format!("could not keep the finished terms {waiting}: {error:#}"));
        }
    }
}
