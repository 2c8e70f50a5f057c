//! A question about a game.

use crate::writer::{self, Header};
use anyhow::{Result, anyhow, bail, ensure};
use gamecert_check::games::heaps::Heaps;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::{self, Game, WithRules};
use gamecert_check::kernel::graph::Source;
use gamecert_check::kernel::{Claim, Setup, Start};
use gamecert_check::{Failure, Verified};
use gamecert_input::notation::listed;
use std::fmt;
use std::ops::RangeInclusive;

const NO_START: &str =
    "a game on heaps has no start of its own: give --position a position or a box";

/// What to find out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Who wins from the start. A game on heaps gets its Grundy value, which costs no more.
    Winner,
    Grundy,
    /// The value of every position up to this corner.
    Table(Vec<u32>),
    /// Who wins from the start if the last move loses.
    Misere,
    /// The period of an octal or subtraction game, as the heaps up to `limit` show it.
    Period {
        limit: u32,
    },
    /// The question for each of these heaps, or for a token on each of these vertices.
    Each {
        question: Box<Question>,
        singles: RangeInclusive<u32>,
    },
}

impl Question {
    /// What is asked of each position.
    pub fn of_each(&self) -> &Self {
        match self {
            Self::Each { question, .. } => question,
            question => question,
        }
    }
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
            _ if self.needs_collection() => self.accept_for_collection(&game)?,
            (Game::Heaps(heaps), _) => drop(self.corner(heaps)?),
            (_, Question::Table(_)) => bail!("only games on heaps have tables"),
            _ => drop(game.with_rules(HasStart(&self.setup)).transpose().map_err(mistake)?),
        }
        Ok(game)
    }

    /// Whether format 1 has no claim for the answer.
    pub fn needs_collection(&self) -> bool {
        let is_of_format_1 =
            matches!(self.question, Question::Winner | Question::Grundy | Question::Table(_));
        !is_of_format_1 || self.setup.game == "digraph"
    }

    /// The positions that a task for a collection asks about, as heaps, items or vertices.
    pub(crate) fn positions(&self, game: &Game) -> Vec<Vec<u32>> {
        match (&self.question, &self.setup.start, game) {
            (Question::Each { singles, .. }, ..) => singles.clone().map(|one| vec![one]).collect(),
            (_, Some(start), _) => vec![start.clone()],
            (.., Game::Digraph(digraph)) => vec![digraph.vertices.clone()],
            _ => Vec::from_iter(game.with_rules(AllItems)),
        }
    }

    /// A position as the start of a claim in a collection.
    pub(crate) fn spelled(game: &Game, position: &[u32]) -> Start {
        match game {
            Game::Heaps(_) => position.iter().map(u32::to_string).collect(),
            _ => vec![listed(position, ",")],
        }
    }

    fn accept_for_collection(&self, game: &Game) -> Result<()> {
        let is_octal = matches!(game, Game::Heaps(heaps) if heaps.take_and_break.is_some());
        let is_each = matches!(self.question, Question::Each { .. });
        match (game, self.question.of_each()) {
            (_, Question::Period { .. }) => {
                ensure!(is_octal, "--period is for the games octal and subtraction");
            }
            (Game::Digraph(digraph), Question::Winner | Question::Grundy) => {
                for position in self.positions(game) {
                    digraph.clone().find(&listed(position, ",")).map_err(mistake)?;
                }
            }
            (Game::Heaps(_), Question::Misere) if is_octal => {
                ensure!(is_each || self.setup.start.is_some(), NO_START);
            }
            (Game::Heaps(_) | Game::Digraph(_), _) => bail!(
                "--misere is for games on items, octal and subtraction: a Python rules file can \
                 ask it of other games"
            ),
            _ => {
                ensure!(!is_each, "only games on heaps have tables");
                game.with_rules(HasStart(&self.setup)).transpose().map_err(mistake)?;
            }
        }
        Ok(())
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
            (_, None) => bail!(NO_START),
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

struct AllItems;

impl WithRules for AllItems {
    type Output = Vec<u32>;

    fn run<R: ItemRules>(self, rules: &R) -> Vec<u32> {
        rules.items().to_vec()
    }
}

struct HasStart<'a>(&'a Setup);

impl WithRules for HasStart<'_> {
    type Output = Result<(), Failure>;

    fn run<R: ItemRules>(self, rules: &R) -> Self::Output {
        rules.start(self.0).map(drop)
    }
}
