//! What users of the checker of the release e7eb1ea rely on. Additions pass, and no loss does.

mod library;
mod program;

use std::path::{Path, PathBuf};

const VALID: &str = "valid/k6-grundy-value-2.gcert";
const FORGED: &str = "forged/k6-wrong-opening.gcert";
const NEWER: &str = "unjudged/version-3.gcert";

fn vectors() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/vectors")
}
