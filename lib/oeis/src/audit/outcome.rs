//! What became of one file of claims.

use super::verdict::{Audit, Status};
use crate::claims::{self, Unreadable, Wanted};
use crate::sequence::{Holdings, Source};
use crate::settled::Settled;
use gamecert_check::run::Certificates;
use gamecert_input::k_set::KSet;
use std::path::{Path, PathBuf};

pub struct Outcome {
    pub file: PathBuf,
    pub audit: Result<Audit, Unreadable>,
    /// The missing k that the rules do not allow.
    pub(crate) unprovable: KSet,
    /// The command that proves the others.
    pub(crate) prove_command: Option<String>,
    /// The error that ended the proving, or the run of the rules file.
    pub stopped_by: Option<anyhow::Error>,
}

impl Outcome {
    pub(crate) fn new(file: &Path, audit: Result<Audit, Unreadable>) -> Self {
        let unprovable = KSet::default();
        Self { file: file.to_owned(), audit, unprovable, prove_command: None, stopped_by: None }
    }

    /// Audits claims of a built-in sequence against certificates that are checked already.
    pub fn in_memory(file: &Path, content: &[u8], certificates: &Certificates) -> Self {
        let holdings = Some(&Holdings::of(certificates));
        let file_name = file.file_name().and_then(|name| name.to_str());
        let claims = claims::read(content, Wanted { sequence: None, file_name, holdings });
        let audit = claims.map(|claims| {
            let settled = match claims.sequence.source {
                Source::BuiltIn(known) => Settled::by(certificates, known),
                Source::Rules { .. } => Settled::default(),
            };
            let files = certificates.files().iter();
            let failures = files.filter_map(|file| Some((file.path.as_path(), file.failure()?)));
            Audit::new(claims, &KSet::default(), &settled, failures)
        });
        Self::new(file, audit)
    }

    pub fn status(&self) -> Status {
        self.audit.as_ref().map_or(Status::Unreadable, Audit::status)
    }
}
