//! The b-file, the a-file and the archive's README.

use super::contents;
use super::digests::Digests;
use super::plan::Plan;
use super::proofs::{Proof, ProofFile};
use crate::settled::is_listed;
use crate::template;
use gamecert_input::wording::{joined, printable};
use gamecert_prover::packs;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

pub const PACK_NAME: &str = "proofs.gpack";

pub fn b_file(plan: &Plan, last_k: u64) -> String {
    let sequence = plan.sequence;
    let mut text = format!("# {}, from verified certificates", plan.id());
    text += &format!(" for k = {}..{last_k}", sequence.first_k);
    if sequence.is_list() {
        text += &format!("; complete through k = {last_k}");
    }
    for (index, term) in (sequence.offset..).zip(plan.terms_through(last_k)) {
        text += &format!("\n{index} {term}");
    }
    text + "\n\n"
}

/// The a-file, given the archive's digests, and else the README within the archive.
pub fn description(plan: &Plan, archive: Option<&Digests>) -> String {
    let sequence = plan.sequence;
    let values = plan.settled.values.range(..=plan.last_k());
    let omitted = values.filter(|(_, value)| sequence.is_list() && !is_listed(value));
    let omitted: Vec<_> = omitted.map(|(k, _)| k).collect();
    let packed = &plan.unbroken[plan.bundled..plan.archived];
    let packed_roots = packed.iter().filter_map(|proof| proof.files.first());
    let values = json!({
        "id": plan.id(),
        "title": sequence.title.trim_end_matches('.'),
        "author": plan.request.author.name(),
        "has_rules": sequence.has_rules(),
        "modules": plan.modules(),
        "first_k": sequence.first_k,
        "last_k": plan.last_k(),
        "last_bundled_k": plan.last_bundled_k(),
        "last_archived_k": plan.last_archived_k(),
        "pack": (!plan.packed().is_empty()).then_some(PACK_NAME),
        "time_to_unpack": packs::time_to_unpack(plan.packed()),
        "packed_claims": Vec::from_iter(packed_roots.map(|root| &root.claim)),
        "offset": sequence.offset,
        "last_index": plan.last_index(),
        "terms": wrapped(&plan.terms()),
        "omitted": wrapped(&omitted),
        "omitted_meaning": sequence.meaning(false),
        "why_terms_stop": plan.why_terms_stop(),
        "archive": archive,
        "archive_name": plan.archive_name(),
        "folder": plan.published.stem('a'),
        "b_file": plan.b_file_name(),
        "page": plan.request.page,
        "checkers": contents::checkers(plan),
        "repository": plan.request.repository.and_then(|address| shlex::try_quote(address).ok()),
        "version": env!("CARGO_PKG_VERSION"),
        "sections": inventory(plan),
    });
    template::render(include_str!("../../templates/a-file.txt"), printable, &values)
}

fn wrapped(numbers: &[impl std::fmt::Display]) -> Vec<String> {
    numbers.chunks(16).map(|row| joined(row, ", ")).collect()
}

fn inventory(plan: &Plan) -> [Value; 4] {
    const KEPT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    let url = plan.request.url.unwrap_or_default();
    let hosted = |file: &ProofFile| format!("{url}{}", utf8_percent_encode(&file.own_name, KEPT));
    let unnamed = |file: &ProofFile| file.bundled_name.replace("certificates/", "");
    let bundled = &plan.unbroken[..plan.bundled];
    let rest = &plan.unbroken[plan.archived..];
    [
        section("CERTIFICATES IN THE ARCHIVE", bundled, &|file| file.bundled_name.clone()),
        section("HOSTED CERTIFICATES", plan.hosted(), &hosted),
        section("NOT INCLUDED, SO THEY GIVE NO TERMS", &rest[plan.hosted().len()..], &unnamed),
        section("BEYOND AN UNDECIDED k, SO THEY GIVE NO TERMS", plan.stray, &unnamed),
    ]
}

fn section(heading: &str, proofs: &[Proof], name: &dyn Fn(&ProofFile) -> String) -> Value {
    let files = proofs.iter().flat_map(|proof| {
        proof.files.iter().map(|file| {
            json!({
                "ks": proof.ks().to_string(),
                "name": name(file),
                "claim": file.claim,
                "digests": file.digests,
            })
        })
    });
    json!({ "heading": heading, "files": Value::from_iter(files) })
}
