//! `gamecert ledger`.

use anyhow::{Result, ensure};
use gamecert_input::ranges;
use gamecert_input::wording::printable;
use gamecert_prover::ledger::{Checker, Ledger, Verdict};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Example:
  gamecert ledger out/ledger.tsv 1..24 --game A361457 --checker coq -- gamecert-verified

Exit codes:
  0  every file at hand was accepted, and there was at least one
  1  a file was rejected
  2  a file was not judged, none was at hand, bad arguments or an I/O error";

/// Run another checker on the files of a ledger, and record which it accepts
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A ledger that `prove --ledger` wrote
    ledger: PathBuf,
    /// Only the rows of these k
    #[arg(value_name = "K")]
    range: Option<String>,
    /// Only the rows of this A-number or game
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// The name to record
    #[arg(long, value_name = "NAME")]
    checker: String,
    /// The folder that holds the files [default: that of the ledger]
    #[arg(long, value_name = "DIR")]
    certificates: Option<PathBuf>,
    /// The checker, which gets a file as its last argument and exits 0 to accept it or 1 to reject it
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let checker = Checker::new(&args.checker, &args.command)?;
    let ks = args.range.as_deref().map(|ks| ranges::parse_set(ks, 0..=u64::MAX)).transpose()?;
    ensure!(args.ledger.is_file(), "there is no ledger {}", args.ledger.display());
    let ledger = Ledger::open(&args.ledger)?;
    let folder = args.certificates.as_deref().unwrap_or(ledger.folder());
    let mut rows = ledger.rows()?;
    rows.retain(|row| ks.iter().all(|ks| row["k"].parse().is_ok_and(|k| ks.contains(k))));
    rows.retain(|row| args.game.iter().all(|game| game.eq_ignore_ascii_case(&row["game"])));

    let mut verdicts = Vec::new();
    let judged = rows.iter().try_for_each(|row| {
        let verdict = checker.judge(&ledger, row, folder)?;
        verdicts.push(verdict);
        say!("{verdict} {}", printable(&row["file"]))
    });
    judged.and(ledger.write())?;
    if verdicts.contains(&Verdict::Rejected) {
        return Ok(ExitCode::from(1));
    }
    ensure!(!verdicts.contains(&Verdict::NotJudged), "{} did not judge every file", args.checker);
    ensure!(
        verdicts.contains(&Verdict::Accepted),
        "no such row has its file in {}",
        folder.display()
    );
    Ok(ExitCode::SUCCESS)
}
