//! Runs another checker on the file of a row, and records its verdict.

use super::file::{Change, Ledger};
use super::row::Row;
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

/// A program that takes a certificate as its last argument, and has the checker's exit codes.
pub struct Checker<'a> {
    name: &'a str,
    program: &'a OsString,
    arguments: &'a [OsString],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    Rejected,
    NotJudged,
    /// The folder has no file with the row's digest.
    Absent,
}

impl<'a> Checker<'a> {
    pub fn new(name: &'a str, command: &'a [OsString]) -> Result<Self> {
        let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        ensure!(is_word, "a checker's name is a letter, then letters, digits, - _ or . ({name:?})");
        let (program, arguments) = command.split_first().context("say what to run, after --")?;
        Ok(Self { name, program, arguments })
    }

    /// Adds this checker to the row if it accepts the file, and takes it off if it rejects it.
    /// What the program prints goes to standard error.
    pub fn judge(&self, ledger: &Ledger, row: &Row, certificates: &Path) -> Result<Verdict> {
        if !row.is_in(certificates) {
            return Ok(Verdict::Absent);
        }
        // With `./` before it, no name can pass for a flag.
        let file = Path::new(".").join(certificates).join(&row["file"]);
        let mut command = Command::new(self.program);
        command.args(self.arguments).arg(file).stdin(Stdio::null()).stdout(std::io::stderr());
        let status = command.status();
        let status = status.with_context(|| format!("cannot run {}", self.program.display()))?;
        let verdict = match status.code() {
            // Another run may have replaced the file meanwhile.
            _ if !row.is_in(certificates) => return Ok(Verdict::Absent),
            Some(0) => Verdict::Accepted,
            Some(1) => Verdict::Rejected,
            _ => return Ok(Verdict::NotJudged),
        };
        ledger
            .record(row.clone(), Change::Judged(self.name.into(), verdict == Verdict::Accepted))?;
        Ok(verdict)
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Self::Accepted => "accepted",
            Self::Rejected => "rejected",
            Self::NotJudged => "not judged",
            Self::Absent => "absent",
        })
    }
}
