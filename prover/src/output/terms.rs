//! The terms of any sequence, as a list, a b-file, CSV, JSON or a plot.

use super::format::Format;
use super::terms_picture;
use anyhow::{Result, bail};
use gamecert_input::wording::{joined, printable};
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
    pub fn write(&self, format: Format, out: &mut impl Write) -> Result<()> {
        accept(format, self.terms.iter().map(|(n, _)| *n))?;
        match format {
            Format::Text => writeln!(out, "{}", joined(self.terms.iter().map(|t| &t.1), ", "))?,
            Format::BFile => {
                writeln!(out, "# {}", printable(self.name))?;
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
