//! How large a proof is.

use gamecert_check::Verified;
use gamecert_check::run::{Certificate, Certificates};
use gamecert_input::wording::counted;
use std::fmt;

/// The totals of a certificate and all its parts.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Size {
    pub files: u64,
    pub bytes: u64,
    pub positions: u64,
    pub replies: u64,
}

impl Size {
    pub fn of(root: &Certificate, among: &Certificates) -> Self {
        let parts = root.verified().map(|claim| among.parts_of(claim)).unwrap_or_default();
        let mut size = Self::default();
        for file in parts.into_iter().chain([root]) {
            size.files += 1;
            size.bytes += file.bytes;
            size.positions += file.verified().map_or(0, Verified::positions);
            size.replies += file.verified().map_or(0, Verified::replies);
        }
        size
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&counted(self.positions, "position", "positions"))?;
        if self.replies > 0 {
            write!(out, " and {}", counted(self.replies, "reply", "replies"))?;
        }
        write!(out, " in {}", counted(self.bytes, "byte", "bytes"))?;
        if self.files > 1 {
            write!(out, " ({} files)", self.files)?;
        }
        Ok(())
    }
}
