//! `gamecert audit`.

use crate::prove::ResourceArgs;
use crate::terminal;
use anyhow::Result;
use gamecert_oeis::audit::{self, AuditedFile, Request, Status};
use gamecert_oeis::reports::{self, ReportFiles};
use gamecert_prover::Prover;
use std::path::PathBuf;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert audit b361457.txt --certificates out
  gamecert audit stripped.gz --certificates out --sequence A316632
  gamecert audit b.txt --rules my.py --certificates out
  echo 3, 4, 6, 7 | gamecert audit - --certificates out --prove
  gamecert audit b361457.txt --certificates out --require 1..42 --junit audit.xml

Exit codes (with several files, 1 wins over 2 and 2 over 3):
  0  every claim is confirmed
  1  a claim is contradicted or a certificate is rejected
  2  the claims are unreadable or ambiguous, bad arguments, or an I/O error
  3  nothing is contradicted, but a certificate is missing or --require is not met";

/// Check claimed terms of a sequence against certificates
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[group(skip)]
pub struct Args {
    /// Files of terms (DATA, b-file, OEIS entry, program output, CSV), or - for standard input
    #[arg(value_name = "CLAIMS", required = true)]
    claims: Vec<PathBuf>,
    /// The folder that holds the certificates, at any depth, or a pack
    #[arg(long, value_name = "DIR")]
    certificates: PathBuf,
    /// The sequence to judge [default: the one that the file names, else the certificates']
    #[arg(long, value_name = "ID")]
    sequence: Option<String>,
    /// The Python file that defines the sequence, if it is not built in; it is run
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Exit 3 unless claims and certificates both cover these k, as in 1..42
    #[arg(long, value_name = "K")]
    require: Option<String>,
    /// Prove what has no certificate, into DIR
    #[arg(long)]
    prove: bool,
    /// Confirm only what this program, the checker that is verified in Coq, accepts too
    #[arg(long, value_name = "PROGRAM")]
    verified_checker: Option<PathBuf>,
    #[command(flatten)]
    resources: ResourceArgs,
    /// Print one JSON object for each file of claims
    #[arg(long)]
    json: bool,
    /// Also write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write a Markdown summary
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let files = ReportFiles { junit: args.junit.as_deref(), markdown: args.markdown.as_deref() };
    files.require_apart_from(&[&args.claims, args.rules.as_slice()].concat())?;
    let resources = args.resources.resolve();
    let prover = args.prove.then(|| Prover::new(resources));
    let request = Request {
        claims: &args.claims,
        place: &args.certificates,
        sequence: args.sequence.as_deref(),
        rules: args.rules.as_deref(),
        require: args.require.as_deref(),
        resources,
        prover: prover.as_ref(),
        verified_checker: args.verified_checker.as_deref(),
        progress: &terminal::note,
    };
    let printed = audit::run(&request).map(|file| print(&file, args.json).map(|()| file));
    let audited = printed.collect::<Result<Vec<_>>>()?;
    if std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
        for line in reports::annotations(&audited) {
            // The runner reads both streams, and JSON must have standard output to itself.
            if args.json { terminal::note(&line) } else { say!("{line}")? }
        }
    }
    let code = audited.iter().map(AuditedFile::status).max().map_or(2, Status::exit_code);
    let written = files.write(&audited).err();
    match written.or(audited.into_iter().find_map(|file| file.stopped_by)) {
        Some(error) if code != 1 => return Err(error),
        Some(error) => terminal::note(&format!("error: {error:#}")),
        None => {}
    }
    Ok(ExitCode::from(code))
}

fn print(audited: &AuditedFile, json: bool) -> Result<()> {
    if json {
        return say!("{}", reports::json(audited));
    }
    for line in reports::text(audited) {
        if audited.audit.is_err() { terminal::note(&line) } else { say!("{line}")? }
    }
    Ok(())
}
