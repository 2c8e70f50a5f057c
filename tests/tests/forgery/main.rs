//! Changed proofs with correct digests: each is refused, or proves something true.

mod exhaustive;
mod properties;
mod samples;

use gamecert_check::{Limits, Verified};
use gamecert_tests::certificate::Certificate;
use gamecert_tests::oracle::{self, Oracle};

/// Whether the last file is verified. It panics if any is verified as something untrue.
fn accepts(oracle: &mut Oracle, files: &[Vec<u8>]) -> bool {
    let mut earlier: Vec<Verified> = Vec::new();
    let mut accepted = false;
    for bytes in files {
        let outcome = gamecert_check::verify(bytes, &earlier, &Limits::default());
        accepted = outcome.is_ok();
        if let Ok(claim) = outcome {
            let file = Certificate::parse(bytes).expect("a verified file has a header");
            assert_eq!(oracle.is_true(&file), Some(true), "{claim}: {file:?}");
            let term = claim.k().map(|k| format!("{k}:{}", claim.winner().unwrap()));
            assert_eq!(term, oracle::settles(&file), "{claim}");
            earlier.push(claim);
        }
    }
    accepted
}
