//! Writes collections (`docs/format-collections.md`).

use super::single::{Body, MAGIC, encoded, with_digest};
use gamecert_check::kernel::Setup;
use serde::Serialize;

const VERSION: u32 = 2;

/// A position, as the text of each of its parts.
pub type Start = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Claims {
    /// `None` says that the player to move wins.
    Values(Vec<(Start, Option<u32>)>),
    Table {
        corner: Vec<u32>,
    },
    Period {
        from: u32,
        period: u32,
    },
    /// `true` is a claim for the player who moves first.
    Wins {
        misere: bool,
        endless: bool,
        starts: Vec<(Start, bool)>,
    },
    Bound {
        at_least: bool,
        score: i64,
        starts: Vec<Start>,
    },
}

/// The rules that a section is about.
#[derive(Clone, Debug, Serialize)]
pub struct Subject {
    pub game: String,
    pub revision: u32,
    pub parameters: String,
}

impl From<&Setup> for Subject {
    fn from(setup: &Setup) -> Self {
        let Setup { game, revision, parameters, .. } = setup.clone();
        Self { game, revision, parameters }
    }
}

/// The choices of a proof, and what the checker will count in it.
#[derive(Default)]
pub struct Steps {
    pub body: Body,
    pub positions: u64,
    pub replies: u64,
}

#[derive(Clone, Debug)]
pub struct Section {
    pub subject: Subject,
    pub claims: Claims,
    pub positions: u64,
    pub replies: u64,
    pub body: Vec<u8>,
}

impl Section {
    pub fn new(subject: &Subject, claims: Claims, steps: Steps) -> Self {
        let Steps { body, positions, replies } = steps;
        Self { subject: subject.clone(), claims, positions, replies, body: body.padded() }
    }

    /// What the section adds to a file.
    pub fn bytes(&self) -> u64 {
        (self.heading().len() + self.body.len()) as u64
    }

    fn heading(&self) -> Vec<u8> {
        let start = None::<()>;
        let counts = [self.positions, self.replies, self.body.len() as u64];
        encoded(&(&self.subject, start, &self.claims, counts))
    }
}

/// The whole file.
pub fn seal(sections: &[Section]) -> Vec<u8> {
    let mut file = [MAGIC, &encoded(&(VERSION, sections.len() as u64))].concat();
    sections.iter().for_each(|section| file.extend(section.heading()));
    sections.iter().for_each(|section| file.extend(&section.body));
    with_digest(file)
}
