//! Answers the questions of a run, and decides when their proofs are written, and into which files.
//!
//! An answer goes back to Python at once, with a receipt that names its files later. A search that
//! was long gets a file of its own there and then. Other answers wait, since a proof repeats all that
//! it rests on, and share two files: one about games that are data, which the checker verifies
//! alone, and one about functions. A term is passed on when no answer waits.

use super::engines::{Engines, Number, has_table, is_on_heaps};
use super::folder::Folder;
use crate::engines::{self, Session};
use crate::ledger::{Change, Ledger, Row};
use crate::pipeline::{BYTES_PER_START, Prover, Work};
use crate::progress::lock;
use crate::store::no_limits;
use anyhow::{Result, ensure};
use gamecert_check::run::files::digest;
use gamecert_rules::{
    Answerer, Answers, Confirmation, Finished, Library, Question, Receipts, RulesFile,
};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Shared files are written after this much work, and after several times what writing them took.
const LEAST_WORK: Duration = Duration::from_secs(1);
const WORK_FOR_WRITING: u32 = 6;
/// A new game that takes this long gets its own file, which can be in parts and in format 1.
const LONG_SEARCH: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub prover: Prover,
    pub rules: &'a RulesFile,
    pub out: &'a Path,
    pub period_limit: Option<u32>,
    /// With the command to record.
    pub ledger: Option<(&'a Ledger, &'a str)>,
    /// Whether each term can have a file for the games that it brings.
    pub has_few_terms: bool,
    /// A run that catches up must not wait for a lock that the main one holds.
    pub may_resume: bool,
}

/// Passes each term on once.
pub struct Reporter<'a> {
    pub on_term: &'a mut (dyn FnMut(u64, Confirmation) -> ControlFlow<()> + Send),
    /// Every k below this is passed on.
    pub next: u64,
    pub flow: ControlFlow<()>,
    /// The last k that is finished but waits for its proofs, and when to stop waiting.
    pub waiting: Option<(u64, Instant)>,
}

impl Reporter<'_> {
    pub fn report(&mut self, k: u64, term: Confirmation) -> ControlFlow<()> {
        if k >= self.next && self.flow.is_continue() {
            self.next = k.saturating_add(1);
            self.flow = (self.on_term)(k, term);
        }
        self.flow
    }
}

/// One engine's answers that wait for a file.
struct Unsaved {
    answers: Vec<(Question, Vec<i64>)>,
    receipt: usize,
    searching: Duration,
}

pub struct Worker<'a, 'b> {
    run: Run<'a>,
    reporter: &'a Mutex<Reporter<'b>>,
    pub folder: Folder,
    pub engines: Engines,
    receipts: Receipts,
    unsaved: BTreeMap<Number, Unsaved>,
    unsaved_starts: u64,
    /// Answers were given whose file is not written. No term may be passed on then.
    has_lost_answers: bool,
    /// The engines that this term has brought, if they are to have its file.
    brought: Vec<Number>,
    /// The file of an engine's table, which replaces itself as it grows.
    tables: HashMap<Number, PathBuf>,
    /// The files that were there already and have been given their rows.
    recorded: HashSet<PathBuf>,
    finished: Vec<(u64, Finished)>,
    began: Instant,
    next_save: Instant,
}

impl<'a, 'b> Worker<'a, 'b> {
    pub fn new(run: Run<'a>, reporter: &'a Mutex<Reporter<'b>>) -> Self {
        Self {
            run,
            reporter,
            folder: Folder::open(run.prover, run.out.join(run.rules.name())),
            engines: Engines::new(run.prover.resources.memory, run.period_limit),
            receipts: Receipts::default(),
            unsaved: BTreeMap::new(),
            unsaved_starts: 0,
            has_lost_answers: false,
            brought: Vec::new(),
            tables: HashMap::new(),
            recorded: HashSet::new(),
            finished: Vec::new(),
            began: Instant::now(),
            next_save: Instant::now() + LEAST_WORK,
        }
    }

    /// Writes and verifies the proofs of all answers, and then passes the finished terms on.
    pub fn save_all(&mut self) -> Result<()> {
        // Held from here, so that no second run proves these terms meanwhile.
        let mut reporter = lock(self.reporter);
        ensure!(!self.has_lost_answers, "a proof could not be written");
        if !self.unsaved.is_empty() {
            let began = Instant::now();
            let is_data = |number: &Number| self.unsaved[number].answers[0].0.function.is_none();
            let (data, functions): (Vec<_>, Vec<_>) =
                self.unsaved.keys().copied().partition(is_data);
            self.save(&data, None)?;
            self.save(&functions, None)?;
            self.next_save = Instant::now() + LEAST_WORK.max(WORK_FOR_WRITING * began.elapsed());
        }
        for (k, term) in self.finished.drain(..) {
            let _ = reporter.report(k, self.receipts.confirmation(term));
        }
        reporter.waiting = None;
        Ok(())
    }

    fn is_due(&self) -> bool {
        let is_full = self.unsaved_starts * BYTES_PER_START > self.run.prover.resources.memory / 4;
        is_full || Instant::now() >= self.next_save
    }

    /// Puts the answers of these engines into one verified file: that of `searched` if it is free.
    fn save(&mut self, numbers: &[Number], searched: Option<&mut Work>) -> Result<()> {
        let taken =
            numbers.iter().filter_map(|&number| Some((number, self.unsaved.remove(&number)?)));
        let (numbers, unsaved): (Vec<_>, Vec<_>) = taken.unzip();
        let answers = || unsaved.iter().flat_map(|unsaved| &unsaved.answers);
        let ks = || answers().map(|(question, _)| question.place.0);
        let (Some(first), Some(last)) = (ks().min(), ks().max()) else { return Ok(()) };
        self.has_lost_answers = true;
        self.unsaved_starts -= answers().map(|(_, values)| values.len() as u64).sum::<u64>();

        let is_data = answers().all(|(question, _)| question.function.is_none());
        let is_table = numbers.len() == 1 && answers().all(|(question, _)| has_table(question));
        let ending = if is_data { "" } else { "-moves" };
        let stem = match is_table {
            true => "table".to_owned(),
            false if first == last => format!("k{first:03}{ending}"),
            false => format!("k{first:03}-{last:03}{ending}"),
        };
        let mut reserved;
        let work = match searched.filter(|work| work.lock.is_held() && !work.path.exists()) {
            Some(work) => work,
            None => {
                reserved = match self.tables.get(&numbers[0]).filter(|_| is_table) {
                    Some(path) => Work::new(self.run.prover, path.clone(), stem.clone()),
                    None => self.folder.reserve(&stem)?,
                };
                reserved.began -= unsaved.iter().map(|unsaved| unsaved.searching).sum::<Duration>();
                &mut reserved
            }
        };

        work.load_parts(&|_| true)?;
        let mut sections = Vec::new();
        for &number in &numbers {
            let session = work.session();
            let parts = session.parts.filter(|_| numbers.len() == 1);
            sections
                .extend(self.engines.prove(number, Session { parts, resume: None, ..session })?);
            work.costs = self.engines.costs(number)?;
            if is_data && !is_table && self.engines.is_large(number) {
                self.engines.retain(|other, _| other != number);
            }
        }
        let positions = sections.iter().map(|section| section.positions).sum();
        let claim = work.store(sections, |bytes, cited| {
            let mut library =
                Library::holding(Path::new("the new file"), bytes, cited, &no_limits())
                    .with_threads(self.run.prover.resources.threads);
            answers()
                .try_for_each(|(asked, given)| self.engines.confirm(&mut library, asked, given))?;
            Ok(library.verified().cloned())
        })?;
        let proved = claim.filter(|_| !is_table).map(|claim| work.proved(claim)).transpose()?;

        // A run that caught up has often written the very same file.
        let mut path = self.folder.path.join(stem + ".gcert");
        if work.path != path && digest(&path).ok() == Some(digest(&work.path)?) {
            std::fs::remove_file(&work.path)?;
        } else {
            path = work.path.clone();
            self.folder.taken.insert(path.clone());
            self.tables.extend(is_table.then(|| (numbers[0], path.clone())));
        }
        unsaved.iter().for_each(|unsaved| self.receipts.add(unsaved.receipt, path.clone()));
        self.has_lost_answers = false;
        let Some((ledger, command)) = self.run.ledger else { return Ok(()) };
        let (out, name) = (self.run.out, &self.run.rules.name());
        let row = match proved.filter(|proved| proved.file == path) {
            Some(proved) => Row::of(out, &proved, Some((name, first)), command)?,
            // A table is written again as it grows, so no one run has its times.
            None if is_table || work.path != path => Row::of_file(out, &path, name, Some(command))?,
            None => {
                let k = (first == last).then_some(first);
                Row::with_counts(out, &work.measured(positions, &[], ())?, name, k, command)?
            }
        };
        ledger.record(row, Change::Made)
    }

    /// The answers from the files that were there already.
    fn kept(&mut self, question: &Question) -> Result<Option<Answers>> {
        if self.folder.library.is_empty() || self.engines.wants_period_for(question) {
            return Ok(None);
        }
        let Ok((values, files)) = self.engines.look_up(&mut self.folder.library, question)? else {
            return Ok(None);
        };
        if let Some((ledger, _)) = self.run.ledger {
            for file in files.iter().filter(|&file| self.recorded.insert(file.clone())) {
                let row = Row::of_file(self.run.out, file, &self.run.rules.name(), None)?;
                ledger.record(row, Change::Kept)?;
            }
        }
        Ok(Some(Answers { values, receipts: vec![self.receipts.of(files)] }))
    }

    fn search(&mut self, question: &Question, work: &mut Work) -> Result<Answers> {
        let (mut number, is_new) = self.engines.find(question)?;
        if self.engines.are_in_the_way_of(number) {
            self.save_all()?;
            self.engines.retain(|other, _| other == number);
            (number, _) = self.engines.find(question)?;
        }
        let is_data = question.function.is_none();
        let session = work.session();
        let resume = session.resume.filter(|_| is_data);
        let values = self.engines.answer(number, question, Session { resume, ..session })?;

        let searching = work.began.elapsed();
        let new = || Unsaved {
            answers: Vec::new(),
            receipt: self.receipts.blank(),
            searching: Duration::ZERO,
        };
        let unsaved = self.unsaved.entry(number).or_insert_with(new);
        unsaved.answers.push((question.clone(), values.clone()));
        unsaved.searching += searching;
        self.unsaved_starts += values.len() as u64;
        let receipts = vec![unsaved.receipt];
        if work.lock.is_held() || is_new && is_data && searching >= LONG_SEARCH {
            self.save(&[number], Some(work))?;
            work.lock.clear();
        } else if is_new && is_data && !is_on_heaps(&question.game) && self.run.has_few_terms {
            self.brought.push(number);
        }
        Ok(Answers { values, receipts })
    }
}

impl Answerer for Worker<'_, '_> {
    fn answers(&mut self, question: &Question) -> Result<Result<Answers, String>> {
        if let Some(kept) = self.kept(question)? {
            return Ok(Ok(kept));
        }
        let mut work = self.folder.work_for(question, self.run.may_resume)?;
        let is_begun = work.lock.is_held();
        if is_begun {
            // The run that held the lock may have finished it.
            if let Some(kept) = self.kept(question)? {
                return Ok(Ok(kept));
            }
            self.save_all()?;
        }
        let found = work.with_hints_or_anew(|work| {
            if is_begun {
                // What may be false stays within one engine, until it is verified.
                let (number, _) = self.engines.find(question)?;
                self.engines.retain(|other, _| other != number);
                self.has_lost_answers = false;
            }
            self.search(question, work)
        });
        match found {
            Err(error)
                if matches!(error.downcast_ref(), Some(engines::Error::Undecided(_)))
                    && !self.has_lost_answers =>
            {
                // No run that catches up should repeat this search.
                self.next_save = Instant::now();
                Ok(Err(error.to_string()))
            }
            Ok(answers) if self.is_due() => self.save_all().map(|()| Ok(answers)),
            found => found.map(Ok),
        }
    }

    fn finish(&mut self, k: u64, term: Finished) -> Result<ControlFlow<()>> {
        let brought = std::mem::take(&mut self.brought);
        self.save(&brought, None)?;
        self.finished.push((k, term));
        // Catching up repeats the work so far at most, which is then a small part of the wait.
        let patience = LEAST_WORK.max(4 * self.began.elapsed());
        lock(self.reporter).waiting = Some((k, Instant::now() + patience));
        if self.unsaved.is_empty() || self.is_due() || self.engines.is_crowded() {
            self.save_all()?;
            self.engines.forget_passing_games(k);
        }
        Ok(lock(self.reporter).flow)
    }

    fn forget_functions(&mut self) -> Result<()> {
        self.save_all()?;
        self.engines.forget_functions();
        Ok(())
    }
}
