//! DIMACS and PACE: a line `p KIND VERTICES EDGES`, then edges between 1..VERTICES.

use super::form::Form;
use super::reading::Reading;
use crate::lines::Line;
use crate::notation::number;
use anyhow::{Context, Result, anyhow, bail, ensure};

const DIMACS_KINDS: [&str; 4] = ["edge", "edges", "col", "clq"];
const PACE_KINDS: [&str; 7] = ["tw", "td", "tdp", "tww", "ds", "vc", "cep"];

pub fn is_problem(line: &Line) -> bool {
    match line.words()[..] {
        ["p" | "P", kind, count, ref rest @ ..] => {
            number(count).is_ok() && (!rest.is_empty() || DIMACS_KINDS.contains(&kind))
        }
        _ => false,
    }
}

pub fn read(lines: &[&Line]) -> Result<Reading> {
    let mut lines = lines.iter().filter(|line| !line.words()[0].eq_ignore_ascii_case("c"));
    let problem = lines.next().context("the line `p edge VERTICES EDGES` is missing")?;
    let (mut graph, declared) = problem.blame(empty_graph(problem))?;
    let count = graph.vertices.len() as u32;
    let vertex = |word| {
        let vertex = number(word)?;
        ensure!((1..=count).contains(&vertex), "there is no vertex {vertex}: they are 1..{count}");
        Ok(vertex)
    };
    let mut listed = 0;
    for line in lines {
        let ends = match (graph.form, &line.words()[..]) {
            // The weight of a vertex or an edge changes nothing in Node-Kayles.
            (Form::Dimacs, &["n" | "N", v, _]) => {
                line.blame(vertex(v))?;
                continue;
            }
            (Form::Dimacs, &["e" | "E", u, v] | &["e" | "E", u, v, _]) | (Form::Pace, &[u, v]) => {
                Ok([u, v])
            }
            (Form::Dimacs, _) => Err(anyhow!("expected `e VERTEX VERTEX`")),
            _ => Err(anyhow!("expected `VERTEX VERTEX`")),
        };
        line.blame(ends.and_then(|[u, v]| graph.join(vertex(u)?, vertex(v)?)))?;
        listed += 1;
    }
    // Files differ in whether they list, and count, each edge once or in both directions.
    let agrees = [listed, graph.edges.len(), 2 * graph.edges.len()].contains(&declared);
    let cut = anyhow!("{declared} edges are declared, but the file has {listed}");
    if declared > listed {
        graph.doubt(problem, format!("{cut}: it is cut short, or counts each edge twice"));
    }
    problem.blame(if agrees { Ok(graph) } else { Err(cut) })
}

/// The vertices, and how many edges are to come.
fn empty_graph(problem: &Line) -> Result<(Reading, usize)> {
    let ["p" | "P", kind, vertices, edges] = problem.words()[..] else {
        bail!("expected `p edge VERTICES EDGES` before any edge");
    };
    let form = match kind.to_ascii_lowercase().as_str() {
        kind if DIMACS_KINDS.contains(&kind) => Form::Dimacs,
        kind if PACE_KINDS.contains(&kind) => Form::Pace,
        _ => bail!(
            "a DIMACS or PACE file of the kind `p {kind:.40}` is not read, only `p edge` or `p tw` and the like"
        ),
    };
    Ok((Reading::new(form, 1, number(vertices)? as usize)?, number(edges)? as usize))
}
