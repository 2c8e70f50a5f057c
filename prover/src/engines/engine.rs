//! What the pipeline asks of an engine, and what it lends one.

use crate::lock::Lock;
use crate::parts::Parts;
use crate::progress::Monitor;
use crate::resources::Resources;
use crate::writer::collection::{Section, Start};
use anyhow::Result;
use gamecert_check::kernel::graph::Graph;
use gamecert_rules::Kind;
use std::time::Duration;

/// Answers questions about one game, and shares what it finds between them.
///
/// After an error it is still of use, and can prove the answers that it has given.
pub trait Engine: Send {
    /// One answer for each start, as `Kind` numbers them. None is verified yet.
    fn answer(&mut self, kind: Kind, starts: &[Start], session: &Session) -> Result<Vec<i64>>;

    /// Proves every answer since the last call. The sections must stay together and in order.
    fn prove(&mut self, session: &Session) -> Result<Vec<Section>>;

    /// The memory that it holds between calls.
    fn bytes(&self) -> u64;

    fn costs(&self) -> Costs {
        Costs::default()
    }

    /// The options that a game's function has given so far, which its checker need not ask again.
    fn graph(&mut self) -> Option<&mut Graph> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Session<'a> {
    /// The memory includes what the engine holds already.
    pub resources: Resources,
    /// Whether to write a proof in parts even if it would fit in one.
    pub in_parts: bool,
    pub monitor: &'a Monitor,
    /// Holds the resume state, which is about one game. Only a search that takes a while adds to it.
    pub resume: Option<&'a Lock>,
    /// Where the proof of a single answer about a removal game can leave the files that it cites.
    pub parts: Option<&'a Parts>,
    /// Never evidence. If they are false the engine may fail with `Error::Contradiction`.
    pub hints: &'a Hints,
}

/// What earlier searches of a game have found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// For normal play of a removal game.
    pub values: Vec<Hint>,
    /// For every other search.
    pub entries: Vec<Entry>,
}

impl Hints {
    pub const NONE: &Self = &Self { values: Vec::new(), entries: Vec::new() };

    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.entries.is_empty()
    }
}

/// A component of a removal game in the normal form of the certificate format, with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hint {
    /// Bit i stands for the game's i-th item, lowest word first.
    pub items: [u64; 4],
    pub value: u32,
}

/// An entry of a search's table. Of two entries, that with the greater data took more work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub data: u64,
    pub key: u64,
}

/// What an engine has spent since it was made.
#[derive(Clone, Copy, Default)]
pub struct Costs {
    /// The positions searched, if it counts them.
    pub nodes: Option<u64>,
    /// How long interrupted runs searched.
    pub earlier_runs: Duration,
    /// The share of the elapsed time that went into checking new parts.
    pub checking: Duration,
}
