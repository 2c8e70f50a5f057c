//! A user's graphs, as the parameters of `own-graph`. `docs/input-files.md` lists the forms.

mod adjacency;
mod arcs;
mod dimacs;
mod edges;
mod foreign;
mod form;
mod graph6;
mod guess;
mod pairs;
mod reading;
mod table;
mod vertices;

pub use form::Form;

use crate::wording::printable;
use crate::{lines, text};
use anyhow::{Context, Result, ensure};
use std::path::Path;

pub struct Graph {
    /// The parameters of `own-graph`, or of `digraph`.
    pub parameters: String,
    /// What was read, for the user to compare with what they meant.
    pub summary: String,
}

/// The graphs in a file, or in standard input if `path` is `-`. Only graph6 and sparse6 hold more
/// than one. Without a `form`, a file that can be read in two ways is refused.
pub fn read(path: &Path, form: Option<Form>) -> Result<Vec<Graph>> {
    if path == Path::new("-") {
        let name = "standard input";
        parse(&text::read_from(std::io::stdin(), name)?, name, form)
    } else {
        parse(&text::read(path)?, &path.display().to_string(), form)
    }
}

/// The digraph in a file of arcs.
pub fn read_digraph(path: &Path) -> Result<Graph> {
    let name = path.display();
    let digraph = arcs::read(&text::read(path)?).with_context(|| name.to_string())?;
    let summary = printable(&format!("read {name} as {}", digraph.summary()));
    Ok(Graph { parameters: digraph.parameters(), summary })
}

/// As [`read`], from a text that messages call `name`.
pub fn parse(text: &str, name: &str, form: Option<Form>) -> Result<Vec<Graph>> {
    let readings = lines::all(text).and_then(|all| {
        ensure!(!lines::filled(&all).is_empty(), "the file holds no graph");
        guess::readings(&all, form)
    });
    let graph = |reading: reading::Reading| Graph {
        parameters: reading.parameters(),
        summary: printable(&format!("read {name} as {}", reading.summary())),
    };
    Ok(readings.with_context(|| name.to_owned())?.into_iter().map(graph).collect())
}
