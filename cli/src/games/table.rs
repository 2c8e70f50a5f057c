//! Prints a verified table.

use super::svg;
use crate::terminal;
use anyhow::{Result, ensure};
use gamecert_check::Verified;
use gamecert_check::games::heaps::advance;
use gamecert_check::games::heaps::table::{NO_POSITION, cells};
use gamecert_input::wording::joined;
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

/// A larger table would only flood the terminal.
const PRINTED_UNASKED: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
    /// A picture of the P-positions of two heaps
    Svg,
    /// A picture of the Grundy values of two heaps
    SvgValues,
}

impl Format {
    pub fn accept(self, shown: &[RangeInclusive<u32>]) -> Result<()> {
        let is_picture = matches!(self, Self::Svg | Self::SvgValues);
        let fits = !is_picture || plane(shown).is_some();
        ensure!(fits, "a picture needs two heaps: give any others one value, as in 0..9,0..9,1");
        Ok(())
    }
}

/// The two heaps that span the box, if the others are fixed.
pub fn plane(shown: &[RangeInclusive<u32>]) -> Option<[usize; 2]> {
    let varies = |&heap: &usize| shown.len() == 2 || shown[heap].start() < shown[heap].end();
    (0..shown.len()).filter(varies).collect::<Vec<_>>().try_into().ok()
}

/// The part of a table that was asked for. The certificate's box starts at zero, and ends with it.
pub struct View<'a> {
    pub claim: &'a Verified,
    pub shown: &'a [RangeInclusive<u32>],
}

impl View<'_> {
    /// Each cell and its value, the last heap fastest. `None` is a cell that is no position.
    pub fn each(
        &self,
        mut visit: impl FnMut(&[u32], Option<u32>) -> io::Result<()>,
    ) -> io::Result<()> {
        let corner: Vec<_> = self.shown.iter().map(|range| *range.end()).collect();
        let mut at = vec![0; corner.len()];
        for &value in self.claim.table() {
            if at.iter().zip(self.shown).all(|(heap, range)| range.contains(heap)) {
                visit(&at, (value != NO_POSITION).then_some(value))?;
            }
            advance(&mut at, &corner);
        }
        Ok(())
    }

    pub fn greatest(&self) -> u32 {
        self.claim.table().iter().copied().filter(|&value| value != NO_POSITION).max().unwrap_or(0)
    }
}

pub fn print(
    claim: &Verified,
    shown: &[RangeInclusive<u32>],
    format: Option<Format>,
) -> Result<()> {
    let spans: Vec<_> = shown.iter().map(|range| range.end() - range.start()).collect();
    if format.is_none() && cells(&spans) > PRINTED_UNASKED {
        terminal::note("to print the table, run this again with --format text, csv, json or svg");
        return Ok(());
    }
    let (view, out) = (&View { claim, shown }, &mut BufWriter::with_capacity(1 << 16, Terminal));
    match format.unwrap_or(Format::Text) {
        Format::Text => text(view, out),
        Format::Csv => csv(view, out),
        Format::Json => json(view, out),
        Format::Svg => svg::draw(view, false, out),
        Format::SvgValues => svg::draw(view, true, out),
    }?;
    Ok(out.flush()?)
}

struct Terminal;

impl Write for Terminal {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        terminal::write(text).map(|()| text.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A grid for two heaps, the first down and the second across, and else a line for each position.
fn text(view: &View, out: &mut impl Write) -> io::Result<()> {
    let Some([down, across]) = plane(view.shown) else {
        return view.each(|at, value| match value {
            Some(value) => writeln!(out, "{}: {value}", joined(at, ",")),
            None => Ok(()),
        });
    };
    let columns = &view.shown[across];
    let margin = view.shown[down].end().to_string().len();
    let width = view.greatest().max(*columns.end()).to_string().len();
    write!(out, "{:margin$} |", "")?;
    columns.clone().try_for_each(|column| write!(out, " {column:width$}"))?;
    write!(out, "\n{:-<margin$}-+{}", "", "-".repeat(columns.clone().count() * (width + 1)))?;
    view.each(|at, value| {
        if at[across] == *columns.start() {
            write!(out, "\n{:margin$} |", at[down])?;
        }
        write!(out, " {:>width$}", value.map_or(".".to_owned(), |value| value.to_string()))
    })?;
    writeln!(out)
}

fn csv(view: &View, out: &mut impl Write) -> io::Result<()> {
    (1..=view.shown.len()).try_for_each(|heap| write!(out, "heap{heap},"))?;
    writeln!(out, "grundy")?;
    view.each(|at, value| {
        value.map_or(Ok(()), |value| writeln!(out, "{},{value}", joined(at, ",")))
    })
}

fn json(view: &View, out: &mut impl Write) -> io::Result<()> {
    let setup = &view.claim.header().setup;
    let (game, parameters, digest) =
        (json!(setup.game), json!(setup.parameters), view.claim.blake3());
    write!(out, r#"{{"game":{game},"parameters":{parameters},"blake3":"{digest}","values":["#)?;
    let mut lead = "";
    view.each(|at, value| {
        let Some(value) = value else { return Ok(()) };
        let lead = std::mem::replace(&mut lead, ",");
        write!(out, "{lead}\n{{\"position\":[{}],\"grundy\":{value}}}", joined(at, ","))
    })?;
    writeln!(out, "\n]}}")
}
