//! All that a contributor takes to the OEIS, made from verified certificates.

mod archive;
mod form;
mod pages;
mod proofs;

pub use form::{Author, base_url, today};

use crate::audit::Audit;
use crate::claims::Claims;
use crate::counted;
use crate::evidence::Evidence;
use crate::k_set::KSet;
use anyhow::{Result, bail, ensure};
use gamecert_check::Failure;
use gamecert_check::sequences::{Sequence, Settled};
use proofs::{Digests, Proof};
use std::path::Path;

pub struct Request<'a> {
    pub sequence: &'static Sequence,
    /// Where the certificates are.
    pub place: &'a Path,
    pub author: &'a Author,
    /// As the OEIS writes it: `Jan 05 2027`.
    pub date: &'a str,
    pub max_size: u64,
    /// Where the content of `place` is hosted, ending in a slash.
    pub url: Option<&'a str>,
}

pub struct Submission {
    /// Names and contents.
    pub files: Vec<(String, Vec<u8>)>,
    pub summary: Vec<String>,
}

/// The proofs, sorted by what they do for the submission.
struct Plan<'a> {
    request: &'a Request<'a>,
    settled: &'a Settled,
    /// They settle every k from the first, in order.
    unbroken: &'a [Proof],
    /// How many of those are in the archive.
    bundled: usize,
    /// They settle k beyond a gap, and so give no terms.
    stray: &'a [Proof],
}

impl Plan<'_> {
    fn hosted(&self) -> &[Proof] {
        if self.request.url.is_some() { &self.unbroken[self.bundled..] } else { &[] }
    }

    fn last_bundled_k(&self) -> u64 {
        self.unbroken[self.bundled - 1].reach
    }

    fn last_k(&self) -> u64 {
        self.hosted().last().map_or(self.last_bundled_k(), |proof| proof.reach)
    }

    fn terms_through(&self, k: u64) -> Vec<u64> {
        let values = self.settled.values.range(..=k).map(|(&k, &value)| (k, value)).collect();
        Settled { sequence: self.request.sequence, values }.terms()
    }

    /// A file name as the OEIS wants it: `b361457.txt`.
    fn file_name(&self, letter: char, ending: &str) -> String {
        format!("{letter}{}{ending}", &self.request.sequence.id[1..])
    }

    fn why_terms_stop(&self) -> String {
        let next = self.last_k() + 1;
        if self.settled.values.contains_key(&next) {
            format!(
                "The terms stop before k={next}: it is decided, but neither bundled nor hosted."
            )
        } else {
            format!(
                "The terms stop before k={next}: it is undecided, with no verified certificate."
            )
        }
    }
}

/// Checks the certificates and composes the files. A rejection or a false entry is a `Failure`.
pub fn prepare(
    request: &Request,
    mut evidence: Evidence,
    entry: Option<Claims>,
) -> Result<Submission> {
    let (sequence, id) = (request.sequence, request.sequence.id);
    let mut summary = check_all(request, &mut evidence)?;
    let listed = entry.map(|entry| last_listed_index(entry, &mut evidence, request)).transpose()?;
    let settled = evidence.settled(sequence);
    if settled.terms().is_empty() {
        let (place, gap) = (request.place.display(), settled.first_gap());
        bail!(
            "{place} gives no term of {id} (see --sequence): k={gap} has no verified certificate"
        );
    }
    let (unbroken, stray) = proofs::choose(&evidence, request)?;
    let mut plan =
        Plan { request, settled: &settled, unbroken: &unbroken, bundled: 1, stray: &stray };
    let archive = archive::largest_that_fits(&mut plan)?;
    let fits = !plan.terms_through(plan.last_bundled_k()).is_empty();
    ensure!(fits, "--max-size {} leaves no room for the proof of a term", request.max_size);

    let terms = plan.terms_through(plan.last_k());
    let (first, last) = (sequence.first_k, plan.last_k());
    summary.push(format!("{id}: {} from k={first}..{last}.", counted(terms.len(), "term")));
    summary.push(plan.why_terms_stop());
    let (bundled, bytes) = (plan.last_bundled_k(), archive.len());
    summary.push(format!("The archive bundles k={first}..{bundled} in {bytes} bytes."));
    match request.url {
        _ if plan.bundled == unbroken.len() => {}
        Some(url) => summary.push(format!(
            "Host the certificates from k={} on under {url}, as the a-file lists them.",
            bundled + 1
        )),
        None => summary.push("For more terms, raise --max-size or give --url.".to_owned()),
    }
    let (form, remarks) = form::fields(&plan, &terms, listed);
    summary.extend(remarks);

    let a_file = pages::a_file(&plan, &Digests::of(&archive));
    let mut files = vec![
        (plan.file_name('b', ".txt"), pages::b_file(&plan, last).into_bytes()),
        (plan.file_name('a', ".txt"), a_file.into_bytes()),
        (plan.file_name('a', ".tar.gz"), archive),
    ];
    let digests: Vec<_> =
        files.iter().map(|(name, bytes)| (name.clone(), Digests::of(bytes))).collect();
    files.extend(pages::digest_lists("", &digests));
    files.push(("form.txt".to_owned(), form.into_bytes()));
    Ok(Submission { files, summary })
}

/// Returns a note for each file that could not be judged.
fn check_all(request: &Request, evidence: &mut Evidence) -> Result<Vec<String>> {
    evidence.check(request.sequence, &KSet::range(0, u64::MAX));
    evidence.look_for_damage();
    let mut notes = Vec::new();
    for (path, failure) in evidence.failures() {
        if failure.is_rejection() {
            return Err(
                anyhow::Error::new(failure.clone()).context(format!("rejected {}", path.display()))
            );
        }
        notes.push(format!("Left out, as it was not judged: {}: {failure}", path.display()));
    }
    Ok(notes)
}

fn last_listed_index(entry: Claims, evidence: &mut Evidence, request: &Request) -> Result<u64> {
    let audit = Audit::new(entry, evidence, &KSet::default(), request.place);
    if let Some(wrong) = &audit.contradiction {
        let why = format!("the entry contradicts the certificates: line {}: {wrong}", wrong.line);
        return Err(Failure::rejected(why).into());
    }
    Ok(audit.claims.last_index() as u64)
}
