//! Tokens on a digraph that may have cycles, beside Nim heaps (format-collections §2).

use super::items::set::Set;
use super::parameters::{list, number};
use crate::verdict::kernel::graph::{Id, Source};
use crate::verdict::kernel::{Failure, Result};
use foldhash::HashMap;
use std::cmp::Ordering;

#[derive(Clone)]
pub struct Digraph {
    pub vertices: Vec<u32>,
    pub arcs: Vec<(usize, usize)>,
    parts: Vec<Part>,
    ids: HashMap<Part, Id>,
}

/// The derived order is the format's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Part {
    Tokens(Set<4>),
    Nim(u32),
}

impl Digraph {
    pub(super) fn new(n: u32, arcs: &[Vec<u32>]) -> Result<Self> {
        let arc = |ends: &Vec<u32>| match ends[..] {
            [from, to] if from < n && to < n => Ok((from as usize, to as usize)),
            _ => Err(Failure::rejected("an arc must be a pair of vertices below n")),
        };
        let arcs = arcs.iter().map(arc).collect::<Result<_>>()?;
        Ok(Self { vertices: (0..n).collect(), arcs, parts: Vec::new(), ids: HashMap::default() })
    }

    fn id(&mut self, part: Part) -> Id {
        *self.ids.entry(part).or_insert_with(|| {
            self.parts.push(part);
            Id::try_from(self.parts.len() - 1).expect("memory runs out before the ids")
        })
    }
}

impl Source for Digraph {
    fn find(&mut self, text: &str) -> Result<Id> {
        let part = match text.strip_prefix('*') {
            Some(size) => Part::Nim(number("a Nim heap", size, &(0..=256))?),
            None => Part::Tokens(Set::of(&self.vertices, &list("a start", text, &(0..=255))?)?),
        };
        Ok(self.id(part))
    }

    fn text(&self, part: Id) -> String {
        match self.parts[part as usize] {
            Part::Nim(size) => format!("*{size}"),
            Part::Tokens(tokens) if tokens.is_empty() => "-".to_owned(),
            Part::Tokens(tokens) => {
                let occupied = self.vertices.iter().filter(|&&at| tokens.holds(at as usize));
                occupied.map(u32::to_string).collect::<Vec<_>>().join(",")
            }
        }
    }

    fn compare(&self, one: Id, other: Id) -> Ordering {
        self.parts[one as usize].cmp(&self.parts[other as usize])
    }

    fn options(&mut self, part: Id) -> Result<Vec<Vec<Id>>> {
        let options: Vec<_> = match self.parts[part as usize] {
            Part::Nim(size) => (0..size).map(Part::Nim).collect(),
            Part::Tokens(tokens) => (self.arcs.iter().filter(|(from, _)| tokens.holds(*from)))
                .map(|&(from, to)| Part::Tokens(tokens ^ Set::single(from) ^ Set::single(to)))
                .collect(),
        };
        Ok(options.into_iter().map(|option| vec![self.id(option)]).collect())
    }
}
