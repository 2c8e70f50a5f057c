//! The checker's verdict on one file, as data.

use gamecert_check::Verified;
use gamecert_check::kernel::Result;
use gamecert_input::wording::printable;
use serde::Serialize;

#[derive(Serialize)]
pub struct Verdict {
    /// `verified`, `rejected` or `unjudged`.
    status: &'static str,
    /// The checker's words for the claim, or for why it is not verified.
    says: String,
    /// A sequence, a k and its value.
    facts: Vec<(&'static str, u64, u64)>,
}

impl Verdict {
    pub fn of(judged: &Result<Verified>) -> Self {
        let (status, says) = match judged {
            Ok(claim) => ("verified", claim.to_string()),
            Err(failure) if failure.is_rejection() => ("rejected", failure.to_string()),
            Err(failure) => ("unjudged", failure.to_string()),
        };
        let facts = judged.iter().flat_map(Verified::facts);
        let facts = facts.map(|fact| (fact.sequence.id, fact.k, fact.value)).collect();
        Self { status, says: printable(&says), facts }
    }
}
