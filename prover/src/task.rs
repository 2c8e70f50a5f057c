//! A question about a game.

use crate::writer::{self, Header};
use anyhow::{Result, anyhow, bail};
use gamecert_check::games::heaps::Heaps;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::{self, Game, WithRules};
use gamecert_check::kernel::{Claim, Setup};
use gamecert_check::{Failure, Verified};
use std::fmt;

/// What to find out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Who wins from the start. A game on heaps gets its Grundy value, which costs no more.
    Winner,
    Grundy,
    /// The value of every position up to this corner.
    Table(Vec<u32>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub setup: Setup,
    pub question: Question,
}

impl Task {
    pub fn new(game: &str, parameters: &str, start: Option<Vec<u32>>, question: Question) -> Self {
        let revision = games::definition(game).map_or(1, |definition| definition.revision);
        let setup = Setup { game: game.into(), revision, parameters: parameters.into(), start };
        Self { setup, question }
    }

    /// The rules. Fails if the task makes no sense under them.
    pub fn game(&self) -> Result<Game> {
        let game = games::build(&self.setup).map_err(mistake)?;
        match (&game, &self.question) {
            (Game::Heaps(heaps), _) => drop(self.corner(heaps)?),
            (_, Question::Table(_)) => bail!("only games on heaps have tables"),
            _ => drop(game.with_rules(HasStart(&self.setup)).transpose().map_err(mistake)?),
        }
        Ok(game)
    }

    pub fn is_answered_by(&self, claim: &Verified) -> bool {
        let header = claim.header();
        let is_enough = match (&self.question, &header.claim) {
            (Question::Table(asked), Claim::Table { corner }) => asked == corner,
            (Question::Winner, claim) => claim.winner_at_start().is_some(),
            (Question::Grundy, Claim::Value { line, .. }) => line.is_empty(),
            _ => false,
        };
        header.setup == self.setup && is_enough
    }

    /// The corner of the table that answers a task on heaps.
    pub(crate) fn corner(&self, heaps: &Heaps) -> Result<Vec<u32>> {
        let corner = match (&self.question, &self.setup.start) {
            (Question::Table(corner), _) => heaps.accept_corner(corner).map(|()| corner.clone()),
            (_, Some(start)) => heaps.corner_for(start),
            (_, None) => {
                bail!(
                    "a game on heaps has no start of its own: give --position a position or a box"
                )
            }
        };
        corner.map_err(mistake)
    }

    pub(crate) fn header(&self, claim: writer::Claim, positions: u64, replies: u64) -> Header {
        let Setup { game, revision, parameters, start } = self.setup.clone();
        Header { game, revision, parameters, start, claim, assumed: vec![], positions, replies }
    }
}

/// The game and its parameters, cut short.
impl fmt::Display for Task {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(format!("{} {:.60}", self.setup.game, self.setup.parameters).trim_end())
    }
}

/// A fault in a question is a mistake in the arguments, and no rejection of a certificate.
fn mistake(failure: Failure) -> anyhow::Error {
    anyhow!("{failure}")
}

struct HasStart<'a>(&'a Setup);

impl WithRules for HasStart<'_> {
    type Output = Result<(), Failure>;

    fn run<R: ItemRules>(self, rules: &R) -> Self::Output {
        rules.start(self.0).map(drop)
    }
}
