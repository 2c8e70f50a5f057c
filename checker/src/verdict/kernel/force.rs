//! The judgement "this side can force that goal", for any game (format-collections §5).

use super::choices::Choices;
use super::failure::{Result, require};
use super::limits::Tally;
use super::memory::Memory;
use super::rules::Rules;

/// A position, and whether it is the side's turn in a game whose players alternate.
pub type State<P> = (P, bool);

/// What the side is after.
pub trait Goal<P> {
    /// Whether the turn passes with each move. If not, the position says who moves.
    const ALTERNATES: bool;
    /// Whether play that never ends is good enough.
    fn allows_endless_play(&self) -> bool;
    /// Whether the side makes the next move. It is asked only where there is one.
    fn side_chooses(&self, state: State<P>) -> Result<bool>;
    /// It is asked only where play has ended.
    fn is_met(&self, end: State<P>) -> Result<bool>;
}

/// To make the last move, or in misère play not to.
pub struct Win {
    pub misere: bool,
    pub endless: bool,
}

impl<P> Goal<P> for Win {
    const ALTERNATES: bool = true;

    fn allows_endless_play(&self) -> bool {
        self.endless
    }

    fn side_chooses(&self, (_, has_turn): State<P>) -> Result<bool> {
        Ok(has_turn)
    }

    fn is_met(&self, (_, has_turn): State<P>) -> Result<bool> {
        Ok(has_turn == self.misere)
    }
}

/// The marks of a state.
const OPEN: u32 = 0;
const DONE: u32 = 1;

enum Visit<P> {
    Enter(State<P>),
    Leave(State<P>),
}

/// Checks that the side can force the goal from each start. `observe` is shown each move that the
/// side chooses, for tools that replay the strategy.
pub fn force<R: Rules, G: Goal<R::Position>>(
    rules: &R,
    goal: &G,
    starts: &[State<R::Position>],
    mut choices: Choices,
    mut tally: Tally,
    mut observe: impl FnMut(State<R::Position>, R::Move),
) -> Result<()> {
    // The marks serve one goal in one strength, so nothing that rests on itself is ever "reached".
    let mut marks = Memory::new(tally.positions_left(), &tally.limits)?;
    let enter = |position, has_turn| Visit::Enter((rules.trimmed(position), has_turn));
    let mut stack: Vec<_> =
        starts.iter().rev().map(|&(at, has_turn)| enter(at, has_turn)).collect();
    let mut moves = Vec::new();
    while let Some(visit) = stack.pop() {
        let state @ (position, has_turn) = match visit {
            Visit::Enter(state) => state,
            Visit::Leave(state) => {
                marks.update(state, DONE);
                continue;
            }
        };
        if let Some(mark) = marks.get(state) {
            require(mark == DONE || goal.allows_endless_play(), "the strategy goes round a cycle")?;
            continue;
        }
        if rules.claimed_earlier(state).is_some() {
            continue;
        }
        tally.count_position()?;
        marks.insert(state, OPEN)?;
        stack.push(Visit::Leave(state));

        rules.learn_moves(position)?;
        rules.moves(position, rules.all_moves(), &mut moves);
        tally.count_work(moves.len())?;
        let after =
            |&played: &R::Move| enter(rules.play(position, played), has_turn ^ G::ALTERNATES);
        if moves.is_empty() {
            require(goal.is_met(state)?, "play can end short of the goal")?;
        } else if goal.side_chooses(state)? {
            tally.count_reply()?;
            let chosen = moves[choices.choose(moves.len())?];
            observe(state, chosen);
            stack.push(after(&chosen));
        } else {
            tally.limits.allow_pending::<Visit<R::Position>>(stack.len())?;
            stack.try_reserve(moves.len())?;
            stack.extend(moves.iter().rev().map(after));
        }
    }
    tally.finish()?;
    choices.finish()
}
