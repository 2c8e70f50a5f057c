//! One audit of several files of claims.

use super::verdict::{Audit, Status};
use super::{gather, proving};
use crate::claims::{self, Unreadable, Wanted};
use crate::evidence::Evidence;
use crate::sequence::Sequence;
use anyhow::{Context, Result, ensure};
use gamecert_input::k_set::KSet;
use gamecert_input::ranges;
use gamecert_prover::{Prover, store};
use std::path::{Path, PathBuf};

const MAX_REQUIRED_K: u64 = 10_000_000;

pub struct Request<'a> {
    pub claims: &'a [PathBuf],
    /// Where the certificates are.
    pub place: &'a Path,
    /// An A-number.
    pub sequence: Option<&'a str>,
    pub rules: Option<&'a Path>,
    /// The k that claims and certificates must cover, as the user wrote them.
    pub require: Option<&'a str>,
    pub threads: usize,
    /// It proves what is missing, if it is given.
    pub prover: Option<&'a Prover>,
    pub progress: &'a (dyn Fn(&str) + Sync),
}

/// What became of one file of claims.
pub struct Outcome {
    pub file: PathBuf,
    /// Where the certificates were looked for.
    pub place: PathBuf,
    pub audit: Result<Audit, Unreadable>,
    /// The error that ended the proving of what is missing.
    pub stopped_by: Option<anyhow::Error>,
}

impl Outcome {
    pub fn status(&self) -> Status {
        self.audit.as_ref().map_or(Status::Unreadable, Audit::status)
    }
}

/// An outcome for each file, whatever goes wrong, so that there is always a report to write.
pub fn run<'a>(request: &'a Request) -> impl Iterator<Item = Outcome> + 'a {
    let unreadable = |error: &anyhow::Error| Unreadable::whole(format!("{error:#}"));
    let mut shared = Shared::new(request);
    request.claims.iter().map(move |file| {
        let mut stopped_by = None;
        let audit = match &mut shared {
            Ok(shared) => shared
                .audit(file, request, &mut stopped_by)
                .map_err(|error| error.downcast().unwrap_or_else(|error| unreadable(&error))),
            Err(error) => Err(unreadable(error)),
        };
        Outcome { file: file.clone(), place: request.place.to_owned(), audit, stopped_by }
    })
}

/// What serves every file of a run.
struct Shared<'a> {
    sequence: Option<Sequence>,
    required: KSet,
    evidence: Evidence<'a>,
}

impl<'a> Shared<'a> {
    fn new(request: &Request<'a>) -> Result<Self> {
        let required = request.require.map(|text| ranges::parse_set(text, 0..=MAX_REQUIRED_K));
        let required = required.transpose().context("--require")?.unwrap_or_default();
        let sequence = Sequence::chosen(request.sequence, request.rules)?;
        if request.prover.is_some() {
            store::create_folder(request.place)?;
        }
        let evidence = Evidence::find(request.place, request.threads, request.progress)?;
        Ok(Self { sequence, required, evidence })
    }

    fn audit(
        &mut self,
        file: &Path,
        request: &Request,
        stopped_by: &mut Option<anyhow::Error>,
    ) -> Result<Audit> {
        let holdings = Some(&self.evidence.holdings());
        let wanted = Wanted { sequence: self.sequence.as_ref(), holdings, file_name: None };
        let claims = claims::read_path(file, wanted)?;
        let first = claims.sequence.first_k;
        let required = self.required.within(&KSet::range(first, u64::MAX));
        let is_vacuous = required.is_empty() && !self.required.is_empty();
        ensure!(!is_vacuous, "--require: {} begins at k={first}", claims.sequence);

        let mut audit = gather::audit(claims, &required, &mut self.evidence)?;
        while let Some(prover) = request.prover
            && audit.status() == Status::Incomplete
            && !proving::provable(&audit).is_empty()
            && stopped_by.is_none()
        {
            *stopped_by =
                proving::prove_next(&audit, prover, request.place, request.progress).err();
            self.evidence.find_new();
            let missing_before = audit.missing;
            audit = gather::audit(audit.claims, &required, &mut self.evidence)?;
            if audit.missing == missing_before {
                break;
            }
        }
        Ok(audit)
    }
}
