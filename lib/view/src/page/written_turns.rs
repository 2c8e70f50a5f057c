//! A game that the page does not draw, and plays by the names of its moves.

use crate::strategy::Strategy;
use anyhow::Result;
use serde::Serialize;
use std::collections::HashMap;

/// A line of play can be as long as its proof, and each turn takes some of the stack.
const MAX_DEPTH: usize = 500;

/// What is said before the first turn.
#[derive(Serialize)]
pub struct Introduction {
    rules: String,
    aim: Option<String>,
    opening: Option<String>,
}

/// A position in which the visitor is to move.
#[derive(Serialize)]
pub struct Turn {
    position: String,
    moves: Vec<String>,
    /// Why there are no moves, unless the visitor has lost for want of one.
    ending: Option<String>,
}

impl Introduction {
    pub fn of(strategy: &dyn Strategy) -> Self {
        let aim = strategy.aim().map(|aim| aim.words);
        Self { rules: strategy.rules(), aim, opening: strategy.opening() }
    }
}

impl Turn {
    pub fn of(strategy: &dyn Strategy) -> Self {
        let moves = strategy.moves();
        let ending = strategy.ending().filter(|_| moves.is_empty());
        Self { position: strategy.position(), moves, ending }
    }
}

/// Every turn that a visitor can reach, for a page without the checker. `report.js` reads it.
#[derive(Serialize)]
pub struct WrittenTurns {
    #[serde(flatten)]
    introduction: Introduction,
    /// From the first on, each with the reply to each move and the turn that then follows.
    turns: Vec<(Turn, Vec<(String, usize)>)>,
    #[serde(skip)]
    by_position: HashMap<String, usize>,
}

impl WrittenTurns {
    /// Takes its characters from `room`. `None` if there are too many.
    pub fn new(strategy: &mut dyn Strategy, room: &mut u64) -> Result<Option<Self>> {
        let introduction = Introduction::of(strategy);
        let mut written = Self { introduction, turns: Vec::new(), by_position: HashMap::new() };
        Ok(written.write(strategy, 0, room)?.map(|_| written))
    }

    /// Returns the place of the present turn.
    fn write(
        &mut self,
        strategy: &mut dyn Strategy,
        depth: usize,
        room: &mut u64,
    ) -> Result<Option<usize>> {
        let turn = Turn::of(strategy);
        if let Some(&known) = self.by_position.get(&turn.position) {
            return Ok(Some(known));
        }
        // A reply is about as long as a move, and JSON adds some to each.
        let for_moves: usize = turn.moves.iter().map(|name| 2 * name.len() + 14).sum();
        *room = room.saturating_sub((turn.position.len() + for_moves + 40) as u64);
        if *room == 0 || depth > MAX_DEPTH {
            return Ok(None);
        }
        let (at, count) = (self.turns.len(), turn.moves.len());
        self.by_position.insert(turn.position.clone(), at);
        self.turns.push((turn, Vec::new()));
        for place in 0..count {
            let reply = strategy.play(place)?;
            let Some(next) = self.write(strategy, depth + 1, room)? else { return Ok(None) };
            strategy.undo();
            self.turns[at].1.push((reply, next));
        }
        Ok(Some(at))
    }
}
