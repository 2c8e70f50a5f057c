//! The graph that a file gives when it is taken to have one form.

use super::form::Form;
use crate::lines::Line;
use crate::notation::{MAX_ITEMS, listed};
use crate::wording::counted;
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

pub struct Reading {
    pub form: Form,
    pub vertices: BTreeSet<u32>,
    pub edges: BTreeSet<(u32, u32)>,
    /// The name of each vertex, unless the file numbers them.
    pub names: Vec<String>,
    /// Which lines were used, unless all were.
    pub place: Option<String>,
    /// Why this reading holds only if the user chooses it.
    pub doubt: Option<String>,
}

impl Reading {
    /// `count` vertices, numbered from `first`, and no edge yet.
    pub fn new(form: Form, first: u32, count: usize) -> Result<Self> {
        ensure!(count <= MAX_ITEMS, "the graph has more than {MAX_ITEMS} vertices");
        let vertices = (first..).take(count).collect();
        Ok(Self {
            form,
            vertices,
            edges: BTreeSet::new(),
            names: Vec::new(),
            place: None,
            doubt: None,
        })
    }

    /// A loop changes nothing in Node-Kayles, so it only adds its vertex.
    pub fn join(&mut self, u: u32, v: u32) -> Result<()> {
        self.vertices.extend([u, v]);
        self.edges.extend((u != v).then_some((u.min(v), u.max(v))));
        ensure!(self.vertices.len() <= MAX_ITEMS, "the graph has more than {MAX_ITEMS} vertices");
        Ok(())
    }

    /// The first doubt is kept.
    pub fn doubt(&mut self, line: &Line, reason: impl AsRef<str>) {
        self.doubt.get_or_insert_with(|| format!("line {}: {}", line.number, reason.as_ref()));
    }

    /// Whether the graphs are equal once their vertices are numbered from 0 in order.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let shape = |graph: &Self| {
            let rank = |vertex| graph.vertices.range(..vertex).count();
            graph.edges.iter().map(|&(u, v)| (rank(u), rank(v))).collect::<Vec<_>>()
        };
        self.vertices.len() == other.vertices.len() && shape(self) == shape(other)
    }

    pub fn parameters(&self) -> String {
        let edges = self.edges.iter().map(|(u, v)| format!("{u},{v}"));
        format!("vertices={};edges={}", listed(&self.vertices, ","), listed(edges, "/"))
    }

    /// The form, and the numbers of vertices and edges.
    pub fn outline(&self) -> String {
        let place = self.place.as_ref().map(|place| format!(" ({place})")).unwrap_or_default();
        let vertices = counted(self.vertices.len() as u64, "vertex", "vertices");
        let edges = counted(self.edges.len() as u64, "edge", "edges");
        format!("{}{place}: {vertices}, {edges}", self.form.in_words())
    }

    pub fn summary(&self) -> String {
        match self.names.join(", ").as_str() {
            "" => self.outline(),
            names => format!("{}; the vertices are numbered from 0 as: {names}", self.outline()),
        }
    }
}
