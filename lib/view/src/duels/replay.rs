//! The arena of one claim about a start: named rules, and the plan of the claim's section.

use super::convention::Convention;
use super::duel::{self, Arena, Played};
use super::named_rules::{Move, NamedRules, Position};
use super::plan::{Plan, PlanOf};
use crate::strategy::Strategy;
use crate::words;
use anyhow::{Context, Result};
use gamecert_check::kernel::{Claims, Rules};
use gamecert_input::wording::printable;
use serde_json::Value;

struct Replay<B: NamedRules> {
    board: B,
    plan: PlanOf<B>,
    convention: Convention,
}

#[derive(Clone, Copy)]
struct State<P, M> {
    position: P,
    /// Never set in a game with a score, where the position says who moves.
    is_own_turn: bool,
    /// The position before this one, and the move from there.
    last: Option<(P, M)>,
}

/// The game of the claim with this place among `claims`.
pub fn start<B: NamedRules + 'static>(
    board: B,
    plan: PlanOf<B>,
    claims: &Claims,
    place: usize,
) -> Result<Box<dyn Strategy>> {
    let start = words::start(claims, place).context("a table has no start")?;
    let shown = format!("({})", printable(&start.join(" + ")));
    let (convention, aim) =
        Convention::of(claims, place, &shown, board.as_json(board.start(start)?))?;
    let at = State { position: board.start(start)?, is_own_turn: aim.moves_first(), last: None };
    duel::start(Replay { board, plan, convention }, at, aim)
}

type StateOf<B> = State<Position<B>, Move<B>>;

impl<B: NamedRules> Replay<B> {
    fn play(&self, at: &StateOf<B>, played: Move<B>) -> Played<StateOf<B>> {
        let next = State {
            position: self.board.rules().play(at.position, played),
            is_own_turn: self.convention.turn_after(at.is_own_turn),
            last: Some((at.position, played)),
        };
        (self.board.move_name(at.position, played), next)
    }
}

impl<B: NamedRules> Arena for Replay<B> {
    type State = StateOf<B>;

    fn rules(&self) -> String {
        format!("{} {}", self.board.rules_in_words(), self.convention.in_words())
    }

    fn show(&self, at: &Self::State) -> String {
        self.board.show(at.position)
    }

    fn as_json(&self, at: &Self::State) -> Value {
        self.board.as_json(at.position)
    }

    fn options(&self, at: &Self::State) -> Result<Vec<Played<Self::State>>> {
        let moves = self.board.legal_moves(at.position)?;
        Ok(moves.into_iter().map(|played| self.play(at, played)).collect())
    }

    fn choice(&self, at: &Self::State) -> Result<Option<Played<Self::State>>> {
        let chosen = match &self.plan {
            Plan::Forcing(_) => {
                self.plan.forced((self.board.rules().trimmed(at.position), at.is_own_turn))
            }
            Plan::Values(_) if !at.is_own_turn => None,
            Plan::Values(values) => Some(values.choice(&self.board, at.position, at.last)?),
        };
        Ok(chosen.map(|played| self.play(at, played)))
    }

    fn ending(&self, at: &Self::State) -> Option<String> {
        self.convention.ending(|| self.board.result(at.position))
    }

    fn read_move(&self, at: &Self::State, text: &str) -> Option<Result<usize>> {
        self.board.read(at.position, text)
    }
}
