//! `gamecert games`, and `gamecert prove` for all but the winners of A361457.

use crate::prove::{self, Resources};
use anyhow::{Result, bail};
use gamecert_check::sequences::Sequence;
use std::path::Path;
use std::process::ExitCode;

/// List the games and sequences that can be proved
#[derive(clap::Args)]
pub struct ListArgs {}

#[derive(clap::Args)]
pub struct ProveArgs {}

impl ProveArgs {
    pub fn asks_for_a361457_winners(&self) -> bool {
        true
    }
}

pub fn list(_: &ListArgs) -> Result<ExitCode> {
    bail!("not built yet")
}

pub fn prove(_: &prove::Args, _: Resources) -> Result<ExitCode> {
    bail!("not built yet")
}

/// Proves these k of a sequence into `out/ID/`, with nothing on standard output.
pub fn prove_terms(_: &'static Sequence, _: &[u64], _: &Path, _: Resources) -> Result<()> {
    bail!("not built yet")
}
