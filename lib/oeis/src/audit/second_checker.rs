//! Demands the verified checker's verdict as well. It can only take confirmations away.

use super::verdict::Audit;
use crate::evidence::{Certificate, Support};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Leaves confirmed only the k whose files `program` verifies, also if it returns an error.
pub fn demand(program: &Path, supports: Result<Vec<Support>>, audit: &mut Audit) -> Result<()> {
    let mut open = audit.confirmed.clone();
    let outcome = supports.and_then(|supports| {
        for Support { ks, files } in supports {
            if !ks.within(&open).is_empty() && is_verified(program, &files, audit)? {
                open = open.without(&ks);
            }
        }
        Ok(())
    });
    if !open.is_empty() {
        audit.notes.push(format!("{} verified no certificate for k={open}", program.display()));
    }
    audit.confirmed = audit.confirmed.without(&open);
    audit.missing = audit.missing.with(&open);
    outcome
}

fn is_verified(program: &Path, files: &[Certificate], audit: &mut Audit) -> Result<bool> {
    // With `./` before it, no name can pass for a flag.
    let paths: Vec<PathBuf> = files.iter().map(|file| Path::new(".").join(&file.path)).collect();
    if paths.is_empty() {
        return Ok(false);
    }
    let ran = Command::new(program).args(&paths).stdin(Stdio::null()).output();
    let ran = ran.with_context(|| format!("cannot run {}", program.display()))?;
    let said = String::from_utf8_lossy(&ran.stdout);
    if ran.status.code() == Some(1) {
        let line = said.lines().find(|line| line.starts_with("rejected ")).unwrap_or_default();
        audit.rejected.push((files[0].path.clone(), format!("{} says: {line}", program.display())));
    }
    let verified: Vec<_> = said.lines().filter(|line| line.starts_with("verified ")).collect();
    let is_named = |(file, path): (&Certificate, &PathBuf)| {
        // Of a user's own game, the two checkers spell long rules differently.
        let is_term = file.claim.starts_with('A');
        let expected = format!("verified {}: ", path.display());
        let mut claims = verified.iter().filter_map(|line| line.strip_prefix(&expected));
        claims.any(|claim| !is_term || claim == file.claim)
    };
    Ok(ran.status.success() && files.iter().zip(&paths).all(is_named))
}
