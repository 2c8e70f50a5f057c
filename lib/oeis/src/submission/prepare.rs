//! From a folder of certificates to the files of a submission.

use super::digests::{self, Digests, File};
use super::form::{self, Link};
use super::plan::Plan;
use super::published::Published;
use super::request::Request;
use super::{contents, fitting, folder, pages, proofs, rehearsal, trimming};
use crate::audit::Audit;
use crate::claims::{self, Claims, Wanted};
use crate::evidence::Evidence;
use crate::sequence::Sequence;
use crate::settled::Settled;
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use gamecert_check::Failure;
use gamecert_input::k_set::KSet;
use gamecert_input::ranges;
use gamecert_input::wording::counted;
use gamecert_prover::packs;
use std::path::PathBuf;

/// A rules file may give terms without end, and this many are usual in a b-file.
const USUAL_RULES_KS: u64 = 10_000;
const MAX_K: u64 = 10_000_000;

/// Checks the certificates, writes the files, and returns what to tell the contributor.
/// A rejection or a false entry is a `Failure`.
pub fn submit(request: &Request) -> Result<Vec<String>> {
    let mut evidence =
        Evidence::open(request.place, request.rules, request.resources, request.progress)?;
    // A hosted folder must hold the certificates themselves.
    let is_hosted = request.url.is_some();
    ensure!(
        !(is_hosted && evidence.folder.unpacks),
        "--url needs a folder of certificates, not a pack"
    );
    evidence.folder.unpacks = !is_hosted;
    let (sequence, entries) = read_entries(request, &evidence)?;
    let sequence = &sequence;
    let published = &Published::new(sequence, &entries)?;
    let limit = last_k_asked(request, sequence)?;
    let asked = KSet::range(sequence.first_k, limit);
    let mut settled =
        evidence.settle(sequence, &asked, &|k, so_far| !so_far.values.contains_key(&k));
    settled.values.retain(|&k, _| k <= limit);
    evidence.folder.look_for_damage();
    let mut summary = unjudged_files(&evidence)?;
    summary.extend(settled.offers.iter().map(|offer| format!("Left out: {offer}.")));
    require_true(entries, &settled)?;
    let has_terms = !settled.terms_through(sequence, limit).is_empty();
    match &settled.error {
        // Without a range, the terms go on until something stops them.
        Some(error) if request.range.is_none() && has_terms => {
            summary.push(format!("Stopped: {error}"))
        }
        Some(error) => bail!("{error}"),
        None => {}
    }
    if !has_terms {
        let place = request.place.display();
        let gap = settled.first_gap(sequence);
        ensure!(gap <= limit, "{sequence} has no term for k={asked}");
        bail!("{place} gives no term of {sequence}: k={gap} has no verified certificate");
    }

    let program = &evidence.rules.as_ref().map(contents::program).transpose()?.unwrap_or_default();
    let mut supports = evidence.supports(sequence)?;
    let _trimmed = match request.range {
        Some(_) if !is_hosted => {
            trimming::trim(&mut supports, sequence, &settled, &evidence, request)?
        }
        _ => None,
    };
    let (unbroken, stray) = &proofs::choose(sequence, &settled, &supports, request)?;
    let has_files = unbroken.iter().any(|proof| !proof.files.is_empty());
    ensure!(has_files, "no term of {sequence} rests on a certificate, so there is none to submit");
    let settled = &settled;
    let mut plan = Plan {
        request,
        sequence,
        published,
        settled,
        program,
        program_text: evidence.rules.as_ref().map(|rules| rules.text.as_str()),
        limit,
        unbroken,
        bundled: 1,
        archived: 1,
        unpackable: 0,
        entries: Vec::new(),
        stray,
    };
    let archive = fitting::largest_archive(&mut plan)?;
    let fits = plan.last_bundled_k() >= plan.least_k_to_check();
    ensure!(fits, "--max-size {} leaves no room for the proof of a term", request.max_size);
    summary.extend(what_is_submitted(&plan, archive.len()));
    summary.push(rehearsal::rehearse(&plan, &archive)?);

    let (mut files, links) = uploads(&plan, archive);
    let (form, remarks) = form::fields(&plan, links)?;
    summary.extend(remarks);
    let listed: Vec<_> = files.iter().map(|(name, it)| (name.clone(), Digests::of(it))).collect();
    files.extend(digests::lists("", &listed));
    files.push(("form.txt".to_owned(), form.into_bytes()));

    let mut inputs = request.entries.to_vec();
    inputs.extend(request.rules.map(PathBuf::from));
    for name in folder::replace(request.out, &files, &plan.id()[1..], &inputs)? {
        let path = request.out.join(name);
        summary.push(format!("Removed {}, which an earlier run wrote", path.display()));
    }
    let written = files.iter().map(|(name, _)| request.out.join(name));
    summary.extend(written.map(|path| format!("Wrote {}", path.display())));
    Ok(summary)
}

/// The files to upload, and the links to all of them but the b-file.
fn uploads(plan: &Plan, archive: Vec<u8>) -> (Vec<File>, Vec<Link>) {
    let ks = |last_k| format!("k = {}..{last_k}", plan.sequence.first_k);
    let mut files = Vec::new();
    if !plan.published.has_b_file_to(plan.last_index()) {
        files.push((plan.b_file_name(), pages::b_file(plan, plan.last_k()).into_bytes()));
    }
    let mut links = Vec::new();
    let mut add = |file: String, content: Vec<u8>, title: String| {
        files.push((file.clone(), content));
        links.push(Link { file, title });
    };
    add(
        plan.published.free_name(".txt"),
        pages::description(plan, Some(&Digests::of(&archive))).into_bytes(),
        format!("Claims and digests of the certificates for {}", ks(plan.last_k())),
    );
    let mut title = format!("Certificates for {}", ks(plan.last_bundled_k()));
    if !plan.packed().is_empty() {
        title += &format!(", and hints to rebuild those up to k = {}", plan.last_archived_k());
    }
    add(plan.archive_name(), archive, title);
    (files, links)
}

/// The first entry that names the sequence names it for the others.
fn read_entries(request: &Request, evidence: &Evidence) -> Result<(Sequence, Vec<Claims>)> {
    let holdings = Some(&evidence.folder.holdings());
    let mut sequence = evidence.sequence(request.sequence)?;
    let mut entries = Vec::new();
    for path in request.entries {
        let wanted = Wanted { sequence: sequence.as_ref(), holdings, file_name: None };
        let entry = claims::read_path(path, wanted);
        let entry = entry.with_context(|| format!("the entry {} is unreadable", path.display()))?;
        sequence = Some(entry.sequence.clone());
        entries.push(entry);
    }
    let assumed = || Sequence::assumed(holdings).map_err(|why| anyhow!(why));
    Ok((sequence.map_or_else(assumed, Ok)?, entries))
}

fn last_k_asked(request: &Request, sequence: &Sequence) -> Result<u64> {
    let first = sequence.first_k;
    let Some(range) = request.range else {
        return Ok(if sequence.has_rules() { first.max(1) + USUAL_RULES_KS - 1 } else { u64::MAX });
    };
    let asked = ranges::parse_set(range, 0..=MAX_K)?;
    let last = asked.ranges().last().map_or(first, |&(_, last)| last).max(first);
    let is_whole = KSet::range(first, last).without(&asked).is_empty();
    ensure!(is_whole, "the terms must run from the first without a gap: write {first}..{last}");
    Ok(last)
}

fn require_true(entries: Vec<Claims>, settled: &Settled) -> Result<()> {
    for entry in entries {
        let audit = Audit::new(entry, &KSet::default(), settled, std::iter::empty());
        if let Some((wrong, fault)) = audit.contradiction.as_ref().zip(audit.fault()) {
            let why =
                format!("the entry contradicts the certificates: line {}: {fault}", wrong.line);
            return Err(Failure::rejected(why).into());
        }
    }
    Ok(())
}

/// A note for each. A rejected file is an error.
fn unjudged_files(evidence: &Evidence) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for (path, failure) in evidence.folder.failures() {
        if failure.is_rejection() {
            return Err(Error::new(failure.clone()).context(format!("rejected {}", path.display())));
        }
        notes.push(format!("Left out, as it was not judged: {}: {failure}", path.display()));
    }
    Ok(notes)
}

fn what_is_submitted(plan: &Plan, archive_bytes: usize) -> Vec<String> {
    let sequence = plan.sequence;
    let first = sequence.first_k;
    let bundled = plan.last_bundled_k();
    let terms = counted(plan.terms().len() as u64, "term", "terms");
    let mut lines = vec![
        format!("{sequence}: {terms} from k={first}..{}.", plan.last_k()),
        plan.why_terms_stop(),
        format!("The archive bundles k={first}..{bundled} in {archive_bytes} bytes."),
    ];
    if !plan.modules().is_empty() {
        let modules = plan.modules().join(", ");
        lines.push(format!("It also holds what the rules file imports from beside it: {modules}."));
    }
    if !plan.packed().is_empty() {
        lines.push(format!(
            "That includes a pack of k={}..{}, which an editor unpacks in {} on one core.",
            bundled + 1,
            plan.last_archived_k(),
            packs::time_to_unpack(plan.packed())
        ));
    }
    if sequence.is_assumed {
        lines.insert(0, format!("{sequence} is assumed; name the sequence with --sequence."));
    }
    match plan.request.url {
        _ if plan.archived == plan.unbroken.len() => {}
        Some(url) => lines.push(format!(
            "Host the certificates from k={} on under {url}, as the a-file lists them.",
            bundled + 1
        )),
        None => lines.push("For more terms, raise --max-size or give --url.".to_owned()),
    }
    if plan.request.repository.is_none() {
        lines.push("To tell the editors where to get gamecert, give --repository.".to_owned());
    }
    lines
}
