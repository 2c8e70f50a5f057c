//! A user's graph, as the parameters of `own-graph`. Vertices keep the file's numbers.

use super::notation::number;
use super::rules_file::listed;
use super::text_file::{self, Line};
use crate::terminal;
use anyhow::{Context, Result, anyhow, bail, ensure};
use gamecert_check::games::parameters::MAX_ITEMS;
use std::collections::BTreeSet;
use std::path::Path;

#[derive(Default)]
struct Graph {
    vertices: BTreeSet<u32>,
    edges: BTreeSet<(u32, u32)>,
}

pub fn read(path: &Path) -> Result<String> {
    let text = text_file::read(path)?;
    let graph = parse(&text_file::lines(&text)).with_context(|| path.display().to_string())?;
    let edges = graph.edges.iter().map(|(u, v)| format!("{u},{v}"));
    Ok(format!("vertices={};edges={}", listed(&graph.vertices, ","), listed(edges, "/")))
}

fn parse(lines: &[Line]) -> Result<Graph> {
    ensure!(!lines.is_empty(), "the file holds no graph");
    let is_problem = |line: &Line| matches!(line.words[..], ["p", _, _, ..]);
    let is_code = |line: &Line| matches!(line.words[..], [word] if number(word).is_err());
    if lines.iter().any(is_problem) {
        dimacs(lines)
    } else if lines.iter().all(is_code) {
        let several = "one certificate has one graph, but this is a second graph6 line";
        lines.get(1).map_or(Ok(()), |second| second.blame(Err(anyhow!(several))))?;
        lines[0].blame(graph6(lines[0].words[0]))
    } else {
        edge_list(lines)
    }
}

impl Graph {
    fn with_vertices(first: u32, count: usize) -> Result<Self> {
        ensure!(count <= MAX_ITEMS, "the graph has more than {MAX_ITEMS} vertices");
        Ok(Self { vertices: (first..).take(count).collect(), edges: BTreeSet::new() })
    }

    /// A loop changes nothing in Node-Kayles, so it only adds its vertex.
    fn join(&mut self, u: u32, v: u32) -> Result<()> {
        self.vertices.extend([u, v]);
        self.edges.extend((u != v).then_some((u.min(v), u.max(v))));
        ensure!(self.vertices.len() <= MAX_ITEMS, "the graph has more than {MAX_ITEMS} vertices");
        Ok(())
    }
}

/// Six bits a character: the number of vertices, then the upper triangle column by column.
fn graph6(word: &str) -> Result<Graph> {
    let word = word.strip_prefix(">>graph6<<").unwrap_or(word);
    let is_graph6 = word.bytes().all(|byte| (63..=126).contains(&byte));
    ensure!(is_graph6, "this is neither graph6 (sparse6 and digraph6 are not read) nor an edge");
    let groups: Vec<usize> = word.bytes().map(|byte| usize::from(byte - 63)).collect();
    let (count, bits) = match &groups[..] {
        [63, high, middle, low, bits @ ..] => ((high << 12) | (middle << 6) | low, bits),
        [count @ 0..63, bits @ ..] => (*count, bits),
        _ => bail!("the graph6 line is cut short"),
    };
    let mut graph = Graph::with_vertices(0, count)?;
    let needed = (count * count.saturating_sub(1) / 2).div_ceil(6);
    ensure!(bits.len() == needed, "graph6 for {count} vertices has {needed} characters of edges");
    let pairs = (0..count as u32).flat_map(|v| (0..v).map(move |u| (u, v))).enumerate();
    let joined = pairs.filter(|(bit, _)| (bits[bit / 6] >> (5 - bit % 6)) & 1 == 1);
    graph.edges = joined.map(|(_, edge)| edge).collect();
    Ok(graph)
}

fn dimacs(lines: &[Line]) -> Result<Graph> {
    let mut lines = lines.iter().filter(|line| line.words[0] != "c");
    let problem = lines.next().context("the line `p edge VERTICES EDGES` is missing")?;
    let (mut graph, declared) = problem.blame(match problem.words[..] {
        ["p", "edge" | "edges" | "col", vertices, edges] => number(vertices)
            .and_then(|count| Ok((Graph::with_vertices(1, count as usize)?, number(edges)?))),
        _ => Err(anyhow!("expected `p edge VERTICES EDGES` before any edge")),
    })?;
    let (count, mut listed) = (graph.vertices.len() as u32, 0);
    let vertex = |word| {
        let vertex = number(word)?;
        ensure!((1..=count).contains(&vertex), "there is no vertex {vertex}: they are 1..{count}");
        Ok(vertex)
    };
    for line in lines {
        line.blame(match line.words[..] {
            ["e", u, v] => vertex(u).and_then(|u| graph.join(u, vertex(v)?)),
            _ => Err(anyhow!("expected `e VERTEX VERTEX`")),
        })?;
        listed += 1;
    }
    // Files differ in whether they list, and count, each edge once or in both directions.
    let distinct = graph.edges.len();
    let agrees = [listed, distinct, 2 * distinct].contains(&(declared as usize));
    let cut = anyhow!("{declared} edges are declared, but the file has {listed}");
    problem.blame(if agrees { Ok(graph) } else { Err(cut) })
}

/// Two vertices a line, or one that may have no edge. Only vertices that appear exist.
fn edge_list(mut lines: &[Line]) -> Result<Graph> {
    // `1.0` is a misspelt number and not a name, which would differ from `1`.
    let looks_numeric =
        |word: &&str| word.contains(char::is_numeric) && word.parse::<f64>().is_ok();
    let is_numeric = |line: &Line| line.words.iter().take(2).all(looks_numeric);
    let first_words = lines[0].words.join(" ").to_ascii_lowercase();
    let is_heading = ["source target", "from to"].contains(&first_words.as_str());
    if is_heading || lines.len() > 1 && !is_numeric(&lines[0]) && lines[1..].iter().all(is_numeric)
    {
        ensure!(lines.len() > 1, "the file holds a heading and no graph");
        let has_number = lines[0].words.iter().any(|word| number(word).is_ok());
        let unclear = anyhow!("this is neither a heading nor an edge between two numbers");
        lines[0].blame(if has_number { Err(unclear) } else { Ok(()) })?;
        lines = &lines[1..];
    }

    let (mut graph, mut names) = (Graph::default(), Vec::new());
    let has_numbers = lines.iter().any(is_numeric);
    let mut vertex = |word| match has_numbers {
        true => number(word),
        false => Ok(names.iter().position(|name| *name == word).unwrap_or_else(|| {
            names.push(word);
            names.len() - 1
        }) as u32),
    };
    for line in lines {
        line.blame(match line.words[..] {
            [_] if line.has_separator => Err(anyhow!("one end of this edge is missing")),
            [v] => vertex(v).and_then(|v| graph.join(v, v)),
            // NetworkX writes `{}` after an edge without data.
            [u, v] | [u, v, "{}"] => vertex(u).and_then(|u| graph.join(u, vertex(v)?)),
            _ => Err(anyhow!("expected the two vertices of an edge, and nothing else")),
        })?;
    }
    if has_numbers {
        lines[0].blame(refuse_counts(&lines[0], &graph, lines.len() - 1))?;
    } else {
        terminal::note(&format!("the vertices are numbered from 0 as: {}", names.join(", ")));
    }
    Ok(graph)
}

/// Some formats begin with `VERTICES EDGES` or `VERTICES`, which would pass for part of the graph.
fn refuse_counts(first: &Line, graph: &Graph, edges: usize) -> Result<()> {
    let numbers: Vec<_> = first.words.iter().flat_map(|word| number(word)).collect();
    let is_top =
        |count: u32| graph.vertices.iter().rev().all(|&v| v <= count || numbers.contains(&v));
    let could_be_counts = match numbers[..] {
        [count, listed] => listed as usize == edges && is_top(count) && count > 1,
        [count] => is_top(count),
        _ => false,
    };
    ensure!(
        edges == 0 || !could_be_counts,
        "this line may count the vertices and edges: delete it if so, or else move it down"
    );
    Ok(())
}
