//! What a certificate took to find, which the file itself does not show and its pack should.

use crate::lock::hidden_beside;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A quicker proof leaves no record.
const RECORDED_FROM: Duration = Duration::from_secs(10);

/// `.NAME.cost`, for the file `NAME.gcert`. It holds whole seconds of one core.
fn record_of(certificate: &Path) -> PathBuf {
    hidden_beside(certificate, "cost")
}

/// Only estimates rest on it, so a failure to write it is passed over.
pub fn record(certificate: &Path, elapsed: Duration, threads: usize) {
    let seconds = elapsed.as_secs().saturating_mul(threads as u64);
    let _ = match elapsed >= RECORDED_FROM {
        true => fs::write(record_of(certificate), format!("{seconds}\n")),
        false => fs::remove_file(record_of(certificate)),
    };
}

/// In seconds, or 0 if there is no record.
pub fn recorded(certificate: &Path) -> u64 {
    let text = fs::read_to_string(record_of(certificate)).unwrap_or_default();
    text.trim().parse().unwrap_or(0)
}

#[test]
fn a_quick_proof_drops_the_record_of_the_slow_one_that_it_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let certificate = folder.path().join("k050.gcert");
    record(&certificate, Duration::from_secs(45), 2);
    assert_eq!(recorded(&certificate), 90);
    record(&certificate, Duration::from_secs(2), 64);
    assert_eq!((recorded(&certificate), folder.path().read_dir().unwrap().count()), (0, 0));
}
