//! Which form a file has. Some forms announce themselves. Each of the others is tried, and the
//! file is accepted only if all that fit beyond doubt give the same graph.

use super::form::Form;
use super::reading::Reading;
use super::{adjacency, dimacs, edges, foreign, graph6, pairs, table, vertices};
use crate::lines::{self, Line};
use anyhow::{Error, Result, anyhow};

const UNANNOUNCED: [Form; 9] = [
    Form::Edges,
    Form::Csv,
    Form::Counted,
    Form::Pairs,
    Form::Matrix,
    Form::Metis,
    Form::Weighted,
    Form::Lists,
    Form::Names,
];

pub fn readings(all: &[Line], chosen: Option<Form>) -> Result<Vec<Reading>> {
    let lines = lines::filled(all);
    if let Some(form) = chosen {
        return read_as(form, all, &lines);
    }
    foreign::refuse(all)?;
    let Some(form) = announced(&lines) else { return Ok(vec![only_reading(all, &lines)?]) };
    let graphs = read_as(form, all, &lines)?;
    match graphs[0].doubt.clone() {
        Some(doubt) => Err(refusal(doubt, &graphs)),
        None => Ok(graphs),
    }
}

fn announced(lines: &[&Line]) -> Option<Form> {
    if lines.iter().any(|line| dimacs::is_problem(line)) {
        Some(Form::Dimacs)
    } else if graph6::is_code(lines[0]) && lines.iter().all(|line| line.words().len() == 1) {
        Some(Form::Graph6)
    } else {
        None
    }
}

fn read_as(form: Form, all: &[Line], lines: &[&Line]) -> Result<Vec<Reading>> {
    let mut graph = match form {
        Form::Graph6 | Form::Sparse6 => return graph6::read(lines),
        Form::Dimacs | Form::Pace => dimacs::read(lines),
        Form::Edges => edges::plain(lines),
        Form::Counted => edges::counted(lines),
        Form::Weighted => edges::weighted(lines),
        Form::Names if table::has_titles(lines[0]) => edges::names(&all[lines[0].number..]),
        Form::Names => edges::names(all),
        Form::Csv => table::read(lines),
        Form::Pairs => pairs::read(lines),
        Form::Lists => adjacency::lists(lines),
        Form::Matrix => adjacency::matrix(lines),
        Form::Metis => adjacency::metis(all),
    }?;
    vertices::doubt_comments(&mut graph, all);
    Ok(vec![graph])
}

/// The form whose fault a refusal names.
fn likeliest(lines: &[&Line]) -> Form {
    let has_two_cells = lines::cells(lines[0].text).is_ok_and(|cells| cells.len() > 1);
    if adjacency::around_colon(lines[0].text).is_some() {
        Form::Lists
    } else if lines[0].text.trim_start().starts_with(pairs::OPENING) && !has_two_cells {
        Form::Pairs
    } else if table::heading(lines).is_some() {
        Form::Csv
    } else {
        Form::Edges
    }
}

fn only_reading(all: &[Line], lines: &[&Line]) -> Result<Reading> {
    let likeliest = likeliest(lines);
    let mut fault = None;
    let mut found = Vec::new();
    for form in UNANNOUNCED {
        match read_as(form, all, lines) {
            Ok(readings) => found.extend(readings),
            Err(error) if form == likeliest => fault = Some(format!("{error:#}")),
            Err(_) => {}
        }
    }
    let (firm, doubtful): (Vec<_>, Vec<_>) = found.into_iter().partition(|graph| {
        // Under a heading, or with colons or brackets, the lines are no plain edges.
        let is_outranked =
            likeliest != Form::Edges && [Form::Edges, Form::Weighted].contains(&graph.form);
        graph.doubt.is_none() && !is_outranked
    });
    let mut firm = distinct(firm);
    match firm.len() {
        1 => Ok(firm.remove(0)),
        0 => {
            let doubt = doubtful.iter().find(|graph| graph.form == likeliest);
            let cause = fault.or_else(|| doubt?.doubt.clone()).unwrap_or_default();
            Err(refusal(cause, &distinct(doubtful)))
        }
        _ => {
            Err(refusal(format!("line {}: this has more than one meaning", lines[0].number), &firm))
        }
    }
}

fn distinct(readings: Vec<Reading>) -> Vec<Reading> {
    let mut kept: Vec<Reading> = Vec::new();
    for reading in readings {
        if !kept.iter().any(|earlier| earlier.agrees_with(&reading)) {
            kept.push(reading);
        }
    }
    kept
}

fn refusal(cause: String, choices: &[Reading]) -> Error {
    let choice = |graph: &Reading| {
        format!(". With --graph-format {} it is read as {}", graph.form.name(), graph.outline())
    };
    anyhow!("{cause}{}", choices.iter().map(choice).collect::<String>())
}
