//! Answers the questions of a run, and decides when their proofs are written.

use super::folder::Folder;
use super::reporter::Reporter;
use super::solvers::{Solvers, single_task};
use crate::ledger::SequenceLedger;
use crate::pipeline::Prover;
use crate::task::Task;
use anyhow::{Context, Result};
use gamecert_check::Winner;
use gamecert_rules::{Answerer, Answers, Finished, Kind, Question, Receipts};
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A proof repeats all that it rests on, so proofs are written only after this much work, and after
/// several times the work that writing them took last.
const LEAST_WORK: Duration = Duration::from_secs(1);
const WORK_FOR_WRITING: u32 = 6;
/// A term with less work than this gets no file of its own, if there are many terms.
const CHEAP: Duration = Duration::from_millis(100);

struct Answer {
    value: i64,
    receipt: usize,
}

/// Answers that wait for one file: about games that are data, or about functions.
#[derive(Default)]
struct Unsaved {
    answers: Vec<(Question, i64)>,
    receipt: usize,
}

pub struct Worker<'a, 'b> {
    prover: &'a Prover,
    reporter: &'a Reporter<'b>,
    pub folder: Folder,
    pub solvers: Solvers,
    ledger: Option<&'a SequenceLedger<'a>>,
    /// The files that were there already and have been given their rows.
    recorded: HashSet<PathBuf>,
    has_many_terms: bool,
    receipts: Receipts,
    unsaved: [Unsaved; 2],
    finished: Vec<(u64, Finished)>,
    began: Instant,
    term_began: Instant,
    last_term_was_cheap: bool,
    next_save: Instant,
}

impl<'a, 'b> Worker<'a, 'b> {
    pub fn new(
        prover: &'a Prover,
        reporter: &'a Reporter<'b>,
        folder: Folder,
        solvers: Solvers,
        ledger: Option<&'a SequenceLedger<'a>>,
        has_many_terms: bool,
    ) -> Self {
        let now = Instant::now();
        Self {
            prover,
            reporter,
            folder,
            solvers,
            ledger,
            recorded: HashSet::new(),
            has_many_terms,
            receipts: Receipts::default(),
            unsaved: Default::default(),
            finished: Vec::new(),
            began: now,
            term_began: now,
            last_term_was_cheap: true,
            next_save: now + LEAST_WORK,
        }
    }

    /// Writes and verifies the proofs of all answers, and then reports the finished terms.
    pub fn save(&mut self) -> Result<()> {
        // Held from here, so that these terms are not rescued meanwhile.
        let mut reporter = self.reporter.lock();
        if self.has_unsaved() {
            let began = Instant::now();
            let sections = self.solvers.sections()?;
            for (index, ending) in ["", "-moves"].into_iter().enumerate() {
                let Unsaved { answers, receipt } = &mut self.unsaved[index];
                let (Some(first), Some(last)) = (answers.first(), answers.last()) else { continue };
                let stem = match (first.0.place.0, last.0.place.0) {
                    (first, last) if first == last => format!("k{first:03}{ending}"),
                    (first, last) => format!("k{first:03}-{last:03}{ending}"),
                };
                let path = self.folder.save(&stem, &sections[index], answers, &mut self.solvers)?;
                self.ledger.map_or(Ok(()), |ledger| ledger.record_answers(&path, true))?;
                self.receipts.add(*receipt, path);
                answers.clear();
            }
            self.next_save = Instant::now() + LEAST_WORK.max(WORK_FOR_WRITING * began.elapsed());
        }
        for (k, term) in self.finished.drain(..) {
            let _ = reporter.report(k, self.receipts.confirmation(term));
        }
        reporter.finished = None;
        Ok(())
    }

    fn has_unsaved(&self) -> bool {
        self.unsaved.iter().any(|unsaved| !unsaved.answers.is_empty())
    }

    /// Gives the question a file of format 1, from the engine that suits its game.
    fn prove_alone(&mut self, task: &Task, question: &Question) -> Result<Answer> {
        let path = self.folder.free_name(&format!("k{:03}", question.place.0), None)?;
        let proved = self.prover.prove(task, &path)?;
        self.ledger.map_or(Ok(()), |ledger| ledger.record_proof(question.place.0, &proved))?;
        let claim = proved.claim;
        let value = match question.kind {
            Kind::Grundy => claim.grundy().map(i64::from),
            _ => claim.winner().map(|winner| (winner == Winner::First).into()),
        };
        let value = value.context("the new proof gives no answer")?;
        Ok(Answer { value, receipt: self.receipts.of(vec![path]) })
    }

    fn record_kept(&mut self, files: &[PathBuf]) -> Result<()> {
        let Some(ledger) = self.ledger else { return Ok(()) };
        let mut unrecorded = files.iter().filter(|&file| self.recorded.insert(file.clone()));
        unrecorded.try_for_each(|file| ledger.record_answers(file, false))
    }

    fn answer(&mut self, question: &Question) -> Result<Result<Answer, String>> {
        if !self.folder.existing.is_empty()
            && !self.solvers.wants_period_for(question)
            && let Ok((values, files)) =
                self.folder.existing.answers(question, self.solvers.graph(question))
        {
            self.record_kept(&files)?;
            return Ok(Ok(Answer { value: values[0], receipt: self.receipts.of(files) }));
        }
        let shares_a_file = question.place.1 > 0 || self.has_many_terms && self.last_term_was_cheap;
        if !shares_a_file && let Some(task) = single_task(question) {
            return self.prove_alone(&task, question).map(Ok);
        }
        let value = match self.solvers.answer(question) {
            Err(error) if error.is_undecided() => {
                // No rescue should repeat this search.
                self.next_save = Instant::now();
                return Ok(Err(error.to_string()));
            }
            value => value?,
        };
        let unsaved = &mut self.unsaved[usize::from(question.function.is_some())];
        if unsaved.answers.is_empty() {
            unsaved.receipt = self.receipts.blank();
        }
        unsaved.answers.push((question.clone(), value));
        Ok(Ok(Answer { value, receipt: unsaved.receipt }))
    }
}

impl Answerer for Worker<'_, '_> {
    fn answers(&mut self, question: &Question) -> Result<Result<Answers, String>> {
        let mut answers = Answers { values: Vec::new(), receipts: Vec::new() };
        for start in question.starts.iter() {
            let Answer { value, receipt } = match self.answer(&question.of(start))? {
                Ok(answer) => answer,
                Err(why) => return Ok(Err(why)),
            };
            answers.values.push(value);
            answers.receipts.push(receipt);
        }
        answers.receipts.dedup();
        Ok(Ok(answers))
    }

    fn finish(&mut self, k: u64, term: Finished) -> Result<ControlFlow<()>> {
        let now = Instant::now();
        let is_due = !self.has_unsaved() || now >= self.next_save;
        self.last_term_was_cheap = now - self.term_began < CHEAP;
        self.finished.push((k, term));
        // A rescue repeats the work so far at most, which is then a small part of the wait.
        self.reporter.lock().finished = Some((k, now + LEAST_WORK.max(4 * (now - self.began))));
        if self.solvers.is_crowded() {
            self.save()?;
            self.solvers.forget_others(k);
        } else if is_due {
            self.save()?;
        }
        self.term_began = Instant::now();
        Ok(self.reporter.lock().flow())
    }

    fn forget_functions(&mut self) -> Result<()> {
        self.save()?;
        self.solvers.forget_functions();
        Ok(())
    }
}
