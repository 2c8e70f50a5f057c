//! A game under way, in which the proof may make any number of moves between two of the opponent's.

use super::typed;
use crate::strategy::{Aim, Strategy};
use anyhow::Result;
use serde_json::Value;

pub const NO_REPLY: &str = "found no reply in a verified proof, which is a bug in gamecert";

/// The name of a move, and where it leads.
pub type Played<S> = (String, S);

/// A game and the moves that a proof gives in it. A state says whose turn it is.
pub trait Arena {
    type State: Clone;

    fn rules(&self) -> String;
    fn show(&self, at: &Self::State) -> String;
    fn as_json(&self, at: &Self::State) -> Value;
    /// The opponent's moves.
    fn options(&self, at: &Self::State) -> Result<Vec<Played<Self::State>>>;
    /// The proof's move. `None` if play has ended or it is the opponent's turn.
    fn choice(&self, at: &Self::State) -> Result<Option<Played<Self::State>>>;
    /// Why there are no `options`, unless the opponent has lost for want of a move.
    fn ending(&self, _at: &Self::State) -> Option<String> {
        None
    }
    /// The place in `options` of a typed move, if the game has a notation of its own.
    fn read_move(&self, _at: &Self::State, _text: &str) -> Option<Result<usize>> {
        None
    }
}

struct Duel<A: Arena> {
    arena: A,
    aim: Aim,
    opening: String,
    /// The opponent's turns so far. Never empty.
    turns: Vec<Turn<A::State>>,
}

struct Turn<S> {
    at: S,
    options: Vec<Played<S>>,
}

pub fn start<A: Arena + 'static>(arena: A, at: A::State, aim: Aim) -> Result<Box<dyn Strategy>> {
    let (opening, at) = own_moves(&arena, at)?;
    let turns = vec![Turn { options: arena.options(&at)?, at }];
    Ok(Box::new(Duel { arena, aim, opening, turns }))
}

/// All that the proof plays before the opponent's next turn.
fn own_moves<A: Arena>(arena: &A, mut at: A::State) -> Result<Played<A::State>> {
    let mut names = Vec::new();
    while let Some((name, next)) = arena.choice(&at)? {
        names.push(name);
        at = next;
    }
    Ok((names.join(", then "), at))
}

impl<A: Arena> Duel<A> {
    fn now(&self) -> &Turn<A::State> {
        &self.turns[self.turns.len() - 1]
    }
}

impl<A: Arena> Strategy for Duel<A> {
    fn rules(&self) -> String {
        self.arena.rules()
    }

    fn aim(&self) -> Option<Aim> {
        Some(self.aim.clone())
    }

    fn opening(&self) -> Option<String> {
        Some(self.opening.clone()).filter(|names| !names.is_empty())
    }

    fn position(&self) -> String {
        self.arena.show(&self.now().at)
    }

    fn position_as_json(&self) -> Value {
        self.arena.as_json(&self.now().at)
    }

    fn moves(&self) -> Vec<String> {
        self.now().options.iter().map(|(name, _)| name.clone()).collect()
    }

    fn read_move(&self, text: &str) -> Result<usize> {
        let Turn { at, options } = self.now();
        let names: Vec<_> = options.iter().map(|(name, _)| name.as_str()).collect();
        self.arena.read_move(at, text.trim()).unwrap_or_else(|| typed::place_of(text, &names))
    }

    /// The opponent may have a move of the same name.
    fn is_own_move(&self, _: &str) -> bool {
        false
    }

    fn play(&mut self, place: usize) -> Result<String> {
        let (reply, at) = own_moves(&self.arena, self.now().options[place].1.clone())?;
        self.turns.push(Turn { options: self.arena.options(&at)?, at });
        Ok(reply)
    }

    fn reply(&mut self, place: usize) -> Result<String> {
        Ok(own_moves(&self.arena, self.now().options[place].1.clone())?.0)
    }

    fn undo(&mut self) -> bool {
        self.turns.len() > 1 && self.turns.pop().is_some()
    }

    fn ending(&self) -> Option<String> {
        self.arena.ending(&self.now().at)
    }
}
