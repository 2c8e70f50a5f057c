//! The rows of a Python rules file, whose terms may share a certificate or need several.

use super::file::Ledger;
use super::row::Row;
use crate::pipeline::Proved;
use anyhow::Result;
use std::path::Path;

pub struct SequenceLedger<'a> {
    pub ledger: Ledger,
    pub sequence: String,
    pub out: &'a Path,
    pub command: String,
}

impl SequenceLedger<'_> {
    /// Records a new file that answers one question of the term k.
    pub(crate) fn record_proof(&self, k: u64, proved: &Proved) -> Result<()> {
        let row = Row::new(proved, proved.file.strip_prefix(self.out)?, &self.command);
        self.ledger.put(row.of_term(&self.sequence, k), true)
    }

    /// Records a verified file of which nothing more is known. A kept one keeps the row that it has.
    pub(crate) fn record_answers(&self, path: &Path, is_new: bool) -> Result<()> {
        let command = is_new.then_some(self.command.as_str());
        let row = Row::of_answers(&self.sequence, self.out, path.strip_prefix(self.out)?, command)?;
        self.ledger.put(row, is_new)
    }
}
