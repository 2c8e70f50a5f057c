//! One audit of several files of claims.

use super::audited::AuditedFile;
use super::verdict::Status;
use super::{gather, proving, second_checker};
use crate::claims::{self, Claims, Unreadable, Wanted};
use crate::evidence::Evidence;
use crate::sequence::Sequence;
use anyhow::{Context, Error, Result, ensure};
use gamecert_input::k_set::KSet;
use gamecert_input::ranges;
use gamecert_prover::{Prover, Resources, packs, store};
use std::path::{Path, PathBuf};

const MAX_REQUIRED_K: u64 = 10_000_000;

pub struct Request<'a> {
    pub claims: &'a [PathBuf],
    /// Where the certificates are, or a pack.
    pub place: &'a Path,
    /// An A-number.
    pub sequence: Option<&'a str>,
    pub rules: Option<&'a Path>,
    /// The k that claims and certificates must cover, as the user wrote them.
    pub require: Option<&'a str>,
    pub resources: Resources,
    /// It proves what is missing, if it is given.
    pub prover: Option<&'a Prover>,
    /// The program `gamecert-verified`, if its verdict is demanded too.
    pub verified_checker: Option<&'a Path>,
    pub progress: &'a (dyn Fn(&str) + Sync),
}

/// An outcome for each file, whatever goes wrong, so that there is always a report to write.
pub fn run<'a>(request: &'a Request) -> impl Iterator<Item = AuditedFile> + 'a {
    let mut shared = Shared::new(request);
    request.claims.iter().map(move |file| match &mut shared {
        Ok(shared) => match shared.read(file) {
            Ok((claims, required)) => shared.audit(file, claims, &required, request),
            Err(fault) => AuditedFile::new(file, Err(fault)),
        },
        Err(error) => AuditedFile::new(file, Err(Unreadable::whole(format!("{error:#}")))),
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
        let proves_into_pack = request.prover.is_some() && packs::is_pack(request.place);
        ensure!(!proves_into_pack, "--prove needs a folder: run `gamecert unpack` first");
        if request.prover.is_some() && !request.place.is_file() {
            store::create_folder(request.place)?;
        }
        let evidence =
            Evidence::open(request.place, request.rules, request.resources, request.progress)?;
        Ok(Self { sequence: evidence.sequence(request.sequence)?, required, evidence })
    }

    /// The claims, and the required k that their sequence has.
    fn read(&self, file: &Path) -> Result<(Claims, KSet), Unreadable> {
        let holdings = Some(&self.evidence.folder.holdings());
        let wanted = Wanted { sequence: self.sequence.as_ref(), holdings, file_name: None };
        let claims = claims::read_path(file, wanted)?;
        let first = claims.sequence.first_k;
        let required = self.required.within(&KSet::range(first, u64::MAX));
        if required.is_empty() && !self.required.is_empty() {
            let cause = format!("--require: {} begins at k={first}", claims.sequence);
            return Err(Unreadable::whole(cause));
        }
        Ok((claims, required))
    }

    fn audit(
        &mut self,
        file: &Path,
        claims: Claims,
        required: &KSet,
        request: &Request,
    ) -> AuditedFile {
        let (mut audit, mut settled) = gather::audit(claims, required, &mut self.evidence);
        let mut stopped_by = None;
        while let Some(prover) = request.prover
            && audit.status() == Status::Incomplete
            && !proving::provable(&audit).is_empty()
        {
            stopped_by = proving::prove_next(&audit, settled, prover, &self.evidence).err();
            self.evidence.folder.find_new();
            let missing_before = audit.missing;
            (audit, settled) = gather::audit(audit.claims, required, &mut self.evidence);
            if stopped_by.is_some() || audit.missing == missing_before {
                break;
            }
        }
        let stopped_by = stopped_by.or(settled.error.map(Error::msg));
        let unprovable = audit.missing.without(&proving::provable(&audit));
        let prove_command = proving::prove_command(&audit, request.place);
        let second_error = request.verified_checker.and_then(|program| {
            let supports = self.evidence.supports(&audit.claims.sequence);
            second_checker::demand(program, supports, &mut audit).err()
        });
        let stopped_by = stopped_by.or(second_error);
        AuditedFile {
            file: file.to_owned(),
            unprovable,
            prove_command,
            audit: Ok(audit),
            stopped_by,
        }
    }
}
