//! `gamecert games`.

use anyhow::Result;
use gamecert_view::catalogue;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert games
  gamecert games wythoff

Exit codes:
  0  listed
  2  no game or sequence has this name";

/// List the games and sequences that can be proved
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// Show only this game or A-number
    name: Option<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    say!("{}", catalogue::describe(args.name.as_deref())?)?;
    Ok(ExitCode::SUCCESS)
}
