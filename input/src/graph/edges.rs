//! Lists with one edge on each line.

use super::form::Form;
use super::reading::Reading;
use super::vertices::{self, Edge, is_numeral, name};
use crate::lines::{self, Line, unquote};
use crate::notation::number;
use anyhow::{Context, Result, bail, ensure};

/// Two vertices a line, or one that may have no edge. Only vertices that appear exist.
pub fn plain(lines: &[&Line]) -> Result<Reading> {
    let edges = lines.iter().map(|line| edge(line, lines::cells(line.text)));
    let edges = edges.collect::<Result<Vec<_>>>()?;
    let mut graph = vertices::graph(Form::Edges, &edges)?;
    if edges.iter().all(|edge| edge.ends[0] == edge.ends[1]) && lines[0].words().len() == 1 {
        graph.doubt(lines[0], "no line holds an edge");
    }
    doubt_first_and_last(&mut graph, &edges);
    Ok(graph)
}

/// As [`plain`], but numbers and `#words` are names, and a name may hold spaces.
pub fn names(all: &[Line]) -> Result<Reading> {
    let lines = all.iter().filter(|line| line.literal.contains(|c| !lines::is_separator(c)));
    let delimiter = lines.clone().find_map(|line| lines::delimiter(line.literal));
    let edges = lines.map(|line| {
        let cells = lines::columns(line.literal, delimiter);
        edge(line, cells.map(|cells| cells.into_iter().filter(|cell| !cell.is_empty()).collect()))
    });
    let edges = edges.collect::<Result<Vec<_>>>()?;
    let mut graph = vertices::graph(Form::Names, &edges)?;
    graph.doubt(edges[0].line, "the words may not all be names");
    Ok(graph)
}

pub fn edge<'a>(line: &'a Line<'a>, cells: Result<Vec<&'a str>>) -> Result<Edge<'a>> {
    let ends = cells.and_then(|cells| match cells[..] {
        [alone] if lines::split(line.text, |c| c == ',' || c == ';')?.len() > 1 => {
            bail!("one end of this edge is missing, as {alone:.40} stands alone beside a separator")
        }
        [alone] => Ok([alone, alone]),
        [u, v] if !is_attributes(v) => Ok([u, v]),
        [u, v, data] if is_attributes(data) => Ok([u, v]),
        _ => bail!("expected the two vertices of an edge, and nothing else"),
    });
    Ok(Edge { line, ends: line.blame(ends)? })
}

/// NetworkX writes a dictionary after each edge.
pub fn is_attributes(cell: &str) -> bool {
    let cell = unquote(cell);
    cell == "{}" || cell.starts_with('{') && cell.contains(':')
}

/// A heading, a title and a footer each look like an edge or a vertex that meets no other.
fn doubt_first_and_last(graph: &mut Reading, edges: &[Edge]) {
    let [first, .., last] = edges else { return };
    let stands_apart = |edge: &Edge| {
        let ends = edge.ends.map(name);
        let mut others = edges.iter().filter(|other| other.ends != edge.ends);
        !others.any(|other| other.ends.iter().any(|end| ends.contains(&name(end))))
    };
    let is_tuple = first.ends[0].starts_with('(');
    let is_named = !graph.names.is_empty() && !is_tuple;
    let has_attributes = first.line.text.trim_end().ends_with('}');
    let is_count = first.ends[0] == first.ends[1]
        && number(first.ends[0]).is_ok_and(|n| n as usize == edges.len() - 1);
    if (is_named && !has_attributes || is_count) && stands_apart(first) {
        let text = first.line.text.trim();
        graph.doubt(first.line, format!("`{text:.40}` may be a heading or a part of the graph"));
    }
    let is_unlike =
        lines::delimiter(last.line.text).is_none() && lines::delimiter(first.line.text).is_some();
    if is_named && is_unlike && last.ends[0] != last.ends[1] && stands_apart(last) {
        graph.doubt(last.line, "this line may be a note or an edge");
    }
}

/// The first two cells of each line. The others are data, such as a weight.
pub fn weighted(lines: &[&Line]) -> Result<Reading> {
    let rows = lines.iter().map(|line| line.blame(lines::cells(line.text)));
    let rows = rows.collect::<Result<Vec<_>>>()?;
    let edges = lines
        .iter()
        .zip(&rows)
        .map(|(line, cells)| edge(line, Ok(cells.iter().copied().take(2).collect())));
    let edges = edges.collect::<Result<Vec<_>>>()?;
    let mut graph = vertices::graph(Form::Weighted, &edges)?;
    let is_named = !graph.names.is_empty();
    let is_data =
        |cell: &&str| if is_named { is_numeral(cell) } else { number(unquote(cell)).is_err() };
    for (line, cells) in lines.iter().zip(&rows) {
        let is_mixed = is_named && cells.iter().take(2).any(|cell| is_numeral(cell));
        if cells.len() < 3
            || cells.len() != rows[0].len()
            || is_mixed
            || !cells[2..].iter().all(is_data)
        {
            graph.doubt(line, "the further cells may be data or vertices");
        }
    }
    Ok(graph)
}

/// `VERTICES EDGES` or `VERTICES`, then the edges. The vertices count from 0 if that appears, else from 1.
pub fn counted(lines: &[&Line]) -> Result<Reading> {
    let head = lines.iter().take(2).take_while(|line| line.words().len() == 1).count().max(1);
    let (head, body) = lines.split_at(head);
    let counts = head.iter().flat_map(|line| line.words()).map(|word| Ok(number(word)? as usize));
    let counts = lines[0].blame(counts.collect::<Result<Vec<_>>>())?;
    let edges = body.iter().map(|line| edge(line, lines::cells(line.text)));
    let edges = edges.collect::<Result<Vec<_>>>()?;
    let mut graph = vertices::graph(Form::Counted, &edges)?;
    lines[0].blame(add_counted_vertices(&mut graph, &counts, body.len()))?;
    if let Some(alone) = body.iter().find(|line| line.words().len() == 1) {
        graph.doubt(alone, "a vertex stands alone, which the count makes needless");
    }
    Ok(graph)
}

fn add_counted_vertices(graph: &mut Reading, counts: &[usize], lines: usize) -> Result<()> {
    ensure!(counts.len() <= 2, "expected the numbers of vertices and edges, and nothing else");
    if let Some(&declared) = counts.get(1) {
        let has_both_directions = declared == graph.edges.len() && lines == 2 * declared;
        let agrees = declared == lines || has_both_directions;
        ensure!(agrees, "{declared} edges are declared, but the file has {lines}");
    }
    let count = counts[0];
    let last = *graph.vertices.last().context("the file holds no graph")?;
    if graph.vertices.len() != count {
        let first = u32::from(!graph.vertices.contains(&0));
        let fits = graph.names.is_empty() && ((last - first) as usize) < count;
        ensure!(fits, "{count} vertices are declared, but the file has others");
        graph.vertices = Reading::new(Form::Counted, first, count)?.vertices;
    }
    Ok(())
}
