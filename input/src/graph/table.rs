//! Edges under a heading, as a spreadsheet, R or pandas saves them.

use super::edges::{edge, is_attributes};
use super::form::Form;
use super::reading::Reading;
use super::vertices::{self, Edge, is_numeral, name};
use crate::lines::{self, Line};
use anyhow::{Result, bail, ensure};

/// Titles of the two columns that nobody would give to vertices.
const TITLES: [[&str; 2]; 7] = [
    ["source", "target"],
    ["source", "destination"],
    ["from", "to"],
    ["src", "dst"],
    ["tail", "head"],
    ["node1", "node2"],
    ["vertex1", "vertex2"],
];
/// Titles that may just as well be vertices.
const SHORT_TITLES: [[&str; 2]; 2] = [["v1", "v2"], ["u", "v"]];
const MAX_TITLE_LINES: usize = 10;

/// The index of the line that has known titles, or else of the last above a list of numbers.
pub fn heading(lines: &[&Line]) -> Option<usize> {
    let top = &lines[..lines.len().min(MAX_TITLE_LINES)];
    let is_numeric = |line: &&Line| line.words().into_iter().take(2).all(is_numeral);
    let first_numeric = top.iter().position(is_numeric);
    let titled = top[..first_numeric.unwrap_or(top.len())].iter().position(|line| has_titles(line));
    titled.or_else(|| first_numeric?.checked_sub(1))
}

pub fn has_titles(line: &Line) -> bool {
    let cells = lines::columns(line.text, lines::delimiter(line.text)).unwrap_or_default();
    titled_columns(&cells, &TITLES).is_some()
}

fn titled_columns(cells: &[&str], titles: &[[&str; 2]]) -> Option<[usize; 2]> {
    let plain = |cell: &str| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let column = |title| cells.iter().position(|cell| plain(cell) == title);
    titles
        .iter()
        .find_map(|&[from, to]| Some([column(from)?, column(to)?]))
        .map(|[a, b]| [a.min(b), a.max(b)])
}

pub fn read(lines: &[&Line]) -> Result<Reading> {
    let (above, rest) = lines.split_at(heading(lines).unwrap_or(0));
    let heading = rest[0];
    // Files that were joined repeat their heading.
    let body: Vec<_> = rest.iter().filter(|line| line.text != heading.text).collect();
    ensure!(!body.is_empty(), "the file holds a heading and no graph");
    let shared =
        lines::delimiter(heading.text).filter(|&c| body.iter().any(|line| line.text.contains(c)));
    let delimiter = shared.or(lines::delimiter(body[0].text));
    let titles = heading.blame(lines::columns(heading.text, delimiter))?;
    let known = titled_columns(&titles, &TITLES);
    let columns = known.or_else(|| titled_columns(&titles, &SHORT_TITLES));
    let edges = body.iter().map(|line| row(line, delimiter, columns, titles.len()));
    let edges = edges.collect::<Result<Vec<_>>>()?;
    let mut graph = vertices::graph(Form::Csv, &edges)?;
    graph.place = Some(format!("on line {}", heading.number));

    let has_number = heading.text.split(|c: char| !c.is_alphanumeric()).any(is_numeral);
    let is_vertex = |cell: &&str| graph.names.contains(&name(cell));
    let could_be_edge = match known {
        Some(_) => titles.iter().any(is_vertex),
        None => has_number || !graph.names.is_empty(),
    };
    if could_be_edge {
        let text = heading.text.trim();
        graph.doubt(heading, format!("`{text:.40}` may be a heading or a part of the graph"));
    }
    for line in above {
        let cells = lines::columns(line.text, delimiter).unwrap_or_default();
        let cells: Vec<_> = cells.into_iter().filter(|cell| !cell.is_empty()).collect();
        if cells.len() == 2 || cells.iter().any(|cell| is_numeral(cell)) {
            graph.doubt(line, "this line may be a title or a part of the graph");
        }
    }
    if let Some(alone) = edges.iter().find(|edge| is_note(edge, delimiter)) {
        graph.doubt(alone.line, "this line may be a note or a vertex without edges");
    }
    Ok(graph)
}

fn is_note(edge: &Edge, delimiter: Option<char>) -> bool {
    delimiter.is_some() && lines::delimiter(edge.line.text).is_none() && edge.line.words().len() > 1
}

fn row<'a>(
    line: &'a Line<'a>,
    delimiter: Option<char>,
    columns: Option<[usize; 2]>,
    width: usize,
) -> Result<Edge<'a>> {
    let cells = line.blame(lines::columns(line.text, delimiter))?;
    let filled: Vec<_> = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
    match columns {
        Some(columns) if width > 2 && cells.len() > 1 => {
            // Without a delimiter an empty cell leaves no trace, and the others move left.
            let is_short = cells.len() < width && delimiter.is_none();
            let is_long = cells.iter().skip(width).any(|cell| !cell.is_empty());
            let count = cells.len();
            ensure!(
                !is_short && !is_long,
                "line {}: the heading has {width} columns, but this line has {count}",
                line.number
            );
            Ok(Edge { line, ends: columns.map(|at| cells.get(at).copied().unwrap_or_default()) })
        }
        _ if filled.len() > 2 && width > 2 && !is_attributes(filled[2]) => {
            bail!(
                "line {}: which columns hold the vertices? Title them source and target",
                line.number
            )
        }
        _ => edge(line, Ok(filled)),
    }
}
