//! From the words that stand for vertices to a graph. Numbers are kept, and names are numbered.

use super::form::Form;
use super::reading::Reading;
use crate::lines::{self, Line, unquote};
use crate::notation::number;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

/// An edge as the file spells it. A vertex alone is both ends.
#[derive(Clone, Copy)]
pub struct Edge<'a> {
    pub line: &'a Line<'a>,
    pub ends: [&'a str; 2],
}

impl Edge<'_> {
    fn numerals(&self) -> usize {
        self.ends.into_iter().filter(|end| is_numeral(end)).count()
    }
}

/// `1.0` and `-1` are misspelt numbers and not names, which would differ from `1`.
pub fn is_numeral(cell: &str) -> bool {
    cell.contains(char::is_numeric) && unquote(cell).parse::<f64>().is_ok()
}

/// The name in a cell. `(0, 1)` and `(0,1)` are one tuple.
pub fn name(cell: &str) -> String {
    let name = unquote(cell);
    let between = if name.starts_with(['(', '[', '{']) { "" } else { " " };
    name.split_whitespace().collect::<Vec<_>>().join(between)
}

pub fn graph(form: Form, edges: &[Edge]) -> Result<Reading> {
    ensure!(!edges.is_empty(), "the file holds no graph");
    let mut graph = Reading::new(form, 0, 0)?;
    let has_numbers = form != Form::Names && edges.iter().any(|edge| edge.numerals() == 2);
    let mut spellings = BTreeMap::new();
    for edge in edges {
        let mut vertex = |cell| {
            let name = name(cell);
            lines::refuse_failed_cell(&name)?;
            ensure!(!name.is_empty(), "one end of this edge is missing");
            if !has_numbers {
                return Ok(named(&mut graph, name, edge.line));
            }
            let vertex = number(&name)?;
            let first = spellings.entry(vertex).or_insert_with(|| name.clone());
            if *first != name {
                graph
                    .doubt(edge.line, format!("{first} and {name} may be one number or two names"));
            }
            Ok(vertex)
        };
        let u = edge.line.blame(vertex(edge.ends[0]))?;
        let v = edge.line.blame(vertex(edge.ends[1]))?;
        edge.line.blame(graph.join(u, v))?;
    }
    if !has_numbers {
        doubt_stray_numbers(&mut graph, edges);
    }
    Ok(graph)
}

fn named(graph: &mut Reading, name: String, line: &Line) -> u32 {
    let known = graph.names.iter().position(|known| *known == name);
    known.unwrap_or_else(|| {
        if let Some(reason) = oddity(&name, &graph.names) {
            graph.doubt(line, reason);
        }
        graph.names.push(name);
        graph.names.len() - 1
    }) as u32
}

/// Why a name that follows these may be a slip.
fn oddity(name: &str, earlier: &[String]) -> Option<String> {
    let fold = |name: &str| name.trim_end_matches('.').nfkc().collect::<String>().to_lowercase();
    let folded = fold(name);
    // Short names such as `a` and `A` differ on purpose.
    let is_word = folded.chars().filter(|c| c.is_alphabetic()).count() > 1;
    if let Some(twin) = earlier.iter().find(|other| is_word && fold(other) == folded) {
        return Some(format!("\"{twin:.40}\" and \"{name:.40}\" may be one vertex or two"));
    }
    let is_missing = ["NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "None"].contains(&name);
    let is_syntax = !name.contains(char::is_alphanumeric)
        || name.ends_with([':', '='])
        || name.contains('"')
        || lines::cells(&folded).is_err();
    let is_unlike =
        earlier.first().is_some_and(|first| first.starts_with('(') != name.starts_with('('));
    (is_missing || is_syntax || is_unlike)
        .then(|| format!("\"{name:.40}\" may not be meant as a vertex"))
}

/// Names and numbers mix only as the two sides of a graph. Elsewhere a line such as `Total 3` is likelier.
fn doubt_stray_numbers(graph: &mut Reading, edges: &[Edge]) {
    let has_word = |edge: &Edge| edge.ends.iter().any(|end| end.contains(char::is_alphabetic));
    let has_sides = edges.iter().all(|edge| edge.numerals() == 1 && has_word(edge));
    if let Some(stray) = edges.iter().find(|edge| edge.numerals() > 0 && !has_sides) {
        graph.doubt(stray.line, "this line has a number where others have names");
    }
}

/// `#chess ant` is a comment or an edge.
pub fn doubt_comments(graph: &mut Reading, all: &[Line]) {
    let width = |text| lines::columns(text, lines::delimiter(text)).map_or(0, |cells| cells.len());
    let widest = all.iter().map(|line| width(line.text)).max().unwrap_or(0);
    for line in all.iter().filter(|line| line.text != line.literal) {
        let cells =
            lines::columns(line.literal, lines::delimiter(line.literal)).unwrap_or_default();
        let could_be_edge = !graph.names.is_empty() && (2..=widest).contains(&cells.len());
        let belongs = !line.text.trim().is_empty()
            || cells.iter().any(|cell| graph.names.contains(&name(cell)))
            || cells.iter().all(|cell| cell.starts_with(['#', '%']));
        if could_be_edge && belongs {
            let word = line.literal[line.text.len()..].split(lines::is_separator).next();
            let word = word.unwrap_or_default();
            graph.doubt(line, format!("\"{word:.40}\" may start a comment or name a vertex"));
        }
    }
}
