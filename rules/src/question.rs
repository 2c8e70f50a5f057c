//! What a rules file asks (§4).

use crate::link::Link;
use crate::positions::Function;
use anyhow::{Context, Result, bail};
use gamecert_check::collection::RULES_FILE;
use gamecert_check::games::parameters::{POSITIVE, long_list};
use gamecert_check::kernel::Start;
use std::fmt;
use std::sync::Arc;

/// Each question is answered by a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Grundy,
    /// 1 if the player to move wins, and else 0.
    Wins,
    Misere,
    /// As `Wins`, or 2 for a draw.
    Outcome,
    Score,
    /// The score, where each result is 0 or 1.
    CanForce,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    /// Its options come from the question's function.
    Function,
    /// The amounts, rising.
    Subtraction(Arc<[u32]>),
    /// A name and parameters.
    Other(String, Arc<str>),
}

/// The term that asks a question, and how many it asked before. It labels a section (§5).
pub type Place = (u64, u64);

#[derive(Clone)]
pub struct Question {
    pub kind: Kind,
    pub game: Game,
    pub function: Option<Function>,
    /// The texts of its parts, sorted.
    pub start: Start,
    pub place: Place,
}

impl Game {
    pub(crate) fn new(name: &str, parameters: &str) -> Result<Self> {
        Ok(match (name, parameters.strip_prefix("amounts=")) {
            (RULES_FILE, _) => Self::Function,
            ("subtraction", Some(amounts)) => {
                Self::Subtraction(long_list("amounts", amounts, &POSITIVE, 1 << 20)?.into())
            }
            _ => Self::Other(name.to_owned(), parameters.into()),
        })
    }

    /// The game without the moves that no heap of `start` ever allows.
    pub fn as_seen_from(&self, start: &Start) -> Self {
        match self {
            Self::Subtraction(amounts) => Self::Subtraction(up_to(amounts, largest(start)).into()),
            _ => self.clone(),
        }
    }
}

pub fn up_to(amounts: &[u32], heap: u64) -> &[u32] {
    &amounts[..amounts.partition_point(|&amount| u64::from(amount) <= heap)]
}

/// `u64::MAX` stands for any larger heap.
fn largest(heaps: &Start) -> u64 {
    heaps.iter().map(|heap| heap.parse().unwrap_or(u64::MAX)).max().unwrap_or(0)
}

impl Question {
    /// Reads the fields that follow `ask`.
    pub fn read(fields: &str, link: &Link, place: Place) -> Result<Self> {
        let mut fields = fields.split('\t');
        let mut next = || fields.next().context("a question is cut short");
        let kind = match next()? {
            "grundy" => Kind::Grundy,
            "wins" => Kind::Wins,
            "misere" => Kind::Misere,
            "outcome" => Kind::Outcome,
            "score" => Kind::Score,
            "can_force" => Kind::CanForce,
            other => bail!("there is no question {other:?}"),
        };
        let name = next()?;
        let parameters = next()?;
        let game = Game::new(name, parameters)?;
        let function = match game {
            Game::Function => Some(Function { link: link.clone(), number: parameters.parse()? }),
            _ => None,
        };
        Ok(Self { kind, game, function, start: fields.map(str::to_owned).collect(), place })
    }

    /// In a game on heaps, the largest heap of the start.
    pub fn largest_heap(&self) -> u64 {
        largest(&self.start)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let asked = match self.kind {
            Kind::Grundy => "the Grundy value of",
            Kind::Wins => "who wins",
            Kind::Misere => "who wins in misère play",
            Kind::Outcome => "the outcome of",
            Kind::Score => "the score of",
            Kind::CanForce => "whether the goal can be forced from",
        };
        let start = self.start.join(" + ");
        match &self.game {
            Game::Function => write!(out, "{asked} the position {start:.80}"),
            Game::Subtraction(_) => {
                write!(out, "{asked} the heap {start:.80} of a subtraction game")
            }
            Game::Other(name, code) if name == "octal" => {
                write!(out, "{asked} the heap {start:.80} of {name} {code:.40}")
            }
            Game::Other(name, _) => write!(out, "{asked} the {name} game on {{{start:.80}}}"),
        }
    }
}
