//! Why a file was not verified.

use std::fmt;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a file was not verified: it is wrong, or the checker could not judge it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    rejected: bool,
    reason: String,
    /// The moves that reached the fault, last one first.
    line: Vec<String>,
}

impl Failure {
    /// True if the file is damaged, is no certificate or does not prove its claim.
    /// False if it could not be judged: an I/O error, a newer format or a limit.
    pub fn is_rejection(&self) -> bool {
        self.0.rejected
    }

    #[cold]
    #[doc(hidden)]
    pub fn rejected(reason: impl Into<String>) -> Self {
        Self::new(true, reason.into())
    }

    #[cold]
    #[doc(hidden)]
    pub fn unjudged(reason: impl Into<String>) -> Self {
        Self::new(false, reason.into())
    }

    fn new(rejected: bool, reason: String) -> Self {
        let line = Vec::new();
        Self(Box::new(Details { rejected, reason, line }))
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
