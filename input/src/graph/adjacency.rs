//! Forms with one line for each vertex.

use super::form::Form;
use super::reading::Reading;
use super::vertices::{self, Edge, name};
use crate::lines::{self, Line, unquote};
use crate::notation::number;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::BTreeSet;

/// The two sides of `1: 2 3`.
pub fn around_colon(text: &str) -> Option<(&str, &str)> {
    let (vertex, neighbours) = text.split_once(':')?;
    let is_one = lines::cells(vertex).is_ok_and(|cells| cells.len() == 1);
    let is_name =
        !neighbours.starts_with(char::is_whitespace) && vertex.contains(char::is_alphabetic);
    (is_one && (!is_name || neighbours.is_empty())).then_some((vertex.trim(), neighbours))
}

/// A vertex and then its neighbours, with or without a colon between.
pub fn lists(lines: &[&Line]) -> Result<Reading> {
    let mut edges = Vec::new();
    let mut heads = BTreeSet::new();
    let mut widths = BTreeSet::new();
    for line in lines {
        let cells = line.blame(match around_colon(line.text) {
            Some((vertex, rest)) => {
                let rest = rest.trim().trim_end_matches([',', ';']);
                let bare = rest.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
                lines::cells(bare.unwrap_or(rest)).map(|cells| [vec![vertex], cells].concat())
            }
            None => lines::cells(line.text),
        })?;
        let head = *line.blame(cells.first().context("expected a vertex"))?;
        edges.extend(
            cells
                .iter()
                .skip(usize::from(cells.len() > 1))
                .map(|&cell| Edge { line, ends: [head, cell] }),
        );
        heads.insert(name(head));
        widths.insert(cells.len());
    }
    let mut graph = vertices::graph(Form::Lists, &edges)?;
    let has_colons = lines.iter().all(|line| around_colon(line.text).is_some());
    let has_line_each = heads.len() == lines.len() && heads.len() == graph.vertices.len();
    let is_ragged = widths.len() > 1 && widths.last() > Some(&2);
    if !(has_colons || has_line_each && is_ragged) {
        graph.doubt(lines[0], "the lines may not be lists of neighbours");
    }
    Ok(graph)
}

/// A symmetric matrix, perhaps with labels on its left, and a line of labels or its order above.
pub fn matrix(lines: &[&Line]) -> Result<Reading> {
    let width = entries(lines[lines.len() - 1]).len();
    let square = |order: usize| {
        let above = lines.len().checked_sub(order).filter(|&above| above <= 1 && order > 1);
        let count = lines.len();
        let unfit = || format!("line {}: {count} lines of {width} make no square", lines[0].number);
        square(&lines[above.with_context(unfit)?..], width)
    };
    square(width).or_else(|fault| square(width - 1).map_err(|_| fault))
}

fn entries<'a>(line: &Line<'a>) -> Vec<&'a str> {
    let words = line.words().into_iter().map(|word| word.trim_matches(|c| "[]{}()".contains(c)));
    match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [bits] if bits.bytes().all(|bit| b"01".contains(&bit)) => bits.matches(|_| true).collect(),
        [] => vec![line.text],
        ref words => words.to_vec(),
    }
}

fn square(lines: &[&Line], width: usize) -> Result<Reading> {
    let mut graph = lines[0].blame(Reading::new(Form::Matrix, 0, lines.len()))?;
    let mut rows: Vec<Vec<f64>> = Vec::new();
    for (u, line) in lines.iter().enumerate() {
        let cells = entries(line);
        ensure!(cells.len() == width, "line {}: expected {width} entries", line.number);
        let entry = |cell: &&str| {
            unquote(cell).parse().map_err(|_| anyhow!("\"{cell:.40}\" is not a number"))
        };
        let row: Vec<f64> = line.blame(cells[width - lines.len()..].iter().map(entry).collect())?;
        for (v, earlier) in rows.iter().enumerate() {
            ensure!(row[v] == earlier[u], "line {}: the matrix is not symmetric", line.number);
            if row[v] != 0.0 {
                graph.join(u as u32, v as u32)?;
            }
        }
        if row[u] != 0.0 || width > 2 && row.iter().any(|entry| ![0.0, 1.0].contains(entry)) {
            graph.doubt(line, "an adjacency matrix has 0 on its diagonal, and 0 or 1 elsewhere");
        }
        rows.push(row);
    }
    if lines.len() == 2 && width == 3 {
        graph.doubt(lines[0], "these may be two edges with weights");
    }
    Ok(graph)
}

/// `VERTICES EDGES`, then the neighbours of 1, of 2 and so on. A blank line is a vertex too.
pub fn metis(all: &[Line]) -> Result<Reading> {
    let lines = all.iter().filter(|line| line.whole.is_empty() || !line.words().is_empty());
    let mut lines = lines.skip_while(|line| line.whole.is_empty());
    let head = lines.next().context("the file holds no graph")?;
    let counts = head.words().into_iter().map(number).collect::<Result<Vec<_>>>();
    let ([count, declared] | [count, declared, 0]) = head.blame(counts)?[..] else {
        bail!("line {}: expected `VERTICES EDGES`; METIS with weights is not read", head.number);
    };
    let mut graph = head.blame(Reading::new(Form::Metis, 1, count as usize))?;
    let mut arcs = BTreeSet::new();
    for (u, line) in (1..).zip(lines) {
        for word in line.words() {
            let v = line.blame(number(word))?;
            let fits = u <= count && u != v && (1..=count).contains(&v);
            ensure!(fits, "line {}: {u} and {v} are not two vertices of 1..{count}", line.number);
            arcs.insert((u, v));
            graph.join(u, v)?;
        }
    }
    let agrees = arcs.len() == 2 * graph.edges.len() && graph.edges.len() == declared as usize;
    ensure!(agrees, "line {}: expected {declared} edges, each in both directions", head.number);
    Ok(graph)
}
