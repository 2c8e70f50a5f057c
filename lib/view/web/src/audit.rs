//! `gamecert audit`, from the verdicts that the workers have reached.

use gamecert_check::Failure;
use gamecert_check::sequences::{self, Fact};
use gamecert_oeis::audit::AuditedFile;
use gamecert_oeis::reports;
use gamecert_oeis::sequence::Holdings;
use serde::Deserialize;
use serde_json::json;
use std::path::{Path, PathBuf};
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Evidence {
    has_certificates: bool,
    /// The sequences that the headers speak of.
    held: Vec<String>,
    facts: Vec<(String, u64, u64)>,
    /// A path, the checker's words, and whether the file is rejected.
    failures: Vec<(PathBuf, String, bool)>,
}

/// The status, the lines that `gamecert audit` prints, and the k on which the terms rest.
#[wasm_bindgen]
pub fn audit(path: &str, content: &[u8], evidence: &str) -> Result<String, JsError> {
    let Evidence { has_certificates, held, facts, failures } = serde_json::from_str(evidence)?;
    let held = held.iter().filter_map(|id| Some(sequences::find(id)?.id)).collect();
    let holdings = Holdings { has_certificates, sequences: held };
    let fact =
        |(id, k, value): (String, _, _)| Some(Fact { sequence: sequences::find(&id)?, k, value });
    let facts: Vec<_> = facts.into_iter().filter_map(fact).collect();
    let failure = |(file, says, is_rejected): (_, String, _)| {
        (file, if is_rejected { Failure::rejected(says) } else { Failure::unjudged(says) })
    };
    let failures: Vec<_> = failures.into_iter().map(failure).collect();

    let audited = AuditedFile::of_facts(Path::new(path), content, &holdings, &facts, &failures);
    let needs = audited.audit.as_ref().ok().map(|audit| {
        let (sequence, ks) = audit.needed();
        json!({ "id": sequence.id, "ranges": ks.ranges() })
    });
    let lines = reports::text(&audited);
    Ok(json!({ "status": audited.status().word(), "lines": lines, "needs": needs }).to_string())
}
