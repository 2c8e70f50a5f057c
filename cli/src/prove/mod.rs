//! `gamecert prove`: the arguments, and which engine takes them.

use crate::games;
use anyhow::Result;
use gamecert_check::sequences::{A361457, Sequence};
use gamecert_check::words::parse_size;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Find winners and write verified certificates
#[derive(clap::Args)]
pub struct Args {
    /// A k, an inclusive range (1..42 or 1-42), or a comma list of those
    #[arg(value_name = "K", allow_negative_numbers = true)]
    pub range: Option<String>,
    /// Where the certificates go, in a folder for each sequence or game
    #[arg(long, value_name = "DIR", default_value = "out")]
    pub out: PathBuf,
    /// Threads to search with [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// A cap on memory, as in 256M or 4G [default: half of what the machine or its cgroup has]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub memory: Option<u64>,
    #[command(flatten)]
    pub game: games::ProveArgs,
}

/// What a run may use.
#[derive(Clone, Copy)]
pub struct Resources {
    pub threads: usize,
    pub memory: u64,
}

impl Resources {
    pub fn new(threads: Option<NonZeroUsize>, memory: Option<u64>) -> Self {
        let threads = threads.or(std::thread::available_parallelism().ok());
        Self { threads: threads.map_or(1, NonZeroUsize::get), memory: memory.unwrap_or(8 << 30) }
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let resources = Resources::new(args.threads, args.memory);
    if !args.game.asks_for_a361457_winners() {
        return games::prove(args, resources);
    }
    let ks = crate::ranges::parse(args.range.as_deref().unwrap_or_default(), 1..=128)?;
    anyhow::bail!("no engine for k={ks:?} yet")
}

/// Proves these k of a sequence into `out/ID/`, with nothing on standard output.
pub fn missing_terms(sequence: &'static Sequence, ks: &[u64], out: &Path) -> Result<()> {
    if sequence.id != A361457.id {
        return games::prove_terms(sequence, ks, out, Resources::new(None, None));
    }
    anyhow::bail!("no engine for k={ks:?} yet")
}
