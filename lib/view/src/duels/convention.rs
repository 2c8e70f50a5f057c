//! How play ends, and what the proof's side is after, by the kind of a section's claims.

use crate::strategy::Aim;
use crate::words::LAST_MOVE_WINS;
use anyhow::{Result, bail};
use gamecert_check::kernel::Claims;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    Normal,
    Misere,
    Score,
}

impl Convention {
    /// With the aim of the claim at this place, whose start is `shown`, and `start` in JSON.
    pub fn of(claims: &Claims, place: usize, shown: &str, start: Value) -> Result<(Self, Aim)> {
        Ok(match *claims {
            Claims::Values(ref values) => {
                (Self::Normal, Aim::of_value(shown, start, values[place].1))
            }
            Claims::Wins { misere, endless, ref starts } => {
                let convention = if misere { Self::Misere } else { Self::Normal };
                (convention, Aim::of_win(shown, start, starts[place].1, endless))
            }
            Claims::Bound { at_least, score, .. } => {
                (Self::Score, Aim::of_bound(shown, start, at_least, score))
            }
            Claims::Table { .. } | Claims::Period { .. } => bail!("a table has no start"),
        })
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Normal => LAST_MOVE_WINS,
            Self::Misere => "Whoever cannot move wins.",
            Self::Score => "The position says who moves, and each end has a result.",
        }
    }

    /// Whether the proof has the turn after a move. With a score the position says who moves.
    pub fn turn_after(self, is_own_turn: bool) -> bool {
        !is_own_turn && self != Self::Score
    }

    /// As `Arena::ending`.
    pub fn ending(self, result: impl FnOnce() -> Option<i64>) -> Option<String> {
        match self {
            Self::Normal => None,
            Self::Misere => {
                Some("The certificate has no move, so in misère play it wins.".to_owned())
            }
            Self::Score => Some(format!("Play ends with the result {}.", result()?)),
        }
    }
}
