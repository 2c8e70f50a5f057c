//! A run over some terms, in which finished terms survive whatever a later one does.
//!
//! Cheap terms wait for their proofs, so as to share a file. If the next term then takes long, or
//! Python dies, a second run with a Python of its own catches up: it proves the waiting terms again.

use super::worker::{Reporter, Run, Worker};
use crate::ledger::Ledger;
use crate::pipeline::Prover;
use crate::progress::{TICK, lock, note};
use crate::store::{self, no_limits};
use anyhow::{Context, Result, ensure};
use gamecert_check::kernel::on_deep_stack;
use gamecert_input::k_set::KSet;
use gamecert_input::ranges;
use gamecert_rules::{Confirmation, RulesFile, Sample};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Mutex;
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
/// games are answered by their periods. A `ledger` comes with the command to record.
pub fn prove(
    prover: &Prover,
    rules: &RulesFile,
    ks: &KSet,
    out: &Path,
    period_limit: Option<u32>,
    ledger: Option<(&Ledger, &str)>,
    mut on_term: impl FnMut(u64, Confirmation) -> ControlFlow<()> + Send,
) -> Result<()> {
    let has_few_terms = ks.iter().nth(FEW_TERMS).is_none();
    let run =
        Run { prover: *prover, rules, out, period_limit, ledger, has_few_terms, may_resume: true };
    // A folder that takes no files can still hold the answers, but one that is not there cannot.
    let folder = out.join(rules.name());
    if !folder.is_dir() {
        store::create_folder(&folder)?;
    }
    rules.limit_memory(prover.resources.memory / 3 * 2);
    let reporter = &reporter(&mut on_term);
    let (running, ended) = mpsc::channel::<()>();
    let result = std::thread::scope(|scope| {
        // Without this thread the run goes on, and only catches up at its end.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let mut reporter = lock(reporter);
                if reporter.waiting.is_some_and(|(_, due)| Instant::now() >= due) {
                    catch_up(run, ks, &mut reporter);
                }
            }
        });
        let result = work(run, ks, reporter);
        drop(running);
        result
    });
    catch_up(run, ks, &mut lock(reporter));
    let (sample, has_period) = result?;
    rules.repeat(sample, &[folder], &no_limits())?;
    ensure!(
        has_period || period_limit.is_none(),
        "--period is for octal and subtraction games in normal play"
    );
    Ok(())
}

fn reporter(
    on_term: &mut (dyn FnMut(u64, Confirmation) -> ControlFlow<()> + Send),
) -> Mutex<Reporter<'_>> {
    Reporter { on_term, next: 0, flow: ControlFlow::Continue(()), waiting: None }.into()
}

/// Also returns whether it proved a period.
fn work(run: Run, ks: &KSet, reporter: &Mutex<Reporter>) -> Result<(Sample, bool)> {
    let work = || {
        let mut worker = Worker::new(run, reporter);
        let ran = run.rules.run(ks, &mut worker);
        let saved = worker.save_all().and(worker.folder.set_rejected_aside());
        ran.and_then(|sample| saved.map(|()| (sample, worker.engines.has_period)))
    };
    on_deep_stack(|| Ok(work()))?
}

fn catch_up(run: Run, ks: &KSet, main: &mut Reporter) {
    let Some((last, _)) = main.waiting.take().filter(|_| main.flow.is_continue()) else { return };
    let waiting = ks.within(&KSet::range(main.next, last));
    let mut on_term = |k, term| main.report(k, term);
    if !waiting.is_empty()
        && let Err(error) =
            work(Run { may_resume: false, ..run }, &waiting, &reporter(&mut on_term))
    {
        note(&format!("could not keep the finished terms {waiting}: {error:#}"));
    }
}
