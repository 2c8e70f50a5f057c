//! Why a file was not verified.

use super::header::Digest;
use std::fmt;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a file was not verified: it is wrong, or the checker could not judge it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure(Box<Details>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The file is damaged, is no certificate or does not prove its claim.
    Wrong,
    /// It cites this part, which was not verified.
    MissingPart(Digest),
    /// An I/O error, a newer format, unknown rules or a limit.
    Unjudged,
    /// Its options come from a rules file, and none was given.
    NeedsRulesFile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Cause,
    reason: String,
    /// The moves that reached the fault, last one first.
    line: Vec<String>,
}

impl Failure {
    /// True if the file is damaged, is no certificate or does not prove its claim.
    /// False if it could not be judged: an I/O error, a newer format or a limit.
    pub fn is_rejection(&self) -> bool {
        matches!(self.0.cause, Cause::Wrong | Cause::MissingPart(_))
    }

    #[doc(hidden)]
    pub fn cause(&self) -> Cause {
        self.0.cause
    }

    #[cold]
    #[doc(hidden)]
    pub fn rejected(reason: impl Into<String>) -> Self {
        Self::new(Cause::Wrong, reason.into())
    }

    #[cold]
    #[doc(hidden)]
    pub fn unjudged(reason: impl Into<String>) -> Self {
        Self::new(Cause::Unjudged, reason.into())
    }

    pub(crate) fn new(cause: Cause, reason: String) -> Self {
        Self(Box::new(Details { cause, reason, line: Vec::new() }))
    }

    /// Says where in the file the fault lies.
    #[cold]
    pub(crate) fn within(mut self, place: String) -> Self {
        self.0.reason = format!("{place}: {}", self.0.reason);
        self
    }

    /// Notes that the fault lies behind the move `played`.
    #[cold]
    pub(crate) fn after(mut self, played: String) -> Self {
        self.0.line.push(played);
        self
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const SHOWN: usize = 200;
        out.write_str(&self.0.reason)?;
        for (index, played) in self.0.line.iter().rev().take(SHOWN).enumerate() {
            let lead = if index == 0 { "; line of play: " } else { ", " };
            write!(out, "{lead}{played}")?;
        }
        if self.0.line.len() > SHOWN {
            write!(out, " and {} more moves", self.0.line.len() - SHOWN)?;
        }
        Ok(())
    }
}

impl std::error::Error for Failure {}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::unjudged(format!("cannot read: {error}"))
    }
}

impl From<std::collections::TryReserveError> for Failure {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self::unjudged("out of memory")
    }
}

/// Rejects the file for `reason` unless `holds`.
#[inline]
pub fn require(holds: bool, reason: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Failure::rejected(reason)) }
}
