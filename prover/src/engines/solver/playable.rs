//! Rules that can read the start of a claim.

use crate::engines::allowance::{Error, Result};
use crate::engines::guide::Searchable;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::items::removal::Removal;
use gamecert_check::games::items::sliding::Sliding;
use gamecert_check::games::items::sum_removal::SumRemoval;
use gamecert_check::games::parameters::{ANY, list};
use gamecert_check::kernel::graph::Graph;

pub trait Playable: Searchable {
    fn read(&self, start: &[String]) -> Result<Self::Position>;

    /// Only these rules can have scores.
    fn as_graph(&self) -> Option<&Graph> {
        None
    }
}

impl Playable for Graph {
    fn read(&self, start: &[String]) -> Result<Self::Position> {
        Ok(self.start(start)?)
    }

    fn as_graph(&self) -> Option<&Graph> {
        Some(self)
    }
}

impl Playable for SumRemoval {
    fn read(&self, start: &[String]) -> Result<Self::Position> {
        read_items(self, start)
    }
}

impl Playable for Sliding {
    fn read(&self, start: &[String]) -> Result<Self::Position> {
        read_items(self, start)
    }
}

impl<const W: usize> Playable for Removal<W> {
    fn read(&self, start: &[String]) -> Result<Self::Position> {
        read_items(self, start)
    }
}

fn read_items<R: ItemRules>(rules: &R, start: &[String]) -> Result<R::Position> {
    match start {
        [items] => Ok(rules.position(&list("a start", items, &ANY)?)?),
        _ => Err(Error::new("a start of this game is one list of items")),
    }
}
