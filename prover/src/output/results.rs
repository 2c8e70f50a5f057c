//! What `prove` prints: each result as it comes, and then the terms.

use super::format::Format;
use super::record::{Style, announce, object, spelled};
use super::terms::{self, Found};
use super::{answers, periods, table};
use crate::pipeline::Proved;
use crate::plan::Subject;
use crate::progress::note;
use crate::task::{Question, Task};
use anyhow::{Context, Result, bail, ensure};
use gamecert_check::sequences::Shape;
use gamecert_input::k_set::KSet;
use gamecert_input::wording::{joined, printable};
use gamecert_rules::{Confirmation, Confirmed, RulesFile, Term, Unrepeatable};
use serde_json::json;
use std::io::Write;

pub struct Printer<'a> {
    style: Style,
    out: &'a mut (dyn Write + Send),
    /// If a sequence is asked for.
    found: Option<Found>,
}

impl<'a> Printer<'a> {
    /// Fails now, and not after a long search, if the style does not suit the subject.
    pub fn new(subject: &Subject, style: Style, out: &'a mut (dyn Write + Send)) -> Result<Self> {
        let mut found = None;
        match (subject, style) {
            (Subject::Terms(sequence, ks), _) => {
                let offset = (sequence.shape != Shape::Values).then_some(sequence.offset as i64);
                let ks = &KSet::from_iter(ks.iter().copied());
                found = Some(Found::new(sequence.id.into(), sequence.first_k, offset, ks, style)?);
            }
            (_, Style::Words | Style::Json) => {}
            (Subject::Each, Style::Only(format)) => {
                let fits = matches!(format, Format::Text | Format::Csv | Format::Json);
                ensure!(fits, "outcomes are printed as text, csv or json");
            }
            (Subject::Period | Subject::PeriodicValues(_), Style::Only(format)) => {
                terms::accept(format, [])?
            }
            (Subject::Table(shown), Style::Only(format)) => table::accept(format, shown)?,
            (Subject::Positions | Subject::PeriodicHeaps(_), _) => bail!(
                "--format is for tables and sequences: give --position a box, or --game an A-number"
            ),
        }
        Ok(Self { style, out, found })
    }

    /// As `new`, for these terms of a rules file.
    pub fn of_rules(
        rules: &RulesFile,
        ks: &KSet,
        style: Style,
        out: &'a mut (dyn Write + Send),
    ) -> Result<Self> {
        let offset = match rules.shape {
            gamecert_rules::Shape::Terms => None,
            gamecert_rules::Shape::Listed { offset } => Some(offset),
        };
        Ok(Self {
            style,
            out,
            found: Some(Found::new(rules.name(), rules.first, offset, ks, style)?),
        })
    }

    /// The file of one of the subject's tasks.
    pub fn file(&mut self, subject: &Subject, task: &Task, proved: &Proved) -> Result<()> {
        let (style, out) = (self.style, &mut *self.out);
        let mut objects = vec![Vec::new()];
        // The terms of a list are winners, which make a table.
        let mut row = None;
        if let (Subject::Terms(sequence, ks), Some(found)) = (subject, &mut self.found) {
            row = (sequence.shape != Shape::Values).then_some(found.settled.is_empty());
            objects.clear();
            for fact in proved.claim.facts().iter().filter(|fact| fact.sequence.id == sequence.id) {
                let value = || Term::Value(fact.value.to_string());
                let term = if row.is_some() { Term::Listed(fact.value != 0) } else { value() };
                if ks.get(found.settled.len()) == Some(&fact.k) {
                    objects.push(found.settle(fact.k, &term));
                }
            }
            let is_all =
                found.settled.len() == ks.len() || !crate::plan::terms::shares_one_file(sequence);
            ensure!(is_all && !objects.is_empty(), "the certificate leaves a k unsettled");
        }
        match (&task.question, style, row) {
            (Question::Period { .. }, ..) => periods::print(task, subject, proved, style, out)?,
            _ if task.needs_collection() => answers::print(task, subject, proved, style, out)?,
            (_, Style::Json, _) => {
                objects.into_iter().try_for_each(|it| writeln!(out, "{}", object(it, proved)))?;
            }
            (_, Style::Words, Some(is_first)) => write_row(proved, is_first, out)?,
            _ => {
                let format = announce(&proved.claim.to_string(), proved, style, out)?;
                if let Subject::Table(shown) = subject {
                    table::write(&proved.claim, shown, format, out)?;
                }
            }
        }
        Ok(out.flush()?)
    }

    /// A term of a rules file, or why it is undecided.
    pub fn term(&mut self, k: u64, term: Confirmation) -> Result<()> {
        let found = self.found.as_mut().context("no sequence is asked for")?;
        let (fields, said) = match &term {
            Ok(Confirmed { term, files }) => {
                let files = Vec::from_iter(files.iter().map(|file| file.to_string_lossy()));
                let said = match term {
                    Term::Value(value) => value,
                    Term::Listed(true) => "listed",
                    Term::Listed(false) => "not listed",
                };
                let place =
                    if files.is_empty() { "it asks nothing".into() } else { joined(&files, ", ") };
                (
                    [found.settle(k, term), vec![("files", json!(files))]].concat(),
                    format!("{said} ({place})"),
                )
            }
            Err(why) => {
                found.undecided.push(k);
                (
                    vec![
                        ("sequence", json!(found.name)),
                        ("k", json!(k)),
                        ("undecided", json!(why)),
                    ],
                    why.clone(),
                )
            }
        };
        let line = format!("{} k={k}: {said}", found.name);
        match self.style {
            Style::Json => writeln!(self.out, "{}", spelled(&fields))?,
            Style::Words => writeln!(self.out, "{}", printable(&line))?,
            Style::Only(_) if term.is_err() => note(&line),
            Style::Only(_) => {}
        }
        Ok(self.out.flush()?)
    }

    /// Prints the terms that are verified, also after the run's error, which it returns.
    pub fn finish(self, run: Result<()>) -> Result<()> {
        let are_doubtful = run.as_ref().is_err_and(anyhow::Error::is::<Unrepeatable>);
        let Some(found) = self.found.filter(|_| !are_doubtful) else { return run };
        let written = found.write(self.style, self.out).and_then(|()| Ok(self.out.flush()?));
        run.and(written)?;
        let undecided = KSet::from_iter(found.undecided);
        ensure!(undecided.is_empty(), "undecided: k={undecided}");
        Ok(())
    }
}

fn write_row(proved: &Proved, is_first: bool, out: &mut dyn Write) -> Result<()> {
    if is_first {
        writeln!(out, "  k  winner   positions        bytes    prove s    check s")?;
    }
    let Proved { claim, positions, bytes, parts, .. } = proved;
    let (k, winner) = claim.k().zip(claim.winner()).context("the claim is no term")?;
    let proving = proved.proving.map_or("kept".to_owned(), |t| format!("{:.2}", t.as_secs_f64()));
    let checking = proved.checking.as_secs_f64();
    let parts = if *parts > 0 { format!("  in {parts} parts") } else { String::new() };
    Ok(writeln!(
        out,
        "{k:>3}  {winner:<6} {positions:>11} {bytes:>12} {proving:>10} {checking:>10.2}{parts}"
    )?)
}
