//! The kernel's rules of a section, with the names of their moves and positions.

use crate::items::ItemGame;
use anyhow::Result;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::parameters::{ANY, list};
use gamecert_check::kernel::graph::{self, Graph};
use gamecert_check::kernel::{self, Rules, Start};
use gamecert_input::wording::printable;
use serde_json::Value;
use std::collections::HashSet;

pub type Position<B> = <<B as NamedRules>::Rules as Rules>::Position;
pub type Move<B> = <<B as NamedRules>::Rules as Rules>::Move;

pub trait NamedRules {
    type Rules: Rules;

    fn rules(&self) -> &Self::Rules;
    /// Without who loses.
    fn rules_in_words(&self) -> String;
    fn start(&self, start: &Start) -> kernel::Result<Position<Self>>;
    /// Each move once.
    fn legal_moves(&self, at: Position<Self>) -> Result<Vec<Move<Self>>>;
    fn move_name(&self, at: Position<Self>, played: Move<Self>) -> String;
    fn show(&self, at: Position<Self>) -> String;
    fn as_json(&self, at: Position<Self>) -> Value;
    /// As `Arena::read_move`.
    fn read(&self, at: Position<Self>, text: &str) -> Option<Result<usize>>;
    /// The score at an end, in a game that has one.
    fn result(&self, end: Position<Self>) -> Option<i64>;
}

impl<R: ItemRules> NamedRules for ItemGame<R> {
    type Rules = R;

    fn rules(&self) -> &R {
        &self.rules
    }

    fn rules_in_words(&self) -> String {
        self.in_words()
    }

    fn start(&self, start: &Start) -> kernel::Result<R::Position> {
        self.rules.position(&list("a start", &start.concat(), &ANY)?)
    }

    fn legal_moves(&self, at: R::Position) -> Result<Vec<R::Move>> {
        Ok(self.moves(at))
    }

    fn move_name(&self, _: R::Position, played: R::Move) -> String {
        self.name(played)
    }

    fn show(&self, at: R::Position) -> String {
        self.show_position(at)
    }

    fn as_json(&self, at: R::Position) -> Value {
        self.items_of(at).into()
    }

    fn read(&self, at: R::Position, text: &str) -> Option<Result<usize>> {
        Some(self.read_move(at, text))
    }

    fn result(&self, _: R::Position) -> Option<i64> {
        None
    }
}

/// A game of parts.
pub struct Parts {
    pub graph: Graph,
    pub rules: String,
    pub is_on_heaps: bool,
}

impl Parts {
    fn spell(&self, position: graph::Position, joint: &str, nothing: &str) -> String {
        let texts = self.graph.texts(position);
        if texts.is_empty() { nothing.to_owned() } else { printable(&texts.join(joint)) }
    }
}

impl NamedRules for Parts {
    type Rules = Graph;

    fn rules(&self) -> &Graph {
        &self.graph
    }

    fn rules_in_words(&self) -> String {
        self.rules.clone()
    }

    fn start(&self, start: &Start) -> kernel::Result<graph::Position> {
        self.graph.start(start)
    }

    fn legal_moves(&self, at: graph::Position) -> Result<Vec<graph::Move>> {
        let mut moves = Vec::new();
        self.graph.learn_moves(at)?;
        self.graph.moves(at, &[], &mut moves);
        let mut seen = HashSet::new();
        moves.retain(|played| seen.insert((played.from, played.to)));
        Ok(moves)
    }

    fn move_name(&self, at: graph::Position, played: graph::Move) -> String {
        let from = graph::Position::Part(played.from);
        if self.is_on_heaps {
            return format!("{}>{}", played.from, self.spell(played.to, "+", "0"));
        }
        let left = self.spell(played.to, " + ", "nothing");
        if at == from { left } else { format!("{} > {left}", self.spell(from, "", "")) }
    }

    fn show(&self, at: graph::Position) -> String {
        match self.is_on_heaps {
            true => format!("Heaps: {}", self.spell(at, " ", "none")),
            false => format!("Position: {}", self.spell(at, " + ", "nothing")),
        }
    }

    fn as_json(&self, at: graph::Position) -> Value {
        self.graph.texts(at).into()
    }

    fn read(&self, _: graph::Position, _: &str) -> Option<Result<usize>> {
        None
    }

    fn result(&self, end: graph::Position) -> Option<i64> {
        self.graph.result(end).ok()
    }
}
