//! Alpha-beta with a null window and a table: is the score at least this?
//!
//! An answer is itself a bound, often a better one than was asked for.

use crate::engines::allowance::{Allowance, Result};
use crate::engines::guide::Searchable;
use crate::engines::line::{LONGEST_PLAY, Line};
use gamecert_check::kernel::force::State;

/// A game of a maximiser and a minimiser, with the table of what is known.
pub trait Contest<R: Searchable> {
    /// Whether the flag of a state flips with each move.
    const ALTERNATES: bool;

    fn maximises(rules: &R, state: State<R::Position>) -> Result<bool>;
    fn result(rules: &R, end: State<R::Position>) -> Result<i64>;
    /// What the maximiser is known to force, and what the minimiser is.
    fn bounds(&self, state: State<R::Position>) -> [Option<i64>; 2];
    /// Keeps a bound unless one as good is known.
    fn record(&mut self, state: State<R::Position>, at_least: bool, score: i64);
    /// Makes room for one more state, while `other` bytes are in use elsewhere.
    fn make_room(&mut self, allowance: &Allowance, other: u64) -> Result<()>;
    fn bytes(&self) -> u64;
}

struct Frame<P> {
    state: State<P>,
    maximises: bool,
    /// Where its options begin among the untried.
    first_untried: usize,
    best: Option<i64>,
}

impl<P> Frame<P> {
    fn offer(&mut self, score: i64) {
        let better = if self.maximises { i64::max } else { i64::min };
        self.best = Some(self.best.map_or(score, |best| better(best, score)));
    }

    /// Whether the player to move needs no further option.
    fn is_content(&self, threshold: i128) -> bool {
        self.best.is_some_and(|best| (i128::from(best) >= threshold) == self.maximises)
    }
}

struct Search<'a, R: Searchable, C> {
    rules: &'a R,
    contest: &'a mut C,
    allowance: &'a Allowance<'a>,
    threshold: i128,
    line: Line<R::Position>,
    frames: Vec<Frame<R::Position>>,
    /// For each frame in turn its untried options, the most promising last.
    untried: Vec<(Promise, State<R::Position>)>,
    moves: Vec<R::Move>,
}

/// Sorts the options that are tried.
type Promise = (i64, u32);

/// Returns a score that the maximiser can force, if that is at least the threshold, and otherwise
/// one that the minimiser can.
pub fn test<R: Searchable, C: Contest<R>>(
    rules: &R,
    contest: &mut C,
    start: State<R::Position>,
    threshold: i128,
    allowance: &Allowance,
) -> Result<i64> {
    let mut search = Search {
        rules,
        contest,
        allowance,
        threshold,
        line: Line::new(LONGEST_PLAY),
        frames: Vec::new(),
        untried: Vec::new(),
        moves: Vec::new(),
    };
    let mut score = search.visit(start)?;
    while let Some(frame) = search.frames.last_mut() {
        score.into_iter().for_each(|score| frame.offer(score));
        let goes_on = !frame.is_content(threshold) && search.untried.len() > frame.first_untried;
        score = match search.untried.pop_if(|_| goes_on) {
            Some((_, option)) => search.visit(option)?,
            None => Some(search.close()?),
        };
    }
    Ok(score.expect("the last frame to close is the start's"))
}

impl<R: Searchable, C: Contest<R>> Search<'_, R, C> {
    /// The bound that answers the question, if there is one.
    fn answer(&self, [least, most]: [Option<i64>; 2]) -> Option<i64> {
        let reaches = |score: &i64| i128::from(*score) >= self.threshold;
        least.filter(reaches).or(most.filter(|most| !reaches(most)))
    }

    /// Answers at once, or else opens a frame.
    fn visit(&mut self, state @ (position, flag): State<R::Position>) -> Result<Option<i64>> {
        if let Some(score) = self.answer(self.contest.bounds(state)) {
            return Ok(Some(score));
        }
        let rules = self.rules;
        let bytes = self.contest.bytes() + size_of_val(&self.untried[..]) as u64;
        self.line.enter(rules, position, bytes, self.allowance)?;
        rules.list_moves(position, rules.all_moves(), &mut self.moves)?;
        if self.moves.is_empty() {
            let score = C::result(rules, state)?;
            self.leave(state, true, score)?;
            self.contest.record(state, false, score);
            return Ok(Some(score));
        }

        // Look every option up before searching any.
        let maximises = C::maximises(rules, state)?;
        let mut frame = Frame { state, maximises, first_untried: self.untried.len(), best: None };
        for &played in &self.moves {
            let option = (rules.trimmed(rules.play(position, played)), flag ^ C::ALTERNATES);
            let bounds @ [least, most] = self.contest.bounds(option);
            if let Some(score) = self.answer(bounds) {
                frame.offer(score);
                if frame.is_content(self.threshold) {
                    break;
                }
            } else {
                // First what was best under another threshold, and then what is small.
                let promise = if maximises { least } else { most.map(|most| !most) };
                let smallness = !rules.size(option.0, &self.moves);
                self.untried.push(((promise.unwrap_or(i64::MIN), smallness), option));
            }
        }
        let untried = &mut self.untried[frame.first_untried..];
        untried.reverse();
        untried.sort_by_key(|&(promise, _)| promise);
        self.frames.push(frame);
        Ok(None)
    }

    fn close(&mut self) -> Result<i64> {
        let frame = self.frames.pop().expect("a frame is open");
        let score = frame.best.expect("a frame has an option");
        self.untried.truncate(frame.first_untried);
        self.leave(frame.state, i128::from(score) >= self.threshold, score)?;
        Ok(score)
    }

    fn leave(&mut self, state: State<R::Position>, at_least: bool, score: i64) -> Result<()> {
        self.line.leave();
        self.contest.make_room(self.allowance, self.rules.bytes())?;
        self.contest.record(state, at_least, score);
        Ok(())
    }
}
