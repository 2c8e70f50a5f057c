//! A digraph as a list with one arc on each line.

use super::vertices::{self, name};
use super::{edges, foreign};
use crate::lines;
use crate::notation::{MAX_ITEMS, listed, number};
use crate::wording::counted;
use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;

const HEADINGS: [[&str; 2]; 3] = [["source", "target"], ["from", "to"], ["tail", "head"]];

pub struct Digraph {
    count: u32,
    arcs: BTreeSet<(u32, u32)>,
    /// The name of each vertex, unless the file numbers them.
    names: Vec<String>,
}

/// `a b` and `a -> b` are arcs, and a vertex may stand alone.
pub fn read(text: &str) -> Result<Digraph> {
    let text = text.replace("<->", "<-").replace("->", ",");
    let all = lines::all(&text)?;
    foreign::refuse(&all)?;
    let filled = lines::filled(&all);
    let first = filled.first().map(|line| line.words().join(" ").to_lowercase());
    let has_heading = |words: [&str; 2]| first == Some(words.join(" "));
    let is_reversed = HEADINGS.iter().any(|&[tail, head]| has_heading([head, tail]));
    let body = &filled[usize::from(is_reversed || HEADINGS.into_iter().any(has_heading))..];
    ensure!(!body.is_empty(), "the file holds no digraph");
    if let Some(line) = body.iter().find(|line| line.text.contains("<-")) {
        bail!("line {}: write each arc from its tail to its head, as in `a -> b`", line.number);
    }

    let mut graph = edges::plain(body)?;
    vertices::doubt_comments(&mut graph, &all);
    if let Some(doubt) = &graph.doubt {
        bail!("{doubt}: delete it or spell it otherwise");
    }
    let last = graph.vertices.last().copied().unwrap_or(0);
    ensure!((last as usize) < MAX_ITEMS, "the vertices must be numbered below {MAX_ITEMS}");

    let vertex = |cell: &str| match graph.names.iter().position(|known| *known == name(cell)) {
        Some(index) => Ok(index as u32),
        None => number(&name(cell)),
    };
    let mut arcs = Vec::new();
    for line in body {
        if let [left, right, ..] = lines::cells(line.text)?[..] {
            let [tail, head] = if is_reversed { [right, left] } else { [left, right] };
            arcs.push((vertex(tail)?, vertex(head)?));
        }
    }
    let could_be_counts = |&(vertices, listed): &(u32, u32)| {
        let is_top = arcs[1..].iter().all(|&(tail, head)| tail.max(head) <= vertices);
        graph.names.is_empty() && is_top && listed > 0 && listed as usize == body.len() - 1
    };
    ensure!(
        body.len() < filled.len() || !arcs.first().is_some_and(could_be_counts),
        "line {}: this may count the vertices and arcs: delete it if so, or else move it down",
        body[0].number
    );
    Ok(Digraph { count: last + 1, arcs: arcs.into_iter().collect(), names: graph.names })
}

impl Digraph {
    pub fn parameters(&self) -> String {
        let arcs = self.arcs.iter().map(|(tail, head)| format!("{tail},{head}"));
        format!("n={};arcs={}", self.count, listed(arcs, "/"))
    }

    pub fn summary(&self) -> String {
        let arcs = counted(self.arcs.len() as u64, "arc", "arcs");
        let outline = format!("a digraph: {arcs} on the vertices 0..{}", self.count - 1);
        match self.names.join(", ").as_str() {
            "" => outline,
            names => format!("{outline}, which are {names}"),
        }
    }
}
