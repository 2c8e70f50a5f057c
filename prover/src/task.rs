//! A question about a game.

use anyhow::{Context, Result, anyhow, bail, ensure};
use gamecert_check::games::board::is_board;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::{self, Game, WithRules};
use gamecert_check::kernel::graph::Source;
use gamecert_check::kernel::{Claim, Header, Setup, Start};
use gamecert_check::{Failure, sequences};
use gamecert_input::notation::listed;
use gamecert_rules::Kind;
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
    /// Whatever a proof in a pack has answered.
    Listed(Vec<Ask>),
}

/// One kind of question about some starts, as an engine takes it.
pub type Ask = (Kind, Vec<Start>);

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
            (_, Question::Listed(_)) => {}
            _ if self.needs_collection() => self.accept_for_collection(&game)?,
            (Game::Heaps(heaps), Question::Table(corner)) => {
                heaps.accept_corner(corner).map_err(mistake)?;
            }
            (Game::Heaps(heaps), _) => {
                heaps.corner_for(self.setup.start.as_ref().context(NO_START)?).map_err(mistake)?;
            }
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

    /// The positions that it asks about, as heaps, items or vertices.
    pub(crate) fn positions(&self, game: &Game) -> Vec<Vec<u32>> {
        match (&self.question, &self.setup.start, game) {
            (Question::Each { singles, .. }, ..) => singles.clone().map(|one| vec![one]).collect(),
            (Question::Table(at), ..) | (_, Some(at), _) => vec![at.clone()],
            (.., Game::Digraph(digraph)) => vec![digraph.vertices.clone()],
            _ => vec![game.with_rules(AllItems).unwrap_or_default()],
        }
    }

    /// The task as an engine takes it.
    pub fn asks(&self) -> Result<Vec<Ask>> {
        if let Question::Listed(asks) = &self.question {
            return Ok(asks.clone());
        }
        let game = self.game()?;
        let kind = match (self.question.of_each(), &game) {
            (Question::Misere, _) => Kind::Misere,
            (Question::Winner, Game::Digraph(_)) => Kind::Outcome,
            (Question::Winner, _) => Kind::Wins,
            _ => Kind::Grundy,
        };
        let spelled = |position: Vec<u32>| match game {
            Game::Heaps(_) => position.iter().map(u32::to_string).collect(),
            _ => vec![listed(position, ",")],
        };
        Ok(vec![(kind, self.positions(&game).into_iter().map(spelled).collect())])
    }

    /// A header like that of a proof from the start. It picks files, and its value means nothing.
    pub(crate) fn likely_header(&self) -> Header {
        let value = Claim::Value { line: Vec::new(), value: 0 };
        let claim = if self.needs_collection() { Claim::Collection(Vec::new()) } else { value };
        Header { setup: self.setup.clone(), claim, assumed: Vec::new(), positions: 0, replies: 0 }
    }

    /// The built-in sequence that has this game and start, with their k.
    pub(crate) fn term(&self) -> Option<(&'static str, u64)> {
        let header = self.likely_header();
        sequences::all().find_map(|it| Some((it.id, *it.may_settle(&header)?.start())))
    }

    /// Names the task in notes and errors.
    pub(crate) fn label(&self) -> String {
        self.term().map_or_else(|| self.to_string(), |(_, k)| format!("k={k}"))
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
}

/// The game and its parameters, cut short.
impl fmt::Display for Task {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // The parameters of a board are its whole program.
        let parameters = if is_board(&self.setup) { "" } else { &self.setup.parameters };
        out.write_str(format!("{} {parameters:.60}", self.setup.game).trim_end())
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
