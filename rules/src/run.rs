//! Runs the terms of a rules file, and passes their questions to an answerer (§1).

use crate::file::{RulesFile, Shape};
use crate::link::Link;
use crate::question::Question;
use anyhow::{Context, Result, bail, ensure};
use gamecert_input::k_set::KSet;
use std::ops::ControlFlow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    /// In decimal, of any size and sign.
    Value(String),
    Listed(bool),
}

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub value: i64,
    /// Any number. It comes back with each term that uses the answer, which Python remembers.
    pub receipt: usize,
}

/// A term and the receipts of its answers, or why one of its questions got none.
pub type Finished = Result<(Term, Vec<usize>), String>;

pub trait Answerer {
    /// The inner error leaves this term unconfirmed, and the outer one ends the run.
    fn answer(&mut self, question: &Question) -> Result<Result<Answer, String>>;
    fn finish(&mut self, k: u64, term: Finished) -> Result<ControlFlow<()>>;
    /// Python is about to be replaced, and its functions with it.
    fn forget_functions(&mut self) -> Result<()>;
}

struct Python {
    link: Link,
    /// A refused question ends its term by an exception, which may leave the file's variables in
    /// any state. So this process can show that further terms lack a proof, but confirms none.
    was_refused: bool,
    /// It is in the middle of a term that is over.
    is_stuck: bool,
}

impl RulesFile {
    /// Runs these terms, rising. An error in the file ends the run.
    pub fn run(&self, ks: &KSet, answerer: &mut dyn Answerer) -> Result<()> {
        if let Some(k) = ks.iter().next() {
            ensure!(k >= self.first, "k={k} is out of range: FIRST is {}", self.first);
        }
        let mut python = self.python()?;
        for (first, last) in ks.ranges() {
            let _ = python.link.send(&format!("terms\t{first}\t{last}"));
            for k in first..=last {
                let term = loop {
                    match python.term(k, self.shape, answerer).with_context(|| format!("k={k}"))? {
                        Some(term) => break term,
                        None => {
                            answerer.forget_functions()?;
                            python.link.close();
                            python = self.python()?;
                            python.link.send(&format!("terms\t{k}\t{last}"))?;
                        }
                    }
                };
                if answerer.finish(k, term)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn python(&self) -> Result<Python> {
        Ok(Python { link: self.fresh_python()?, was_refused: false, is_stuck: false })
    }
}

impl Python {
    /// `None` if the term must be run again in a fresh process.
    fn term(
        &mut self,
        k: u64,
        shape: Shape,
        answerer: &mut dyn Answerer,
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
                    match answerer.answer(&Question::read(fields, &self.link, (k, asked))?)? {
                        Ok(Answer { value, receipt }) => {
                            self.link.send(&format!("answer\t{value}\t{receipt}"))?
                        }
                        Err(why) => {
                            self.refuse();
                            return Ok(Some(Err(why)));
                        }
                    }
                }
                Some(("term", fields)) => return Ok(Some(Ok(read_term(fields, shape)?))),
                Some(("undecided", why)) => return Ok(Some(Err(format!("undecided: {why}")))),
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
    }
}

fn read_term(fields: &str, shape: Shape) -> Result<(Term, Vec<usize>)> {
    let mut fields = fields.split('\t');
    let value = fields.next().unwrap_or_default();
    let term = match shape {
        Shape::Terms => Term::Value(value.to_owned()),
        Shape::Listed { .. } => Term::Listed(value == "1"),
    };
    Ok((term, fields.map(str::parse).collect::<Result<_, _>>()?))
}
