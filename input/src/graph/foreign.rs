//! Formats that are recognised, so that a refusal can name them, but not read.

use crate::lines::{self, Line};
use anyhow::{Result, bail};

pub fn refuse(all: &[Line]) -> Result<()> {
    let filled = lines::filled(all);
    let Some(first) = filled.first() else { return Ok(()) };
    // The start of the file in lower case, without its spaces and line ends.
    let start = filled.iter().flat_map(|line| line.text.chars()).filter(|c| !c.is_whitespace());
    let start = start.take(400).collect::<String>().to_lowercase();
    let begins = |openings: &[&str]| openings.iter().any(|opening| start.starts_with(opening));
    let opens_block = filled.iter().take(2).any(|line| {
        line.text.contains('{') && !line.text.contains("{}") && !line.text.contains("{'")
    });
    let format = if all[0].whole.starts_with("%%MatrixMarket") {
        "Matrix Market"
    } else if begins(&["graph[{"]) {
        "a Mathematica expression"
    } else if begins(&["graph[", "creator\""]) {
        "GML"
    } else if begins(&["<"]) && start.contains("<graphml") {
        "GraphML"
    } else if begins(&["<"]) && start.contains("<gexf") {
        "GEXF"
    } else if begins(&["<?xml", "<!doctype", "<html"]) {
        "XML or HTML"
    } else if begins(&["graph", "digraph", "strict"]) && opens_block {
        "Graphviz DOT"
    } else if begins(&["*vertices", "*network"]) {
        "Pajek"
    } else if begins(&["leda.graph"]) {
        "LEDA"
    } else if begins(&["dln="]) {
        "UCINET DL"
    } else if begins(&["name:"]) && start.contains("dimension:") {
        "TSPLIB"
    } else if begins(&["graph1,order"]) {
        "a listing by showg"
    } else if begins(&["{\""]) && start.contains("\":") {
        "a JSON object"
    } else {
        return Ok(());
    };
    bail!(
        "line {}: this is {format}, which is not read: save the graph as graph6 or a list of edges",
        first.number
    )
}
