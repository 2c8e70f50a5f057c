//! The `gamecert` program.

#[macro_use]
mod terminal;

mod audit;
mod games;
mod ledger;
mod new;
mod pack;
mod part;
mod prove;
mod submit;
mod view;

use clap::{CommandFactory, Parser, Subcommand};
use gamecert_prover::store;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert new my
  gamecert prove --rules my.py 1..10
  gamecert prove 1..42
  gamecert prove --game A316632 1..8
  gamecert audit b361457.txt --certificates out
  gamecert explain out/A361457/k013.gcert

Exit codes:
  0  done
  1  a claim is contradicted or a certificate is rejected
  2  bad arguments, unreadable input, an I/O error or a limit
  3  audit: nothing is contradicted, but a claim has no certificate";

/// Prove terms of OEIS game sequences with certificates that a small checker verifies.
#[derive(Parser)]
#[command(name = "gamecert", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    New(new::Args),
    Prove(prove::Args),
    #[command(subcommand)]
    Part(part::Command),
    Pack(pack::PackArgs),
    Unpack(pack::UnpackArgs),
    Ledger(ledger::Args),
    Games(games::Args),
    Audit(audit::Args),
    Submit(submit::Args),
    Explain(view::ExplainArgs),
    Play(view::PlayArgs),
    Report(view::ReportArgs),
    /// Answer the questions of the Python package, which starts this itself
    #[command(hide = true)]
    Answer(prove::ResourceArgs),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(gamecert completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
    /// Print the man page, or write one for each command into a folder
    #[command(after_help = "Example:\n  gamecert man --out ~/.local/share/man/man1")]
    Man {
        #[arg(long, value_name = "DIR")]
        out: Option<std::path::PathBuf>,
    },
}

fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(cli.command),
        Err(error) => return terminal::usage_error(&error),
    };
    outcome.unwrap_or_else(|error| terminal::fail(&error))
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    let mut text = Vec::new();
    match command {
        Command::New(args) => return new::run(&args),
        Command::Prove(args) => return prove::run(&args),
        Command::Part(command) => return part::run(&command),
        Command::Pack(args) => return pack::pack(&args),
        Command::Unpack(args) => return pack::unpack(&args),
        Command::Ledger(args) => return ledger::run(&args),
        Command::Games(args) => return games::run(&args),
        Command::Audit(args) => return audit::run(&args),
        Command::Submit(args) => return submit::run(&args),
        Command::Explain(args) => return view::explain(&args),
        Command::Play(args) => return view::play(&args),
        Command::Report(args) => return view::report(&args),
        Command::Answer(limits) => return prove::answer(&limits),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "gamecert", &mut text);
        }
        Command::Man { out: None } => clap_mangen::Man::new(Cli::command()).render(&mut text)?,
        Command::Man { out: Some(folder) } => {
            store::create_folder(&folder)?;
            clap_mangen::generate_to(Cli::command(), folder)?;
        }
    }
    terminal::write(&text)?;
    Ok(ExitCode::SUCCESS)
}
