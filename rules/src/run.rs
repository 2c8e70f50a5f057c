//! Runs the terms of a rules file, and passes their questions to an answerer (§1).

use crate::file::{RulesFile, Shape};
use crate::link::Link;
use crate::question::{Kind, Question};
use crate::repeat::Sample;
use anyhow::{Context, Result, bail, ensure};
use gamecert_input::k_set::KSet;
use std::fmt;
use std::ops::ControlFlow;
use std::time::Instant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    /// In decimal, of any size and sign.
    Value(String),
    Listed(bool),
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Term::Value(value) => write!(out, "{value:.60}"),
            Term::Listed(is_listed) => {
                out.write_str(if *is_listed { "listed" } else { "left out" })
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Answers {
    /// One for each start.
    pub values: Vec<i64>,
    /// Any numbers. They come back with each term that uses the answers, which Python remembers.
    pub receipts: Vec<usize>,
}

/// A term and the receipts of its answers, or why one of its questions got none.
pub type Finished = Result<(Term, Vec<usize>), String>;

pub trait Answerer {
    /// The inner error leaves this term unconfirmed, and the outer one ends the run.
    fn answers(&mut self, question: &Question) -> Result<Result<Answers, String>>;
    fn finish(&mut self, k: u64, term: Finished) -> Result<ControlFlow<()>>;
    /// Python is about to be replaced, and its functions with it.
    fn forget_functions(&mut self) -> Result<()>;
}

pub(crate) struct Python {
    pub link: Link,
    /// A question without an answer raises an exception, which may leave the file's variables in
    /// any state. So this process can show that further terms lack a proof, but confirms none.
    was_refused: bool,
    /// It is in the middle of a term that is over, or has no memory left.
    is_stuck: bool,
}

impl RulesFile {
    /// Runs these terms, rising. An error in the file ends the run. The terms are not to be trusted
    /// until [`RulesFile::repeat`] has passed the sample.
    pub fn run(&self, ks: &KSet, answerer: &mut dyn Answerer) -> Result<Sample> {
        if let Some(k) = ks.iter().next() {
            ensure!(k >= self.first, "k={k} is out of range: FIRST is {}", self.first);
        }
        let mut python = Python::new(self.fresh_python()?, ks);
        let mut sample = Sample::new(ks);
        for (first, last) in ks.ranges() {
            let _ = python.link.send(&format!("terms\t{first}\t{last}"));
            for k in first..=last {
                let term = loop {
                    let term = python.term(k, self.shape, &mut |question| {
                        let began = Instant::now();
                        let answers = answerer.answers(question)?;
                        Ok(answers
                            .inspect(|it| sample.add_answer(question, &it.values, began.elapsed())))
                    });
                    if let Some(term) = term.with_context(|| format!("k={k}"))? {
                        break term;
                    }
                    answerer.forget_functions()?;
                    python.link.stop();
                    python = Python::new(self.fresh_python()?, ks);
                    python.link.send(&format!("terms\t{k}\t{last}"))?;
                };
                sample.add_term(k, term.as_ref().ok().map(|(term, _)| term));
                let began = Instant::now();
                if answerer.finish(k, term)?.is_break() {
                    return Ok(sample);
                }
                sample.add_pause(began.elapsed());
            }
        }
        Ok(sample)
    }
}

impl Python {
    /// `ks` are the terms of the whole run.
    pub fn new(link: Link, ks: &KSet) -> Self {
        link.terms().get_or_init(|| ks.clone());
        Self { link, was_refused: false, is_stuck: false }
    }

    /// `None` if the term must be run again in a fresh process.
    pub fn term(
        &mut self,
        k: u64,
        shape: Shape,
        answer: &mut dyn FnMut(&Question) -> Result<Result<Answers, String>>,
    ) -> Result<Option<Finished>> {
        if self.is_stuck {
            return Ok(None);
        }
        let mut asked = 0;
        loop {
            let head = self.link.receive();
            let is_question = head.as_ref().is_ok_and(|head| head.starts_with("ask\t"));
            if self.was_refused && !is_question {
                return Ok(None);
            }
            match head?.split_once('\t') {
                Some(("ask", fields)) => {
                    let question = Question::read(fields, &self.link, (k, asked))?;
                    let answers = match (answer(&question), question.kind) {
                        // Endless play fills any memory, and leaves only this term open.
                        (Err(error), Kind::Outcome) => {
                            Err(format!("undecided: {}", self.link.why_full().ok_or(error)?))
                        }
                        (answers, _) => answers?,
                    };
                    match answers {
                        Ok(Answers { values, receipts }) => self.link.answer(&values, &receipts)?,
                        Err(why) => {
                            self.refuse();
                            return Ok(Some(Err(why)));
                        }
                    }
                }
                Some(("term", fields)) => return Ok(Some(Ok(read_term(fields, shape)?))),
                Some(("undecided", why)) => return Ok(Some(Err(format!("undecided: {why}")))),
                Some(("unanswered", why)) => {
                    self.was_refused = true;
                    return Ok(Some(Err(format!("the file caught a question's error: {why}"))));
                }
                Some((_, message)) => bail!("{message}"),
                None => bail!("Python sent an empty message"),
            }
            asked += 1;
        }
    }

    /// Whatever the term then returns is dropped.
    fn refuse(&mut self) {
        let end = self.link.send("refused\t").and_then(|()| self.link.receive());
        self.was_refused = true;
        self.is_stuck = end.ok().is_none_or(|head| head.starts_with("ask\t"));
        self.is_stuck |= self.link.why_full().is_some();
    }
}

fn read_term(fields: &str, shape: Shape) -> Result<(Term, Vec<usize>)> {
    let (value, receipts) = fields.split_once('\t').unwrap_or((fields, ""));
    let term = match shape {
        Shape::Terms => Term::Value(value.to_owned()),
        Shape::Listed { .. } => Term::Listed(value == "1"),
    };
    Ok((term, receipts.split_whitespace().map(str::parse).collect::<Result<_, _>>()?))
}
