//! `gamecert explain`, `play` and `report`.

use crate::terminal;
use anyhow::{Result, ensure};
use gamecert_input::wording::{counted, printable};
use gamecert_prover::store;
use gamecert_view::explain::Explanation;
use gamecert_view::{Request, VerifiedFiles};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
struct ClaimArgs {
    /// The certificate, or with --rules a folder too; the parts of NAME.gcert are in NAME.parts
    file: PathBuf,
    /// Where to start in a table or period, such as 5,9; in a collection, picks the claim about it
    #[arg(long, conflicts_with = "rules")]
    position: Option<String>,
    /// Which of several claims, counted from 1 [default: the last]
    #[arg(long, value_name = "NUMBER")]
    claim: Option<usize>,
    /// Run this Python rules file, and show a claim that one of its terms rests on
    #[arg(long, value_name = "FILE.py", requires = "term")]
    rules: Option<PathBuf>,
    /// The argument of that term
    #[arg(long, value_name = "N", requires = "rules")]
    term: Option<u64>,
}

impl ClaimArgs {
    fn request(&self) -> Request<'_> {
        Request {
            path: &self.file,
            rules: self.rules.as_deref().zip(self.term),
            claim: self.claim,
            position: self.position.as_deref(),
            announce,
            warn: terminal::note,
        }
    }
}

/// Verify a certificate, and show its claim, its opening and its replies
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gamecert explain certificates/A361457/k013.gcert
  gamecert explain certificates/A361457/k013.gcert --line 1+12 --json
  gamecert explain out/octal/code0.77-period.gcert --position 20,31
  gamecert explain out --rules my.py --term 7

Exit codes:
  0  the certificate is verified and explained
  1  it is rejected
  2  bad arguments, an illegal move in the line, an I/O error or a limit")]
pub struct ExplainArgs {
    #[command(flatten)]
    claim: ClaimArgs,
    /// The opponent's moves, such as 1+12,2+3+8; the certificate's own may stand between them.
    /// For a table or collection give only the opponent's, separated by semicolons
    #[arg(long, value_name = "MOVES")]
    line: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Verify a certificate, and play the losing side against it
#[derive(clap::Args)]
#[command(after_help = "\
Type a move such as 1+12 or 2 3 8, or one of the words moves, undo, help and quit.

Examples:
  gamecert play certificates/A361457/k018.gcert
  echo 1+8 | gamecert play certificates/A361457/k009.gcert
  gamecert play out --rules my.py --term 7

Exit codes:
  0  the game ended, or you left it
  1  the certificate is rejected
  2  bad arguments, an I/O error or a limit")]
pub struct PlayArgs {
    #[command(flatten)]
    claim: ClaimArgs,
}

/// Verify a folder of certificates, and write a web page with the terms and a board to play on
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gamecert report certificates --out report.html
  gamecert report out/A361457 --out site/index.html

Exit codes:
  0  every certificate is verified, and the page is written
  1  a certificate is rejected; the page names it and uses only the others
  2  bad arguments, no certificates, an I/O error, or a file that could not be judged")]
pub struct ReportArgs {
    /// The folder; every .gcert below it is checked
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The page to write, which needs no network and no other file
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
}

pub fn explain(args: &ExplainArgs) -> Result<ExitCode> {
    let line = args.line.as_deref().unwrap_or_default();
    let explanation = args.claim.request().open("explain", |it| Explanation::new(it, line))?;
    match args.json {
        true => say!("{}", serde_json::to_string(&explanation)?)?,
        false => say!("{explanation}")?,
    }
    Ok(ExitCode::SUCCESS)
}

pub fn play(args: &PlayArgs) -> Result<ExitCode> {
    args.claim.request().open("play", |it| gamecert_view::play::run(it, |line| say!("{line}")))?;
    Ok(ExitCode::SUCCESS)
}

pub fn report(ReportArgs { folder, out }: &ReportArgs) -> Result<ExitCode> {
    let target = out.canonicalize().unwrap_or_else(|_| out.clone());
    let is_certificate = target.extension().is_some_and(|end| end.eq_ignore_ascii_case("gcert"));
    ensure!(!out.is_dir() && !is_certificate, "--out must name a page, such as report.html");
    if let Some(parent) = out.parent().filter(|&parent| parent != Path::new("") && !out.exists()) {
        store::create_folder(parent)?;
    }

    let files = VerifiedFiles::check(folder, announce)?;
    files.failures().for_each(|(_, line)| terminal::note(&line));
    let code = files.failures().map(|(why, _)| if why.is_rejection() { 1 } else { 2 }).min();
    if files.count() == 0 {
        ensure!(code.is_some(), "there is no .gcert file in {}", folder.display());
        terminal::note("error: no certificate is verified, so no page was written");
    } else {
        store::write(out, gamecert_view::page::report(&files, folder)?.as_bytes())?;
        let count = counted(files.count() as u64, "verified file", "verified files");
        say!("Wrote {} from {count}.", printable(&out.display().to_string()))?;
    }
    Ok(ExitCode::from(code.unwrap_or(0)))
}

/// Tells a person at a terminal what the wait is for.
fn announce(work: &str) {
    if std::io::stderr().is_terminal() {
        terminal::note(work);
    }
}
