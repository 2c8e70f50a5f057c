//! graph6 and sparse6, Brendan McKay's forms with one graph on each line and six bits a character.

use super::form::Form;
use super::reading::Reading;
use crate::lines::Line;
use anyhow::{Result, bail, ensure};

/// Whether the line has only the characters of these forms.
pub fn is_code(line: &Line) -> bool {
    let [word] = line.words()[..] else { return false };
    let code = without_banner(word);
    code.strip_prefix([':', '&']).unwrap_or(code).bytes().all(|byte| (63..=126).contains(&byte))
}

fn without_banner(word: &str) -> &str {
    let banners = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
    banners.iter().find_map(|banner| word.strip_prefix(banner)).unwrap_or(word)
}

pub fn read(lines: &[&Line]) -> Result<Vec<Reading>> {
    let mut graphs = Vec::new();
    for line in lines.iter().filter(|line| !without_banner(line.text.trim()).is_empty()) {
        let mut graph = line.blame(decode(line))?;
        graph.place = (lines.len() > 1).then(|| format!("line {}", line.number));
        graphs.push(graph);
    }
    ensure!(!graphs.is_empty(), "the file holds no graph");
    Ok(graphs)
}

fn decode(line: &Line) -> Result<Reading> {
    ensure!(is_code(line), "this is neither graph6 nor sparse6");
    let code = without_banner(line.words()[0]);
    ensure!(!code.starts_with('&'), "this is digraph6, which is not read: Node-Kayles has no arcs");
    ensure!(!line.text.starts_with(';'), "this is incremental sparse6, which is not read");
    let groups: Vec<_> =
        code.trim_start_matches(':').bytes().map(|byte| usize::from(byte - 63)).collect();
    let (count, groups) = match &groups[..] {
        [63, high, middle, low, rest @ ..] => ((high << 12) | (middle << 6) | low, rest),
        [count @ 0..63, rest @ ..] => (*count, rest),
        _ => bail!("the line is cut short"),
    };
    let bits = groups.iter().flat_map(|group| (0..6).rev().map(move |bit| group >> bit & 1 == 1));
    let bits: Vec<_> = bits.collect();
    if code.starts_with(':') { sparse(count, &bits) } else { dense(count, &bits) }
}

/// The upper triangle, column by column, padded with zeros.
fn dense(count: usize, bits: &[bool]) -> Result<Reading> {
    let mut graph = Reading::new(Form::Graph6, 0, count)?;
    let pairs = count * count.saturating_sub(1) / 2;
    let needed = pairs.div_ceil(6);
    ensure!(
        bits.len() == 6 * needed,
        "graph6 for {count} vertices has {needed} characters of edges"
    );
    ensure!(
        !bits[pairs..].contains(&true),
        "graph6 for {count} vertices cannot end in this character"
    );
    let pairs = (0..count as u32).flat_map(|v| (0..v).map(move |u| (u, v)));
    graph.edges = pairs.zip(bits).filter(|(_, is_edge)| **is_edge).map(|(edge, _)| edge).collect();
    Ok(graph)
}

/// Steps of one bit, which advances the current vertex, and a number: a later vertex to go to, or a neighbour.
fn sparse(count: usize, bits: &[bool]) -> Result<Reading> {
    let mut graph = Reading::new(Form::Sparse6, 0, count)?;
    let step_length = 1 + count.next_power_of_two().ilog2().max(1) as usize;
    let mut current = 0;
    let mut unread = bits.len();
    for step in bits.chunks_exact(step_length) {
        let other = step[1..].iter().fold(0, |number, &bit| 2 * number + usize::from(bit));
        current += usize::from(step[0]);
        if current.max(other) >= count {
            break;
        } else if other > current {
            current = other;
        } else {
            graph.join(other as u32, current as u32)?;
        }
        unread -= step_length;
    }
    ensure!(unread < 6, "the sparse6 line is cut short, or runs past its {count} vertices");
    Ok(graph)
}
