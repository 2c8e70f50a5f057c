//! Writes collections (`docs/format-collections.md`).

use super::single::{Body, Claim, Header, MAGIC, encoded, sealed, with_digest};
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
    /// Set if format 1 can say the same with the same body.
    pub single: Option<Single>,
}

/// A section's claim as format 1 states it.
#[derive(Clone, Debug)]
pub struct Single {
    /// `None` is the game's own start.
    pub start: Option<Vec<u32>>,
    pub claim: Claim,
    /// Only format 1 cites files, so a section that assumes anything must be alone in its file.
    pub assumed: Vec<(Claim, [u8; 32])>,
}

impl Section {
    pub fn new(subject: &Subject, claims: Claims, steps: Steps) -> Self {
        let Steps { body, positions, replies } = steps;
        let body = body.padded();
        Self { subject: subject.clone(), claims, positions, replies, body, single: None }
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

/// The whole file, in format 1 if that can express it.
pub fn seal(sections: &[Section]) -> Vec<u8> {
    if let [Section { subject, single: Some(single), positions, replies, body, .. }] = sections {
        let Subject { game, revision, parameters } = subject.clone();
        let Single { start, claim, assumed } = single.clone();
        let (positions, replies) = (*positions, *replies);
        let header =
            Header { game, revision, parameters, start, claim, assumed, positions, replies };
        return sealed(&header, body);
    }
    let mut file = [MAGIC, &encoded(&(VERSION, sections.len() as u64))].concat();
    sections.iter().for_each(|section| file.extend(section.heading()));
    sections.iter().for_each(|section| file.extend(&section.body));
    with_digest(file)
}
