//! The terms of any sequence, as a list, a b-file, CSV, JSON or a plot.

use super::format::Format;
use super::record::{Fields, Style};
use super::terms_picture;
use anyhow::{Result, bail, ensure};
use gamecert_input::k_set::KSet;
use gamecert_input::wording::{joined, printable};
use gamecert_rules::Term;
use serde_json::json;
use std::io::Write;

pub struct Terms<'a> {
    /// An A-number, or any other name.
    pub name: &'a str,
    /// Each index and its term, in the order of indices. A term is a whole number in decimal.
    pub terms: &'a [(i64, String)],
}

/// Fails if terms with these rising indices cannot have this format, which is known before a search.
pub fn accept(format: Format, indices: impl IntoIterator<Item = i64>) -> Result<()> {
    if format == Format::SvgValues {
        bail!("--format svg-values is for tables: use svg for terms");
    }
    let mut expected = None;
    for n in indices {
        if let Some(skipped) = expected.filter(|&expected| format == Format::BFile && n != expected)
        {
            bail!("a b-file may skip no index, but n={skipped} is not asked for");
        }
        expected = n.checked_add(1);
    }
    Ok(())
}

impl Terms<'_> {
    pub fn write(&self, format: Format, out: &mut dyn Write) -> Result<()> {
        accept(format, self.terms.iter().map(|(n, _)| *n))?;
        match format {
            Format::Text => writeln!(out, "{}", joined(self.terms.iter().map(|t| &t.1), ", "))?,
            Format::BFile => {
                // The OEIS takes only ASCII.
                let ascii =
                    |c: char| if c.is_ascii() { c.into() } else { c.escape_default().to_string() };
                writeln!(
                    out,
                    "# b-file for {}",
                    String::from_iter(printable(self.name).chars().map(ascii))
                )?;
                self.terms.iter().try_for_each(|(n, term)| writeln!(out, "{n} {term}"))?;
            }
            Format::Csv => {
                writeln!(out, "n,a(n)")?;
                self.terms.iter().try_for_each(|(n, term)| writeln!(out, "{n},{term}"))?;
            }
            Format::Json => {
                // Spelled by hand, since a term may have any number of digits.
                let term = |(n, term): &(i64, String)| format!("\n{{\"n\":{n},\"term\":{term}}}");
                let terms = joined(self.terms.iter().map(term), ",");
                writeln!(out, "{{\"sequence\":{},\"terms\":[{terms}\n]}}", json!(self.name))?;
            }
            Format::Svg | Format::SvgValues => terms_picture::draw(self.name, self.terms, out)?,
        }
        Ok(())
    }
}

/// The terms of a run, built in or from a rules file, as they come.
pub(super) struct Found {
    pub name: String,
    /// The least k of the sequence.
    first: u64,
    /// For a list of k, the index of its first term.
    offset: Option<i64>,
    pub settled: Vec<u64>,
    pub undecided: Vec<u64>,
    /// Each term and its index, which in a list of k is known only if every smaller k is settled.
    terms: Vec<(Option<i64>, String)>,
}

impl Found {
    /// Fails now, and not after a long search, if the style does not suit these k.
    pub fn new(
        name: String,
        first: u64,
        offset: Option<i64>,
        ks: &KSet,
        style: Style,
    ) -> Result<Self> {
        if let (Style::Only(format), Some(&(_, last))) = (style, ks.ranges().last()) {
            ensure!(
                offset.is_none() || *ks == KSet::range(first, last),
                "--format needs each term's index, and so every k before it: ask for {first}..{last}"
            );
            let around_a_gap = ks.ranges().windows(2).next().map(|two| [two[0].1, two[1].0]);
            accept(format, around_a_gap.into_iter().flatten().map(|k| k as i64))?;
        }
        Ok(Self {
            name,
            first,
            offset,
            settled: Vec::new(),
            undecided: Vec::new(),
            terms: Vec::new(),
        })
    }

    /// Notes the term, and returns its fields.
    pub fn settle(&mut self, k: u64, term: &Term) -> Fields {
        let is_unbroken = k == self.first + self.settled.len() as u64;
        let index = self.offset.and_then(|offset| offset.checked_add(self.terms.len() as i64));
        let (n, value) = match term {
            Term::Value(value) => (Some(k as i64), Some(value.clone())),
            Term::Listed(true) => (index.filter(|_| is_unbroken), Some(k.to_string())),
            Term::Listed(false) => (None, None),
        };
        self.settled.push(k);
        self.terms.extend(value.clone().map(|value| (n, value)));
        let listed = self.offset.map(|_| value.is_some());
        let names = ["sequence", "k", "listed", "n", "term"];
        names
            .into_iter()
            .zip([json!(self.name), json!(k), json!(listed), json!(n), json!(value)])
            .collect()
    }

    /// All the terms together.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> Result<()> {
        match style {
            _ if self.settled.is_empty() => {}
            Style::Words => {
                let terms = joined(self.terms.iter().map(|(_, term)| term), ", ");
                let terms = if terms.is_empty() { "none" } else { &terms };
                let ks = KSet::from_iter(self.settled.iter().copied());
                writeln!(out, "{} terms for k={ks}: {terms}", printable(&self.name))?;
            }
            Style::Only(format) => {
                // These forms cannot show a gap.
                let has_no_gaps =
                    matches!(format, Format::BFile | Format::Text) && self.offset.is_none();
                let gap = self.undecided.first().filter(|_| has_no_gaps);
                let indexed = self.terms.iter().filter_map(|(n, term)| Some(((*n)?, term.clone())));
                let terms =
                    &Vec::from_iter(indexed.filter(|(n, _)| gap.is_none_or(|&k| *n < k as i64)));
                Terms { name: &self.name, terms }.write(format, out)?;
            }
            Style::Json => {}
        }
        Ok(())
    }
}
