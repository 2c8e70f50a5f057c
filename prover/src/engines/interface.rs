//! What the pipeline asks of an engine, and what it lends one.

use super::engine::Hint;
use crate::lock::Lock;
use crate::parts::Parts;
use crate::progress::Monitor;
use crate::task::Task;
use anyhow::Result;
use gamecert_check::Verified;
use std::time::Duration;

/// A question, and a way to prove its answer.
pub trait Engine {
    /// Names the question in notes and errors.
    fn label(&self) -> String;

    /// Whether a file with this claim makes a search needless.
    fn is_answered_by(&self, claim: &Verified) -> bool;

    /// Searches, and writes a certificate that the pipeline then checks.
    fn write(&self, session: &Session) -> Result<Written>;

    /// A claim that the certificate will cite, which the pipeline proves first.
    fn prerequisite(&self) -> Option<Task> {
        None
    }

    /// How many old files of this many positions can be checked at once. With 0 the run stops.
    fn checkers_for(&self, _positions: u64) -> usize {
        1
    }
}

pub struct Session<'a> {
    pub monitor: &'a Monitor,
    /// The verified answer to the prerequisite.
    pub prerequisite: Option<&'a Verified>,
    /// `None` if the proof is made in memory.
    pub disk: Option<Disk<'a>>,
    /// Never evidence. An engine may ignore them, and starts anew without them if they prove false.
    pub hints: &'a [Hint],
}

/// What outlives an interrupted run.
#[derive(Clone, Copy)]
pub struct Disk<'a> {
    pub parts: &'a Parts,
    /// The engine's own, and never evidence. It goes when the proof is verified.
    pub resume_state: &'a Lock,
}

#[derive(Default)]
pub struct Written {
    pub bytes: Vec<u8>,
    /// How long interrupted runs searched.
    pub earlier_runs: Duration,
    /// The share of the elapsed time that went into checking new parts.
    pub checking: Duration,
    /// The positions that this run searched, if the engine counts them.
    pub nodes: Option<u64>,
}

impl From<Vec<u8>> for Written {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, ..Self::default() }
    }
}
