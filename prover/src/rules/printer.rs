//! What `prove` prints for a rules file: each term as it is verified, and then the list.

use crate::output::terms::{self, Terms};
use crate::output::{Format, Style};
use crate::progress::note;
use anyhow::{Result, ensure};
use gamecert_input::k_set::KSet;
use gamecert_input::wording::{joined, printable};
use gamecert_rules::{Confirmation, Confirmed, RulesFile, Shape, Term};
use serde_json::json;
use std::io::{self, Write};
use std::ops::ControlFlow;

pub struct TermPrinter<'a, W> {
    rules: &'a RulesFile,
    name: String,
    style: Style,
    out: W,
    fault: Option<io::Error>,
    settled: Vec<u64>,
    undecided: Vec<u64>,
    /// Each term and its index, which in a list of k is known only if every smaller k is settled.
    terms: Vec<(Option<i64>, String)>,
}

impl<'a, W: Write> TermPrinter<'a, W> {
    /// Fails now, and not after a long search, if the style does not suit these k.
    pub fn new(rules: &'a RulesFile, ks: &KSet, style: Style, out: W) -> Result<Self> {
        if let (Style::Only(format), Some(&(_, last))) = (style, ks.ranges().last()) {
            let first = rules.first;
            ensure!(
                rules.shape == Shape::Terms || *ks == KSet::range(first, last),
                "--format needs each term's index, and so every k before it: ask for {first}..{last}"
            );
            let after_a_gap = ks.ranges().windows(2).next().map(|two| [two[0].1, two[1].0]);
            terms::accept(format, after_a_gap.into_iter().flatten().map(|k| k as i64))?;
        }
        Ok(Self {
            rules,
            name: rules.name(),
            style,
            out,
            fault: None,
            settled: Vec::new(),
            undecided: Vec::new(),
            terms: Vec::new(),
        })
    }

    pub fn add(&mut self, k: u64, outcome: Confirmation) -> ControlFlow<()> {
        let line = match outcome {
            Ok(confirmed) => self.settle(k, confirmed),
            Err(why) => {
                self.undecided.push(k);
                match self.style {
                    Style::Json => {
                        json!({"sequence": self.name, "k": k, "undecided": why}).to_string()
                    }
                    Style::Words => printable(&format!("{} k={k}: {why}", self.name)),
                    Style::Only(_) => {
                        note(&format!("{} k={k}: {why}", self.name));
                        String::new()
                    }
                }
            }
        };
        if !line.is_empty() {
            self.fault = writeln!(self.out, "{line}").and_then(|()| self.out.flush()).err();
        }
        if self.fault.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Prints the terms that are verified, also after the run's error, which it returns.
    pub fn finish(mut self, run: Result<()>) -> Result<()> {
        self.fault.take().map_or(Ok(()), Err)?;
        match self.style {
            _ if self.settled.is_empty() => {}
            Style::Words => {
                let terms = joined(self.terms.iter().map(|(_, term)| term), ", ");
                let terms = if terms.is_empty() { "none" } else { &terms };
                let ks = KSet::from_iter(self.settled);
                writeln!(self.out, "{} terms for k={ks}: {terms}", printable(&self.name))?;
            }
            Style::Only(format) => {
                let indexed = self.terms.into_iter().filter_map(|(n, term)| Some((n?, term)));
                let mut terms = Vec::from_iter(indexed);
                if matches!(format, Format::BFile | Format::Text) && !self.undecided.is_empty() {
                    // These forms cannot show a gap.
                    let is_list = self.rules.shape != Shape::Terms;
                    terms.retain(|&(n, _)| is_list || n < self.undecided[0] as i64);
                }
                Terms { name: &self.name, terms: &terms }.write(format, &mut self.out)?;
            }
            Style::Json => {}
        }
        self.out.flush()?;
        run?;
        let undecided = KSet::from_iter(self.undecided);
        ensure!(undecided.is_empty(), "undecided: k={undecided}");
        Ok(())
    }

    /// Notes the term, and returns its line.
    fn settle(&mut self, k: u64, Confirmed { term, files }: Confirmed) -> String {
        let is_unbroken = k == self.rules.first + self.settled.len() as u64;
        self.settled.push(k);
        let entry = match (&term, self.rules.shape) {
            (Term::Value(value), _) => Some((Some(k as i64), value.clone())),
            (Term::Listed(true), Shape::Listed { offset }) => {
                let n = offset.checked_add(self.terms.len() as i64);
                Some((n.filter(|_| is_unbroken), k.to_string()))
            }
            _ => None,
        };
        self.terms.extend(entry.clone());
        let files = files.iter().map(|file| file.to_string_lossy());
        match self.style {
            Style::Only(_) => String::new(),
            Style::Words => {
                let said = match term {
                    Term::Value(value) => value,
                    Term::Listed(true) => "listed".to_owned(),
                    Term::Listed(false) => "not listed".to_owned(),
                };
                let files =
                    if files.len() == 0 { "it asks nothing".into() } else { joined(files, ", ") };
                printable(&format!("{} k={k}: {said} ({files})", self.name))
            }
            // Spelled by hand, since a term may have any number of digits.
            Style::Json => {
                let mut fields = format!("\"sequence\":{},\"k\":{k}", json!(self.name));
                if let Term::Listed(listed) = term {
                    fields += &format!(",\"listed\":{listed}");
                }
                if let Some((n, value)) = entry {
                    fields += &n.map_or(String::new(), |n| format!(",\"n\":{n}"));
                    fields += &format!(",\"term\":{value}");
                }
                format!("{{{fields},\"files\":{}}}", json!(Vec::from_iter(files)))
            }
        }
    }
}
