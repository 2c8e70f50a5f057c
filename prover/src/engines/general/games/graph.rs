//! A game whose options the checker's `Graph` lists and keeps. A component is its number there.

use crate::engines::general::game::{Family, Game};
use crate::engines::general::options::Options;
use crate::engines::runtime::Error;
use crate::writer::collection::Start;
use gamecert_check::kernel::Rules;
use gamecert_check::kernel::graph::{Graph, Id, Move, Position};
use std::cmp::Ordering;

pub fn graph(graph: Graph) -> Box<dyn Game> {
    Box::new(Listed { graph, moves: Vec::new() })
}

struct Listed {
    graph: Graph,
    moves: Vec<Move>,
}

fn alone(component: &[u64]) -> Position {
    Position::Part(component[0] as Id)
}

impl Game for Listed {
    fn family(&self) -> Family {
        Family::Graph
    }

    fn width(&self) -> usize {
        1
    }

    fn fork(&self) -> Option<Box<dyn Game>> {
        None
    }

    fn read(&self, start: &Start) -> Result<Vec<u64>, Error> {
        Ok(self.graph.parts(self.graph.start(start)?).map(u64::from).collect())
    }

    fn spelled(&self, position: &[u64]) -> Start {
        position.chunks(1).flat_map(|component| self.graph.texts(alone(component))).collect()
    }

    fn compare(&self, one: &[u64], other: &[u64]) -> Ordering {
        match self.graph.position(vec![one[0] as Id, other[0] as Id]) {
            _ if one == other => Ordering::Equal,
            Position::Pair(first, _) if u64::from(first) == one[0] => Ordering::Less,
            _ => Ordering::Greater,
        }
    }

    fn options(&mut self, component: &[u64], options: &mut Options) -> Result<(), Error> {
        self.graph.learn_moves(alone(component))?;
        self.graph.moves(alone(component), &[], &mut self.moves);
        for played in &self.moves {
            options.push(0, self.graph.parts(played.to).map(u64::from));
        }
        Ok(())
    }

    /// The length of the text, as that needs no moves.
    fn size(&mut self, component: &[u64]) -> u32 {
        self.graph.texts(alone(component)).iter().map(String::len).sum::<usize>() as u32
    }

    fn maximises(&mut self, component: &[u64]) -> Result<bool, Error> {
        Ok(self.graph.maximises(alone(component))?)
    }

    fn result(&mut self, end: &[u64]) -> Result<i64, Error> {
        Ok(self.graph.result(alone(end))?)
    }

    fn bytes(&self) -> u64 {
        self.graph.bytes()
    }

    fn graph(&mut self) -> Option<&mut Graph> {
        Some(&mut self.graph)
    }
}
