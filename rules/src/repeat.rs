//! Runs some terms again in a fresh Python, to see that none depends on those before it (§1).
//!
//! A run keeps a sample of its terms with their questions. A repeated question that is certain to be
//! the same gets its old answer, which costs nothing. Any other must be answered by the proofs.

use crate::confirm::Lookup;
use crate::file::RulesFile;
use crate::question::{Game, Kind, Question};
use crate::run::{Answers, Python, Term};
use anyhow::Result;
use foldhash::HashMap;
use gamecert_check::Limits;
use gamecert_check::kernel::Start;
use gamecert_input::k_set::KSet;
use std::fmt;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Terms are chosen to fit this share of the run's time, or the least time.
const SHARE: u32 = 20;
const LEAST_TIME: Duration = Duration::from_millis(20);
/// The choice can be wrong, so Python is stopped after this share, or the least limit.
const LIMIT_SHARE: u32 = 10;
const LEAST_LIMIT: Duration = Duration::from_secs(2);
/// A sample holds the answers about so many starts at most.
const MOST_STARTS: usize = 1 << 17;

/// A question, with the digest of all that its function reaches.
type Asked = (Kind, Game, u64, Arc<[Start]>);

/// The terms of a run that may be repeated: the second to the 17th, the 33rd, the 65th and so on.
pub struct Sample {
    ks: KSet,
    began: Instant,
    terms: Vec<Sampled>,
    count: u64,
    answers: HashMap<Asked, Vec<i64>>,
    starts: usize,
    /// The time that all answers took, and those of this term that are not kept.
    answering: Duration,
    unkept: Duration,
    /// The first function that no finished term has asked about.
    new_function: (u64, u32),
    next_function: (u64, u32),
}

struct Sampled {
    k: u64,
    term: Term,
    /// At most what it takes alone, since it may need all that earlier terms have cached.
    cost: Duration,
}

/// A term came out otherwise when it was run again, so no term of the run can be trusted.
#[derive(Debug)]
pub struct Unrepeatable(String);

impl fmt::Display for Unrepeatable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cause = "a term must not depend on earlier terms, as it does if they use up a generator, \
            change a table or leave old results in a cache";
        write!(out, "{}: {cause}", self.0)
    }
}

impl std::error::Error for Unrepeatable {}

impl Sample {
    pub(crate) fn new(ks: &KSet) -> Self {
        Self {
            ks: ks.clone(),
            began: Instant::now(),
            terms: Vec::new(),
            count: 0,
            answers: HashMap::default(),
            starts: 0,
            answering: Duration::ZERO,
            unkept: Duration::ZERO,
            new_function: (0, 0),
            next_function: (0, 0),
        }
    }

    pub(crate) fn add_answer(&mut self, question: &Question, values: &[i64], took: Duration) {
        self.answering += took;
        // A digest leaves out caches, so it stands only for a function that terms have shared.
        let mut is_certain = true;
        if let Some(function) = &question.function {
            let (link, number) = function.id();
            is_certain = function.digest != 0 && (link, number) < self.new_function;
            self.next_function = self.next_function.max((link, number + 1));
        }
        let is_sampled = self.count.is_power_of_two() || self.count < 16;
        if is_certain && is_sampled && self.starts + values.len() <= MOST_STARTS {
            self.starts += values.len();
            self.answers.insert(asked(question), values.to_vec());
        } else {
            self.unkept += took;
        }
    }

    pub(crate) fn add_term(&mut self, k: u64, term: Option<&Term>) {
        let own = self.began.elapsed().saturating_sub(self.answering);
        let cost = own + std::mem::take(&mut self.unkept);
        if self.count.is_power_of_two() || (1..16).contains(&self.count) {
            self.terms.extend(term.map(|term| Sampled { k, term: term.clone(), cost }));
        }
        self.count += 1;
        self.new_function = self.next_function;
    }

    /// This time went into storing proofs.
    pub(crate) fn add_pause(&mut self, took: Duration) {
        self.answering += took;
    }
}

fn asked(question: &Question) -> Asked {
    let digest = question.function.as_ref().map_or(0, |function| function.digest);
    (question.kind, question.game.clone(), digest, question.starts.clone())
}

impl RulesFile {
    /// Runs some terms of a finished run again, whose proofs are in `places`. The error is an
    /// [`Unrepeatable`] if one differs.
    pub fn repeat(&self, sample: Sample, places: &[PathBuf], limits: &Limits) -> Result<()> {
        let mut lookup = None;
        self.repeat_with(sample, &mut |question| {
            lookup.get_or_insert_with(|| Lookup::open(places, limits)).answers(question)
        })
    }

    pub(crate) fn repeat_with(
        &self,
        sample: Sample,
        from_proofs: &mut dyn FnMut(&Question) -> Result<Answers, String>,
    ) -> Result<()> {
        let Sample { ks, began, mut terms, answers, .. } = sample;
        let elapsed = began.elapsed();
        let Some(second) = terms.first().map(|term| term.k) else { return Ok(()) };
        terms.retain(|term| term.k == second || term.cost <= LEAST_TIME.max(elapsed / SHARE));

        let mut python = Python::new(self.program.load(Stdio::null())?.link, &ks);
        let link = python.link.clone();
        let began = Instant::now();
        link.set_deadline(Some(began + LEAST_LIMIT.max(elapsed / LIMIT_SHARE)));
        let mut answer = |question: &Question| {
            Ok(match answers.get(&asked(question)) {
                Some(values) => Ok(Answers { values: values.clone(), receipts: Vec::new() }),
                None => from_proofs(question),
            })
        };
        // The latest has most to lose by running first. The others then follow other terms than before.
        for Sampled { k, term, .. } in terms.iter().rev() {
            let sent = link.send(&format!("terms\t{k}\t{k}"));
            let now = match sent.and_then(|()| python.term(*k, self.shape, &mut answer)) {
                Ok(Some(Ok((again, _)))) if again == *term => None,
                _ if link.is_late() || link.why_full().is_some() => break,
                Ok(Some(Ok((again, _)))) => Some(format!("is {again}")),
                Ok(Some(Err(why))) => Some(format!("is unconfirmed ({why})")),
                Ok(None) => break,
                // A cached recursion on n - 1 is shallow only after the terms before it.
                Err(error) if error.to_string().contains("RecursionError") => None,
                Err(_) if link.has_stopped() => break,
                Err(error) => Some(format!("fails ({error:#})")),
            };
            if let Some(now) = now {
                Err(Unrepeatable(format!("k={k} was {term}, but in a fresh Python it {now}")))?;
            }
            if began.elapsed() > (10 * LEAST_TIME).max(elapsed / LIMIT_SHARE) {
                break;
            }
        }
        Ok(())
    }
}
