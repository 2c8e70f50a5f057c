//! `gamecert part`: one winner as independent jobs, one for each opening move, for a workflow engine.

use crate::prove::ResourceArgs;
use anyhow::Result;
use gamecert_prover::cluster::Cluster;
use gamecert_prover::plan::Request;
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

/// Prove the winner of one removal game as separate jobs, for a cluster
#[derive(clap::Subcommand)]
#[command(after_help = AFTER_HELP)]
pub enum Command {
    /// Print the jobs, one a line, cheapest first
    Split(Work),
    /// Run one job, and print what became of its opening: wins, refuted or dropped
    Prove {
        #[command(flatten)]
        work: Work,
        /// A number that `split` printed
        job: u32,
    },
    /// Verify the jobs' parts and write the root certificate
    Merge(Work),
    /// Print the path of the root certificate
    Path(Work),
}

#[derive(clap::Args)]
pub struct Work {
    /// The k, or - for a game that has all its parameters
    k: String,
    /// An A-number or a game from `gamecert games` [default: A361457]
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// The game's parameters, as in 'rows=5'
    #[arg(long, value_name = "LIST")]
    params: Option<String>,
    /// The folder that all jobs share
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    #[command(flatten)]
    limits: ResourceArgs,
}

impl Work {
    fn cluster(&self) -> Result<Cluster> {
        let request = Request {
            game: self.game.as_deref(),
            parameters: self.params.as_deref(),
            range: Some(self.k.as_str()).filter(|&k| k != "-"),
            ..Request::default()
        };
        Cluster::new(&request, &self.out, self.limits.resolve())
    }
}

pub fn run(command: &Command) -> Result<ExitCode> {
    match command {
        Command::Split(work) => {
            work.cluster()?.jobs()?.list().iter().try_for_each(|job| say!("{job}"))?
        }
        Command::Prove { work, job } => say!("{}", work.cluster()?.prove(*job)?)?,
        Command::Merge(work) => say!("{}", work.cluster()?.merge()?.claim)?,
        Command::Path(work) => say!("{}", work.cluster()?.root.display())?,
    }
    Ok(ExitCode::SUCCESS)
}
