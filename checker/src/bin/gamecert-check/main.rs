//! The command line of the checker.
#![forbid(unsafe_code)]

mod output;

use clap::{CommandFactory, Parser};
use gamecert_check::{Limits, Report, check_paths};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert-check certificates/
  gamecert-check --json out/A361457/k042.gcert
  gamecert-check - < k042.gcert

Exit codes:
  0  everything was verified, and there was at least one certificate
  1  a file was rejected, is damaged or is no certificate (wins over 2)
  2  could not judge: usage, I/O, a newer format, a limit, or no certificate found";

/// Verify strategy certificates of impartial games, without searching.
#[derive(Parser)]
#[command(name = "gamecert-check", version, after_help = AFTER_HELP)]
struct Args {
    /// Files, folders (every .gcert below them, except hidden ones) or - for standard input
    #[arg(value_name = "PATH", required_unless_present_any = ["completions", "man"])]
    paths: Vec<PathBuf>,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// How many files, or sections of a file, to check at once [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Limit on a file's size and on the memory for its positions, as in 512M [default: 16G]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_memory: Option<u64>,
    /// Moves to look at for one file
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_work)]
    max_work: u64,
    /// Print a completion script for this shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<clap_complete::Shell>,
    /// Print the man page
    #[arg(long, exclusive = true)]
    man: bool,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let mut text = Vec::new();
    let mut code = 0;
    let composed = if let Some(shell) = args.completions {
        clap_complete::generate(shell, &mut Args::command(), "gamecert-check", &mut text);
        Ok(())
    } else if args.man {
        clap_mangen::Man::new(Args::command()).render(&mut text)
    } else {
        let reports = check(&args);
        code = exit_code(&reports);
        if args.json {
            output::json(&reports, &mut text)
        } else {
            output::text(&reports, &mut text)
        }
    };
    match composed.and_then(|()| io::stdout().write_all(&text)) {
        // A reader that has seen enough does not change the verdict.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            complain(&format!("cannot write the result: {error}"));
            ExitCode::from(if code == 1 { 1 } else { 2 })
        }
        _ => ExitCode::from(code),
    }
}

fn check(args: &Args) -> Vec<Report> {
    let mut limits = Limits::default();
    limits.max_memory = args.max_memory.unwrap_or(limits.max_memory);
    limits.max_work = args.max_work;
    let threads = args.threads.or(std::thread::available_parallelism().ok());
    let reports = check_paths(&args.paths, &limits, threads.map_or(1, NonZeroUsize::get));
    if reports.is_empty() {
        complain("no .gcert file found, so nothing was checked");
    }
    reports
}

/// Every unit is a power of 1024.
fn size(text: &str) -> Result<u64, &'static str> {
    // The zero lets a size begin with its point, as `.5G` does.
    let number = format!("0{}", text.trim().trim_start_matches('+'));
    match parse_size::Config::new().with_binary().parse_size(number) {
        Ok(bytes @ 1..) => Ok(bytes),
        Err(parse_size::Error::PosOverflow) => Ok(u64::MAX),
        _ => Err("expected a size such as 256M or 4G"),
    }
}

fn exit_code(reports: &[Report]) -> u8 {
    let mut failures = reports.iter().filter_map(|report| report.outcome.as_ref().err()).peekable();
    if failures.peek().is_none() && !reports.is_empty() {
        0
    } else if failures.any(|failure| failure.is_rejection()) {
        1
    } else {
        2
    }
}

fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "error: {message}");
}
