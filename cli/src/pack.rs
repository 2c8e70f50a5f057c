//! `gamecert pack` and `gamecert unpack`.

use crate::prove::ResourceArgs;
use anyhow::{Result, ensure};
use gamecert_input::size::parse_size;
use gamecert_input::wording::{counted, printable};
use gamecert_prover::packs::{self, Pack, Selection};
use gamecert_prover::{Prover, progress};
use std::path::PathBuf;
use std::process::ExitCode;

/// Put proofs and unfinished searches into one small file of hints, which is no evidence
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gamecert pack out 1..42 --out proofs.gpack")]
pub struct PackArgs {
    /// The folder that holds certificates, packs or unfinished searches, at any depth
    #[arg(value_name = "DIR")]
    certificates: PathBuf,
    /// The pack to write, as in proofs.gpack
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Leave out the smallest positions until the pack fits, as in 500K or 2M
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    max_size: Option<u64>,
    #[command(flatten)]
    common: CommonArgs,
}

/// Rebuild certificates with the help of a pack, and verify them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gamecert unpack proofs.gpack 40..42 --out out")]
pub struct UnpackArgs {
    #[arg(value_name = "FILE")]
    pack: PathBuf,
    /// Where the certificates go. Those that already verify are kept
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    /// Write each proof in parts, even if it fits in one file
    #[arg(long)]
    parts: bool,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(clap::Args)]
struct CommonArgs {
    /// Only the terms for these k, as in 1..42 [default: everything]
    #[arg(value_name = "K")]
    range: Option<String>,
    /// Only the terms of this built-in sequence
    #[arg(long, value_name = "ID")]
    sequence: Option<String>,
    #[command(flatten)]
    limits: ResourceArgs,
}

pub fn pack(PackArgs { certificates, out, max_size, common }: &PackArgs) -> Result<ExitCode> {
    let selection = Selection::parse(common.sequence.as_deref(), common.range.as_deref())?;
    let (pack, bytes) =
        packs::pack(certificates, &selection, out, *max_size, common.limits.resolve())?;
    let entries = counted(pack.entries.len() as u64, "entry", "entries");
    say!("{}", printable(&format!("Wrote {}: {entries} in {bytes} bytes.", out.display())))?;
    let (contents, time) = (packs::contents(&pack.entries), packs::time_to_unpack(&pack.entries));
    say!("Unpacking {contents} takes {time} on one core.")?;
    Ok(ExitCode::SUCCESS)
}

pub fn unpack(UnpackArgs { pack, out, parts, common }: &UnpackArgs) -> Result<ExitCode> {
    let selection = Selection::parse(common.sequence.as_deref(), common.range.as_deref())?;
    let prover = Prover { in_parts: *parts, ..Prover::new(common.limits.resolve()) };
    let done = |line: &str| progress::above_bars(|| say!("{}", printable(line)));
    let count = packs::unpack(&Pack::read(pack)?, &selection, out, &prover, &done)?;
    ensure!(count > 0, "{} holds nothing of what was asked for", pack.display());
    Ok(ExitCode::SUCCESS)
}
