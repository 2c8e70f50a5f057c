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
    /// Whether it is here as another file cites it.
    pub is_part: bool,
}

impl Certificate {
    pub fn of(path: &Path, claim: &Verified) -> Self {
        let path = path.to_owned();
        Self { path, claim: claim.to_string(), label: claim.blake3(), is_part: false }
    }

    pub fn bytes(&self) -> u64 {
        self.path.metadata().map_or(0, |file| file.len())
    }
}

/// Files that together settle these k.
pub struct Support {
    pub ks: KSet,
    pub files: Vec<Certificate>,
}
