//! Each rule of the reader, kernel and A361457 by itself. It is quick, as `mutants.sh` runs it often.

mod arena;
mod boards;
mod collections;
mod examples;
mod forcing;
mod limits;
mod periods;
mod toy;
mod toy_proofs;
mod vectors;

use gamecert_check::{Failure, Limits, Verified};
use gamecert_tests::certificate::Certificate;

fn verify(file: &Certificate) -> Result<Verified, Failure> {
    gamecert_check::verify(&file.bytes(), &[], &Limits::default())
}

/// `verified`, or else `rejected: REASON` or `unjudged: REASON`.
fn verdict<T>(outcome: Result<T, Failure>) -> String {
    match outcome {
        Ok(_) => "verified".to_owned(),
        Err(failure) if failure.is_rejection() => format!("rejected: {failure}"),
        Err(failure) => format!("unjudged: {failure}"),
    }
}
