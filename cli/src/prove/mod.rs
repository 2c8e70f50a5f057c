//! `gamecert prove`: the arguments, which engine takes them, and the rows that it prints.

mod budget;
pub mod jobs;
mod ledger;
mod monitor;
mod parts;
mod run;
mod winner;

use crate::{games, ranges, store};
use anyhow::{Context, Result};
use gamecert_check::sequences::{A361457, Sequence};
use gamecert_input::size::parse_size;
use gamecert_prover::{MAX_K, machine};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert prove 1..42
  gamecert prove 48,50-52 --out results --memory 4G
  gamecert prove --game A316632 1..8
  gamecert prove --game wythoff-st --params='s=2;t=2' --position=5,9 --grundy

Files that already verify are kept, and an interrupted run resumes with the same command.

Exit codes:
  0  everything was proved and verified
  1  the checker rejected a new certificate, which is a fault in the prover
  2  bad arguments, an I/O error or a limit";

/// Find winners and write verified certificates
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A k, an inclusive range (1..42 or 1-42), or a comma list of those
    #[arg(value_name = "K", allow_negative_numbers = true)]
    pub range: Option<String>,
    /// Where the certificates go, in a folder for each sequence or game
    #[arg(long, value_name = "DIR", default_value = "out")]
    pub out: PathBuf,
    #[command(flatten)]
    limits: ResourceArgs,
    /// Write each A361457 proof in parts, even if it fits in one file
    #[arg(long)]
    parts: bool,
    /// Record each A361457 winner in this ledger
    #[arg(long, value_name = "FILE")]
    ledger: Option<PathBuf>,
    #[command(flatten)]
    pub game: games::ProveArgs,
}

#[derive(clap::Args, Default)]
struct ResourceArgs {
    /// Threads to search with [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// A cap on memory, as in 256M or 4G [default: half of what the machine or its cgroup has]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    memory: Option<u64>,
}

/// What a run may use.
#[derive(Clone, Copy)]
pub struct Resources {
    pub threads: usize,
    pub memory: u64,
}

impl ResourceArgs {
    fn resolve(&self) -> Resources {
        const IF_UNKNOWN: u64 = 2 << 30;
        let threads = self.threads.or(std::thread::available_parallelism().ok());
        let half = || machine::memory().map_or(IF_UNKNOWN, |bytes| bytes / 2);
        Resources {
            threads: threads.map_or(1, NonZeroUsize::get),
            memory: self.memory.unwrap_or_else(half),
        }
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let resources = args.limits.resolve();
    if !args.game.asks_for_a361457_winners() {
        let has_winner_flags = args.parts || args.ledger.is_some();
        anyhow::ensure!(
            !has_winner_flags,
            "--parts and --ledger are for the winners of A361457 alone"
        );
        return games::prove(args, resources);
    }
    let range =
        args.range.as_deref().context("say which k to prove, as in `gamecert prove 1..42`")?;
    let ks = ranges::parse(range, 1..=MAX_K.into())?;
    let budget = budget_for(&ks, resources)?;
    let folder = folder_in(&args.out)?;
    let ledger = args.ledger.as_deref().map(ledger::Ledger::open).transpose()?;

    say!("  k  winner   positions        bytes    prove s    check s")?;
    let mut facts = Vec::new();
    for k in ks {
        let row = winner::prove(k as u32, &folder, budget, args.parts)?;
        let proving =
            row.proving.map_or("kept".to_owned(), |time| format!("{:.2}", time.as_secs_f64()));
        let (winner, positions, bytes, checking) =
            (row.winner, row.positions, row.bytes, row.checking.as_secs_f64());
        let parts = if row.parts > 0 { format!("  in {} parts", row.parts) } else { String::new() };
        say!(
            "{k:>3}  {winner:<6} {positions:>11} {bytes:>12} {proving:>10} {checking:>10.2}{parts}"
        )?;
        ledger.iter().try_for_each(|ledger| ledger.record(k, &row, args))?;
        facts.extend(row.root.facts());
    }
    for line in gamecert_check::run::wording::terms(&facts) {
        say!("{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Proves these k of a sequence into `out/ID/`, with nothing on standard output.
pub fn missing_terms(sequence: &'static Sequence, ks: &[u64], out: &Path) -> Result<()> {
    let resources = ResourceArgs::default().resolve();
    if sequence.id != A361457.id {
        return games::prove_terms(sequence, ks, out, resources);
    }
    if let Some(k) = ks.iter().find(|k| !(1..=MAX_K.into()).contains(*k)) {
        anyhow::bail!("k={k} is out of range: k must be from 1 to {MAX_K}");
    }
    let (budget, folder) = (budget_for(ks, resources)?, folder_in(out)?);
    ks.iter().try_for_each(|&k| winner::prove(k as u32, &folder, budget, false).map(drop))
}

fn budget_for(ks: &[u64], resources: Resources) -> Result<budget::Budget> {
    budget::Budget::new(resources, ks.iter().max().map_or(1, |&k| k as u32))
}

fn folder_in(out: &Path) -> Result<PathBuf> {
    let folder = out.join(A361457.id);
    store::create_folder(&folder)?;
    Ok(folder)
}

fn certificate_in(folder: &Path, k: u32) -> PathBuf {
    folder.join(format!("k{k:03}.gcert"))
}
