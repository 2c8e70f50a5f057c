//! What can be asked of a game.

use crate::engines::allowance::{Allowance, Error, Result};
use crate::engines::forcing::widening::Outcome;
use crate::engines::heap_values::Period;
use crate::writer::collection::Section;

/// A start is spelled as in `docs/format-collections.md` §2. No answer is verified yet.
///
/// After an error the solver is still of use, and can prove the answers that it has given.
pub trait Solver {
    fn grundy(&mut self, start: &[String], allowance: &Allowance) -> Result<u32>;

    /// Whether the player to move wins.
    fn wins(&mut self, start: &[String], misere: bool, allowance: &Allowance) -> Result<bool>;

    /// In a game on items or heaps all play ends, so there this is proved as `wins` is.
    fn outcome(&mut self, start: &[String], allowance: &Allowance) -> Result<Outcome>;

    fn score(&mut self, _: &[String], _: &Allowance) -> Result<i64> {
        Err(no_scores())
    }

    /// Whether the maximiser can force an end with the result 1, where the others have 0.
    fn can_force(&mut self, _: &[String], _: &Allowance) -> Result<bool> {
        Err(no_scores())
    }

    /// Looks for the period of an octal or subtraction game among the heaps up to `limit`. The next
    /// sections prove it, and all answers of normal play by it.
    fn period(&mut self, _limit: u32, _: &Allowance) -> Result<Period> {
        Err(Error::new("only octal and subtraction games have periods"))
    }

    /// Proves every answer since the last call. A section proves again all that it rests on.
    fn sections(&mut self, allowance: &Allowance) -> Result<Vec<Section>>;

    /// The memory that it holds.
    fn bytes(&self) -> u64;
}

pub fn no_scores() -> Error {
    Error::new("this game has no scores")
}

pub fn finite_outcome(mover_wins: bool) -> Outcome {
    if mover_wins { Outcome::N } else { Outcome::P }
}
