//! `gamecert part`: one k as independent jobs, one for each opening move, for a workflow engine.

use crate::prove::ResourceArgs;
use anyhow::Result;
use gamecert_prover::cluster::{self, MAX_K};
use std::path::PathBuf;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Example:
  for job in $(gamecert part split 39); do gamecert part prove 39 $job; done
  gamecert part merge 39

Exit codes:
  0  done
  1  the checker rejected a new certificate, which is a fault in the prover
  2  bad arguments, an I/O error, or jobs that merge still needs";

/// Prove one k of A361457 as separate jobs, for a cluster
#[derive(clap::Subcommand)]
#[command(after_help = AFTER_HELP)]
pub enum Command {
    /// Print the jobs, one a line, cheapest first
    Split {
        #[arg(value_parser = k_parser())]
        k: u32,
    },
    /// Run one job, and print what became of its opening: wins, refuted or dropped
    Prove {
        #[command(flatten)]
        work: Work,
        /// A number that `split` printed
        job: u32,
    },
    /// Verify the jobs' parts and write the root certificate
    Merge(Work),
}

#[derive(clap::Args)]
pub struct Work {
    #[arg(value_parser = k_parser())]
    k: u32,
    /// The folder that all jobs share
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    #[command(flatten)]
    limits: ResourceArgs,
}

fn k_parser() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(MAX_K))
}

pub fn run(command: &Command) -> Result<ExitCode> {
    match command {
        Command::Split { k } => cluster::split(*k).iter().try_for_each(|job| say!("{job}"))?,
        Command::Prove { work: Work { k, out, limits }, job } => {
            say!("{}", cluster::prove(*k, *job, out, limits.resolve())?)?
        }
        Command::Merge(Work { k, out, limits }) => {
            say!("{}", cluster::merge(*k, out, limits.resolve())?.claim)?
        }
    }
    Ok(ExitCode::SUCCESS)
}
