//! From a typed position and the flags of play to a question.

use super::job::Subject;
use super::terms::MAX_K;
use crate::engines::heaps::PERIOD_LIMIT;
use crate::task::Question;
use anyhow::{Result, bail, ensure};
use gamecert_check::games::Game;
use gamecert_input::notation::{self, Position};
use gamecert_input::wording::grouped;
use std::ops::RangeInclusive;

/// The flags that say what to find out.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub grundy: bool,
    pub misere: bool,
    /// The largest heap among which to look for a period.
    pub period: Option<u32>,
}

pub struct Asked {
    pub question: Question,
    pub start: Option<Vec<u32>>,
    pub subject: Subject,
}

impl Wanted {
    pub fn is_only_the_winner(self) -> bool {
        !self.grundy && !self.misere && self.period.is_none()
    }

    /// `has_period` says whether a file with the game's period is at hand.
    pub fn asked(
        self,
        game: Option<&Game>,
        position: Option<&str>,
        has_period: bool,
    ) -> Result<Asked> {
        ensure!(!self.misere || !self.grundy, "--misere finds winners, not Grundy values");
        ensure!(!self.misere || self.period.is_none(), "--period is for normal play, not --misere");
        let is_octal = matches!(game, Some(Game::Heaps(heaps)) if heaps.take_and_break.is_some());
        let is_far = is_octal && !self.misere && is_far(position.unwrap_or_default(), has_period);
        if let Some(limit) = self.period.or(is_far.then_some(PERIOD_LIMIT)) {
            let subject = position.map_or(Ok(Subject::Period), periodic)?;
            return Ok(Asked { question: Question::Period { limit }, start: None, subject });
        }

        let question = match self {
            Self { misere: true, .. } => Question::Misere,
            Self { grundy: true, .. } => Question::Grundy,
            _ => Question::Winner,
        };
        let digraph = game.and_then(|game| match game {
            Game::Digraph(digraph) => Some(digraph),
            _ => None,
        });
        if let (Some(digraph), None) = (digraph, position) {
            let Some(&last) = digraph.vertices.last() else { bail!("the digraph has no vertex") };
            return each(question, &[0..=last]);
        }
        Ok(match notation::position(position.unwrap_or("all"))? {
            Position::All => Asked { question, start: None, subject: Subject::Positions },
            Position::Numbers(at) => {
                Asked { question, start: Some(at), subject: Subject::Positions }
            }
            Position::Box(ranges) if digraph.is_some() || self.misere => each(question, &ranges)?,
            Position::Box(ranges) => {
                let question = Question::Table(ranges.iter().map(|range| *range.end()).collect());
                Asked { question, start: None, subject: Subject::Table(ranges) }
            }
        })
    }
}

/// Whether a position has a heap that is better answered by a period than by a table.
fn is_far(position: &str, has_period: bool) -> bool {
    let numbers = position.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let mut heaps = numbers.map(str::parse::<u32>);
    heaps.any(|heap| heap.map_or(true, |heap| has_period && heap > PERIOD_LIMIT))
}

/// Heaps of any size, or a range of them.
fn periodic(typed: &str) -> Result<Subject> {
    let heaps: Vec<_> = typed.split(',').map(|heap| heap.trim().to_owned()).collect();
    if heaps.iter().all(|heap| !heap.is_empty() && heap.bytes().all(|digit| digit.is_ascii_digit()))
    {
        return Ok(Subject::PeriodicHeaps(heaps));
    }
    match notation::position(typed)? {
        Position::Box(ranges) => Ok(Subject::PeriodicValues(single(&ranges)?)),
        Position::Numbers(_) => Ok(Subject::PeriodicHeaps(Vec::new())),
        Position::All => Ok(Subject::Period),
    }
}

fn each(question: Question, ranges: &[RangeInclusive<u32>]) -> Result<Asked> {
    let question = Question::Each { question: question.into(), singles: single(ranges)? };
    Ok(Asked { question, start: None, subject: Subject::Each })
}

fn single(ranges: &[RangeInclusive<u32>]) -> Result<RangeInclusive<u32>> {
    let [range] = ranges else {
        bail!("give one position, or one range of single heaps or vertices")
    };
    let is_short = u64::from(range.end() - range.start()) <= MAX_K;
    ensure!(is_short, "the ends of a range may be at most {} apart", grouped(MAX_K));
    Ok(range.clone())
}
