//! Edges in brackets, as Python, Mathematica and JSON print them: `(0, 1)` or `{{1, 2}, {2, 3}}`.

use super::edges::is_attributes;
use super::form::Form;
use super::reading::Reading;
use super::vertices::{self, Edge};
use crate::lines::{self, Line};
use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;

pub const OPENING: [char; 3] = ['(', '[', '{'];

pub fn read(lines: &[&Line]) -> Result<Reading> {
    // A list may run over many lines.
    let mut text = String::new();
    let mut starts = Vec::new();
    for line in lines {
        starts.push(text.len());
        text += line.text;
        text.push('\n');
    }
    let line_of = |cell: &str| {
        let offset = cell.as_ptr().addr() - text.as_ptr().addr();
        lines[starts.partition_point(|&start| start <= offset) - 1]
    };

    let items = lines[0].blame(items(&text))?;
    let edge = |item| Ok(Edge { line: line_of(item), ends: line_of(item).blame(ends(item))? });
    let edges = items.iter().copied().map(edge).collect::<Result<Vec<_>>>()?;
    let mut graph = vertices::graph(Form::Pairs, &edges)?;

    // A list of pairs has no cause to repeat one, but a list of edges between tuples has.
    let has_two_a_line =
        lines.iter().all(|line| lines::cells(line.text).is_ok_and(|cells| cells.len() == 2));
    let mut seen = BTreeSet::new();
    let odd = edges.iter().find(|edge| edge.ends[0] == edge.ends[1] || !seen.insert(edge.ends));
    if let Some(edge) = odd.filter(|_| has_two_a_line) {
        graph.doubt(edge.line, "the pairs may be edges or vertices");
    }
    Ok(graph)
}

/// The pairs, without the brackets of a list that holds them all.
fn items(text: &str) -> Result<Vec<&str>> {
    let items = lines::cells(text)?;
    if let [only] = items[..]
        && let Some(inner) = inside(only).map(lines::cells).transpose()?
        && inner.iter().all(|item| inside(item).is_some())
    {
        let is_unclear = only.starts_with('(') && inner.len() == 2;
        ensure!(!is_unclear, "this may be two edges or one between tuples: put the list in [ ]");
        return Ok(inner);
    }
    Ok(items)
}

fn inside(item: &str) -> Option<&str> {
    item.strip_prefix(OPENING)?.strip_suffix([')', ']', '}'])
}

fn ends(item: &str) -> Result<[&str; 2]> {
    match inside(item).map(lines::cells).transpose()?.as_deref() {
        Some(&[u, v]) => Ok([u, v]),
        Some(&[u, v, data]) if is_attributes(data) => Ok([u, v]),
        _ => bail!("expected a pair such as (0, 1), not {item:.40}"),
    }
}
