//! What a rules file asks (§4).

use crate::link::Link;
use crate::positions::Function;
use anyhow::{Context, Result, bail};
use gamecert_check::collection::RULES_FILE;
use gamecert_check::games::board;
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

/// One question about one game, from each of some starts.
#[derive(Clone)]
pub struct Question {
    pub kind: Kind,
    pub game: Game,
    pub function: Option<Function>,
    /// One at least. Each is the texts of its parts, sorted.
    pub starts: Arc<[Start]>,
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

    /// The game without the moves that no heap of `starts` ever allows.
    pub fn as_seen_from(&self, starts: &[Start]) -> Self {
        match self {
            Self::Subtraction(amounts) => Self::Subtraction(up_to(amounts, largest(starts)).into()),
            _ => self.clone(),
        }
    }
}

pub fn up_to(amounts: &[u32], heap: u64) -> &[u32] {
    &amounts[..amounts.partition_point(|&amount| u64::from(amount) <= heap)]
}

/// `u64::MAX` stands for any larger heap.
fn largest(starts: &[Start]) -> u64 {
    starts.iter().flatten().map(|heap| heap.parse().unwrap_or(u64::MAX)).max().unwrap_or(0)
}

impl Question {
    /// Reads the fields that follow `ask`.
    pub fn read(fields: &str, link: &Link, place: Place) -> Result<Self> {
        let (fields, starts) = fields.split_once('\n').context("a question has no start")?;
        let fields: Vec<_> = fields.split('\t').collect();
        let kind = match fields[0] {
            "grundy" => Kind::Grundy,
            "wins" => Kind::Wins,
            "misere" => Kind::Misere,
            "outcome" => Kind::Outcome,
            "score" => Kind::Score,
            "can_force" => Kind::CanForce,
            other => bail!("there is no question {other:?}"),
        };
        let (game, function) = match fields[1..] {
            [number, digest, signature] => {
                let (number, digest) = (number.parse()?, digest.parse()?);
                let signature = signature.into();
                (Game::Function, Some(Function { link: link.clone(), number, digest, signature }))
            }
            _ => (link.game()?, None),
        };
        let parts = |start: &str| start.split_terminator('\t').map(str::to_owned).collect();
        Ok(Self { kind, game, function, starts: starts.split('\n').map(parts).collect(), place })
    }

    /// The same question about one start.
    pub fn of(&self, start: &Start) -> Self {
        Self { starts: Arc::new([start.clone()]), ..self.clone() }
    }

    /// In a game on heaps, the largest heap of the starts.
    pub fn largest_heap(&self) -> u64 {
        largest(&self.starts)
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
        let start = self.starts[0].join(" + ");
        match &self.game {
            Game::Function => write!(out, "{asked} the position {start:.80}"),
            Game::Subtraction(_) => {
                write!(out, "{asked} the heap {start:.80} of a subtraction game")
            }
            Game::Other(name, code) if name == "octal" => {
                write!(out, "{asked} the heap {start:.80} of {name} {code:.40}")
            }
            Game::Other(name, _) if name == board::NAME => {
                write!(out, "{asked} the board at ({start:.80})")
            }
            Game::Other(name, _) => write!(out, "{asked} the {name} game on {{{start:.80}}}"),
        }?;
        match self.starts.len() - 1 {
            0 => Ok(()),
            more => write!(out, " and {more} more starts"),
        }
    }
}
