//! The arena of one claim about a start: a board, and the plan of the claim's section.

use super::boards::{Board, Move, Position};
use super::duel::{self, Arena, LAST_MOVE_WINS, Played};
use super::plan::{Plan, PlanOf};
use crate::strategy::{Aim, Strategy};
use anyhow::{Result, bail};
use gamecert_check::kernel::{Claims, Rules, Start};
use gamecert_input::wording::printable;
use serde_json::Value;

/// How play ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Convention {
    Normal,
    Misere,
    Score,
}

struct Replay<B: Board> {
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
pub fn start<B: Board + 'static>(
    board: B,
    plan: PlanOf<B>,
    claims: &Claims,
    place: usize,
) -> Result<Box<dyn Strategy>> {
    let shown = |start: &Start| format!("({})", printable(&start.join(" + ")));
    let json = |start: &Start| board.start(start).map(|position| board.as_json(position));
    let (start, convention, aim) = match *claims {
        Claims::Values(ref values) => {
            let (start, value) = &values[place];
            (start, Convention::Normal, Aim::of_value(&shown(start), json(start)?, *value))
        }
        Claims::Wins { misere, endless, ref starts } => {
            let (start, first) = &starts[place];
            let convention = if misere { Convention::Misere } else { Convention::Normal };
            (start, convention, Aim::of_win(&shown(start), json(start)?, *first, endless))
        }
        Claims::Bound { at_least, score, ref starts } => {
            let start = &starts[place];
            (start, Convention::Score, Aim::of_bound(&shown(start), json(start)?, at_least, score))
        }
        Claims::Table { .. } | Claims::Period { .. } => bail!("a table has no start"),
    };
    let at = State { position: board.start(start)?, is_own_turn: aim.moves_first(), last: None };
    duel::start(Replay { board, plan, convention }, at, aim)
}

type StateOf<B> = State<Position<B>, Move<B>>;

impl<B: Board> Replay<B> {
    fn play(&self, at: &StateOf<B>, played: Move<B>) -> Played<StateOf<B>> {
        let next = State {
            position: self.board.rules().play(at.position, played),
            is_own_turn: !at.is_own_turn && self.convention != Convention::Score,
            last: Some((at.position, played)),
        };
        (self.board.move_name(at.position, played), next)
    }
}

impl<B: Board> Arena for Replay<B> {
    type State = StateOf<B>;

    fn rules(&self) -> String {
        let end = match self.convention {
            Convention::Normal => LAST_MOVE_WINS,
            Convention::Misere => "Whoever cannot move wins.",
            Convention::Score => "The position says who moves, and each end has a result.",
        };
        format!("{} {end}", self.board.rules_in_words())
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
            Plan::Forcing(chosen) => {
                chosen.get(&(self.board.rules().trimmed(at.position), at.is_own_turn)).copied()
            }
            Plan::Values(_) if !at.is_own_turn => None,
            Plan::Values(values) => Some(values.choice(&self.board, at.position, at.last)?),
        };
        Ok(chosen.map(|played| self.play(at, played)))
    }

    fn ending(&self, at: &Self::State) -> Option<String> {
        match self.convention {
            Convention::Normal => None,
            Convention::Misere => {
                Some("The certificate has no move, so in misère play it wins.".to_owned())
            }
            Convention::Score => {
                Some(format!("Play ends with the result {}.", self.board.result(at.position)?))
            }
        }
    }

    fn read_move(&self, at: &Self::State, text: &str) -> Option<Result<usize>> {
        self.board.read(at.position, text)
    }
}
