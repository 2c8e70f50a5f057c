//! The files that terms rest on.

use gamecert_check::Verified;
use gamecert_input::k_set::KSet;
use std::path::{Path, PathBuf};

/// A file in which the checker has verified what is needed.
pub struct Certificate {
    pub path: PathBuf,
    pub claim: String,
    /// The digest that ends the file.
    pub label: String,
}

impl Certificate {
    pub fn of(path: &Path, claim: &Verified) -> Self {
        Self { path: path.to_owned(), claim: claim.to_string(), label: claim.blake3() }
    }
}

/// Files that together settle these k.
pub struct Support {
    pub ks: KSet,
    pub files: Vec<Certificate>,
}
