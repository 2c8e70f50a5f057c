//! What `prove` prints: each result as it comes, and then what they add up to.

use super::format::Format;
use super::record::{Fields, Style, announce, object};
use super::terms::{self, Terms};
use super::{answers, periods, table};
use crate::pipeline::Proved;
use crate::plan::terms::DEFAULT;
use crate::plan::{Job, Plan, Subject};
use crate::task::Question;
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::sequences::{Sequence, Shape};
use gamecert_input::k_set::KSet;
use gamecert_input::wording::joined;
use serde_json::json;
use std::io::Write;

pub struct Printer<'a, W> {
    subject: &'a Subject,
    /// Those whose results are still to come.
    jobs: std::slice::Iter<'a, Job>,
    style: Style,
    out: W,
    /// One for each k that was asked for and is settled, in order.
    settled: Vec<SettledK>,
    /// How many of them a list of k has as terms.
    listed: u64,
}

#[derive(Clone, Copy)]
struct SettledK {
    k: u64,
    /// `None` for a k that a list leaves out.
    term: Option<u64>,
    /// The term's index, which in a list of k is known only if every smaller k is settled.
    n: Option<u64>,
}

impl<'a, W: Write> Printer<'a, W> {
    /// Fails now, and not after a long search, if the style does not suit the plan.
    pub fn new(Plan { subject, jobs }: &'a Plan, style: Style, out: W) -> Result<Self> {
        if let Style::Only(format) = style {
            accept(format, subject)?;
        }
        Ok(Self { subject, jobs: jobs.iter(), style, out, settled: Vec::new(), listed: 0 })
    }

    pub fn start(&mut self) -> Result<()> {
        if self.prints_rows() {
            writeln!(self.out, "  k  winner   positions        bytes    prove s    check s")?;
        }
        Ok(self.out.flush()?)
    }

    pub fn add(&mut self, proved: &Proved) -> Result<()> {
        if let Some(Job { task, .. }) = self.jobs.next().filter(|job| job.task.needs_collection()) {
            let print = match task.question {
                Question::Period { .. } => periods::print,
                _ => answers::print,
            };
            print(task, self.subject, proved, self.style, &mut self.out)?;
            return Ok(self.out.flush()?);
        }
        let earlier = self.settled.len();
        if let Subject::Terms(sequence, ks) = self.subject {
            self.settle(sequence, ks, proved);
        }
        match (self.style, self.subject) {
            (Style::Words, _) if self.prints_rows() => writeln!(self.out, "{}", row(proved)?)?,
            (Style::Words | Style::Only(_), _) => {
                announce(&proved.claim.to_string(), proved, self.style, &mut self.out)?;
            }
            (Style::Json, Subject::Terms(sequence, _)) => {
                for settled in &self.settled[earlier..] {
                    writeln!(self.out, "{}", object(term_fields(sequence, settled), proved))?;
                }
            }
            (Style::Json, _) => writeln!(self.out, "{}", object(Vec::new(), proved))?,
        }
        match (self.style, self.subject) {
            (Style::Words, Subject::Table(shown)) => {
                table::write(&proved.claim, shown, None, &mut self.out)?;
            }
            (Style::Only(format), Subject::Table(shown)) => {
                table::write(&proved.claim, shown, Some(format), &mut self.out)?;
            }
            _ => {}
        }
        Ok(self.out.flush()?)
    }

    pub fn finish(mut self) -> Result<()> {
        let Subject::Terms(sequence, ks) = self.subject else { return Ok(()) };
        ensure!(self.settled.len() == ks.len(), "the certificates leave a k unsettled");
        match self.style {
            Style::Words => {
                let terms = joined(self.settled.iter().filter_map(|settled| settled.term), ", ");
                let terms = if terms.is_empty() { "none" } else { &terms };
                let ks = KSet::from_iter(ks.iter().copied());
                writeln!(self.out, "{} terms for k={ks}: {terms}", sequence.id)?;
            }
            Style::Only(format) => {
                let indexed = |s: &SettledK| Some((s.n? as i64, s.term?.to_string()));
                let terms = &Vec::from_iter(self.settled.iter().filter_map(indexed));
                Terms { name: sequence.id, terms }.write(format, &mut self.out)?;
            }
            Style::Json => {}
        }
        Ok(self.out.flush()?)
    }

    fn prints_rows(&self) -> bool {
        matches!(self.style, Style::Words)
            && matches!(self.subject, Subject::Terms(sequence, _) if sequence.id == DEFAULT.id)
    }

    fn settle(&mut self, sequence: &Sequence, ks: &[u64], proved: &Proved) {
        for fact in proved.claim.facts().iter().filter(|fact| fact.sequence.id == sequence.id) {
            let k = fact.k;
            if ks.get(self.settled.len()) != Some(&k) {
                continue;
            }
            let is_unbroken = k == sequence.first_k + self.settled.len() as u64;
            self.settled.push(match sequence.shape {
                Shape::Values => SettledK { k, term: Some(fact.value), n: Some(k) },
                Shape::WonBy(_) if fact.value == 0 => SettledK { k, term: None, n: None },
                Shape::WonBy(_) => {
                    let n = is_unbroken.then_some(sequence.offset + self.listed);
                    self.listed += 1;
                    SettledK { k, term: Some(k), n }
                }
            });
        }
    }
}

fn accept(format: Format, subject: &Subject) -> Result<()> {
    match subject {
        Subject::Each => answers::accept(format),
        Subject::Period | Subject::PeriodicValues(_) => terms::accept(format, []),
        Subject::Positions | Subject::PeriodicHeaps(_) => {
            bail!(
                "--format is for tables and sequences: give --position a box, or --game an A-number"
            )
        }
        Subject::Table(shown) => table::accept(format, shown),
        Subject::Terms(Sequence { shape: Shape::WonBy(_), first_k, .. }, ks) => {
            let last = ks[ks.len() - 1];
            ensure!(
                last + 1 - first_k == ks.len() as u64,
                "--format needs each term's index, and so every k before it: ask for {first_k}..{last}"
            );
            terms::accept(format, [])
        }
        Subject::Terms(_, ks) => terms::accept(format, ks.iter().map(|&k| k as i64)),
    }
}

fn row(proved: &Proved) -> Result<String> {
    let Proved { claim, positions, bytes, parts, .. } = proved;
    let (k, winner) = claim.k().zip(claim.winner()).context("the claim is no term")?;
    let proving = proved.proving.map_or("kept".to_owned(), |t| format!("{:.2}", t.as_secs_f64()));
    let checking = proved.checking.as_secs_f64();
    let parts = if *parts > 0 { format!("  in {parts} parts") } else { String::new() };
    Ok(format!(
        "{k:>3}  {winner:<6} {positions:>11} {bytes:>12} {proving:>10} {checking:>10.2}{parts}"
    ))
}

fn term_fields(sequence: &Sequence, SettledK { k, term, n }: &SettledK) -> Fields {
    let listed = (sequence.shape != Shape::Values).then_some(term.is_some());
    vec![
        ("sequence", json!(sequence.id)),
        ("k", json!(k)),
        ("listed", json!(listed)),
        ("n", json!(n)),
        ("term", json!(term)),
    ]
}
