//! Prints a verified table.

use super::format::Format;
use super::table_picture;
use super::table_view::{View, plane};
use crate::progress::note;
use anyhow::{Result, ensure};
use gamecert_check::Verified;
use gamecert_check::games::heaps::table::cells;
use gamecert_input::wording::joined;
use serde_json::json;
use std::io::{self, Write};
use std::ops::RangeInclusive;

/// A larger table would only flood the terminal.
pub const PRINTED_UNASKED: u64 = 10_000;

pub fn accept(format: Format, shown: &[RangeInclusive<u32>]) -> Result<()> {
    let is_sequence = format != Format::BFile || shown.len() == 1;
    ensure!(is_sequence, "--format b-file is for sequences: use csv for a table");
    let is_picture = matches!(format, Format::Svg | Format::SvgValues);
    let fits = !is_picture || plane(shown).is_some();
    ensure!(fits, "a picture needs two heaps: give any others one value, as in 0..9,0..9,1");
    Ok(())
}

pub fn write(
    claim: &Verified,
    shown: &[RangeInclusive<u32>],
    format: Option<Format>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let spans: Vec<_> = shown.iter().map(|range| range.end() - range.start()).collect();
    if format.is_none() && cells(&spans) > PRINTED_UNASKED {
        note("to print the table, run this again with --format text, csv, json or svg");
        return Ok(());
    }
    let view = &View { claim, shown };
    match format.unwrap_or(Format::Text) {
        Format::Text => text(view, out),
        Format::BFile => {
            view.each(|at, value| value.map_or(Ok(()), |value| writeln!(out, "{} {value}", at[0])))
        }
        Format::Csv => csv(view, out),
        Format::Json => json(view, out),
        Format::Svg => table_picture::draw(view, false, out),
        Format::SvgValues => table_picture::draw(view, true, out),
    }
}

/// A grid for two heaps, the first down and the second across, and else a line for each position.
fn text(view: &View, out: &mut dyn Write) -> io::Result<()> {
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

fn csv(view: &View, out: &mut dyn Write) -> io::Result<()> {
    (1..=view.shown.len()).try_for_each(|heap| write!(out, "heap{heap},"))?;
    writeln!(out, "grundy")?;
    view.each(|at, value| {
        value.map_or(Ok(()), |value| writeln!(out, "{},{value}", joined(at, ",")))
    })
}

fn json(view: &View, out: &mut dyn Write) -> io::Result<()> {
    let setup = &view.claim.header().setup;
    let game = json!(setup.game);
    let parameters = json!(setup.parameters);
    let digest = view.claim.blake3();
    write!(out, r#"{{"game":{game},"parameters":{parameters},"blake3":"{digest}","values":["#)?;
    let mut lead = "";
    view.each(|at, value| {
        let Some(value) = value else { return Ok(()) };
        let lead = std::mem::replace(&mut lead, ",");
        write!(out, "{lead}\n{{\"position\":[{}],\"grundy\":{value}}}", joined(at, ","))
    })?;
    writeln!(out, "\n]}}")
}
