//! What became of one file of claims.

use super::verdict::{Audit, Status};
use crate::claims::{self, Unreadable, Wanted};
use crate::sequence::{Holdings, Source};
use crate::settled::Settled;
use gamecert_check::Failure;
use gamecert_check::sequences::Fact;
use gamecert_input::k_set::KSet;
use std::path::{Path, PathBuf};

pub struct AuditedFile {
    pub file: PathBuf,
    pub audit: Result<Audit, Unreadable>,
    /// The missing k that the rules do not allow.
    pub(crate) unprovable: KSet,
    /// The command that proves the others.
    pub(crate) prove_command: Option<String>,
    /// The error that ended the proving, or the run of the rules file.
    pub stopped_by: Option<anyhow::Error>,
}

impl AuditedFile {
    pub(crate) fn new(file: &Path, audit: Result<Audit, Unreadable>) -> Self {
        let unprovable = KSet::default();
        Self { file: file.to_owned(), audit, unprovable, prove_command: None, stopped_by: None }
    }

    /// Audits claims of a built-in sequence against what the checker has found already.
    pub fn of_facts(
        file: &Path,
        content: &[u8],
        holdings: &Holdings,
        facts: &[Fact],
        failures: &[(PathBuf, Failure)],
    ) -> Self {
        let file_name = file.file_name().and_then(|name| name.to_str());
        let wanted = Wanted { sequence: None, file_name, holdings: Some(holdings) };
        let audit = claims::read(content, wanted).map(|claims| {
            let settled = match claims.sequence.source {
                Source::BuiltIn(known) => Settled::by(facts, known),
                Source::Rules { .. } => Settled::default(),
            };
            let failures = failures.iter().map(|(path, failure)| (path.as_path(), failure));
            Audit::new(claims, &KSet::default(), &settled, failures)
        });
        Self::new(file, audit)
    }

    pub fn status(&self) -> Status {
        self.audit.as_ref().map_or(Status::Unreadable, Audit::status)
    }
}
