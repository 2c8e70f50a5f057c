//! `gamecert games`, and `gamecert prove` for all but the winners of A361457.

mod certify;
mod graph_file;
mod list;
mod notation;
mod plan;
mod rules_file;
mod svg;
mod table;
mod text_file;

use crate::prove::{self, Resources};
use crate::terminal;
use anyhow::{Result, ensure};
use gamecert_check::Verified;
use gamecert_check::games::items::sum_removal;
use gamecert_check::sequences::{A361457, Sequence, Settled, Shape};
use gamecert_input::wording;
pub use list::{ListArgs, list};
use plan::Plan;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use table::Format;

#[derive(clap::Args)]
#[command(next_help_heading = "Other games")]
pub struct ProveArgs {
    /// An A-number or a game from `gamecert games` [default: A361457]
    #[arg(long, value_name = "NAME", group = "which_game")]
    game: Option<String>,
    /// Play Node-Kayles on the graph in this file: graph6, DIMACS or a list of edges
    #[arg(long, value_name = "FILE", group = "which_game", conflicts_with = "params")]
    graph: Option<PathBuf>,
    /// Play the game whose removal moves or heap moves are in this file
    #[arg(long, value_name = "FILE", group = "which_game", conflicts_with = "params")]
    rules: Option<PathBuf>,
    /// The game's parameters, as in 's=2;t=2', or - for none
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    params: Option<String>,
    /// Heaps or remaining items (5,9), - for none, all, or a box for a table (0..9,0..9)
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    position: Option<String>,
    /// Prove the Grundy value, and not only the winner
    #[arg(long)]
    grundy: bool,
    /// How to print a table [default: text, if it has at most 10,000 positions]
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
}

impl ProveArgs {
    pub fn asks_for_a361457_winners(&self) -> bool {
        let is_other = self.graph.is_some() || self.rules.is_some() || self.params.is_some();
        let has_position = self.position.as_ref().is_some_and(|position| position != "all");
        let wants_more = self.grundy || has_position || self.format.is_some();
        self.is_sum_removal() && !is_other && !wants_more
    }

    fn is_sum_removal(&self) -> bool {
        let names = [A361457.id, sum_removal::NAME];
        self.game.as_ref().is_none_or(|game| names.iter().any(|n| n.eq_ignore_ascii_case(game)))
    }
}

pub fn prove(args: &prove::Args, resources: Resources) -> Result<ExitCode> {
    let plan = Plan::new(&args.game, args.range.as_deref())?;
    let format = args.game.format;
    match (&plan.shown, format) {
        (Some(shown), Some(format)) => format.accept(shown)?,
        (None, _) => ensure!(format.is_none(), "--format is for tables: give --position a box"),
        _ => {}
    }

    let mut claims = Vec::new();
    for job in &plan.jobs {
        let path = args.out.join(&job.file);
        let claim = certify::certify(&job.task, &path, resources)?;
        let line = wording::printable(&format!("{claim} ({})", path.display()));
        // Standard output then holds the table alone, for a file or a pipe.
        if format.is_some() {
            terminal::note(&line)
        } else {
            say!("{line}")?
        }
        claims.push(claim);
    }
    if let Some(shown) = &plan.shown {
        table::print(&claims[0], shown, format)?;
    }
    if let Some((sequence, ks)) = &plan.terms {
        print_terms(sequence, ks, &claims)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Proves these k of a sequence into `out/ID/`, with nothing on standard output.
pub fn prove_terms(
    sequence: &'static Sequence,
    ks: &[u64],
    out: &Path,
    resources: Resources,
) -> Result<()> {
    for job in plan::term_jobs(sequence, ks, false)? {
        certify::certify(&job.task, &out.join(&job.file), resources)?;
    }
    Ok(())
}

fn print_terms(sequence: &'static Sequence, ks: &[u64], claims: &[Verified]) -> Result<()> {
    let settled = Settled::new(sequence, claims.iter().flat_map(Verified::facts));
    let values: Vec<_> = ks.iter().map(|k| settled.values.get(k).copied()).collect();
    let values: Option<Vec<u64>> = values.into_iter().collect();
    let values = values.ok_or_else(|| anyhow::anyhow!("the certificates leave a k unsettled"))?;
    let (id, (first, last)) = (sequence.id, (ks[0], ks[ks.len() - 1]));
    let span = match last - first + 1 == ks.len() as u64 && last > first {
        true => format!("{first}..{last}"),
        false => wording::joined(ks, ","),
    };
    let terms: Vec<u64> = match sequence.shape {
        Shape::Values => values,
        Shape::WonBy(_) => ks.iter().zip(values).filter(|m| m.1 == 1).map(|m| *m.0).collect(),
    };
    let terms = if terms.is_empty() { "none".to_owned() } else { wording::joined(&terms, ", ") };
    say!("{id} terms for k={span}: {terms}")
}
