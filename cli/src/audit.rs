//! `gamecert audit`: the arguments, proving what is missing, and where the reports go.

use crate::terminal;
use anyhow::{Context, Result, ensure};
use gamecert_check::sequences::{Sequence, Shape};
use gamecert_input::ranges;
use gamecert_oeis::audit::{Audit, Outcome, Status, output_folder};
use gamecert_oeis::claims::{self, Claims, known_sequence};
use gamecert_oeis::{evidence::Evidence, k_set::KSet, reports};
use gamecert_prover::plan::terms;
use gamecert_prover::{Prover, Resources, store};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert audit b361457.txt --certificates out
  gamecert audit stripped.gz --certificates out --sequence A316632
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
    /// The folder that holds the certificates, at any depth
    #[arg(long, value_name = "DIR")]
    certificates: PathBuf,
    /// The sequence to judge [default: the one that the file names, else A361457]
    #[arg(long, value_name = "ID", value_parser = known_sequence)]
    sequence: Option<&'static Sequence>,
    /// Exit 3 unless claims and certificates both cover these k, as in 1..42
    #[arg(long, value_name = "K")]
    require: Option<String>,
    /// Prove what has no certificate, into DIR
    #[arg(long)]
    prove: bool,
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
    let required = args.require.as_deref().map(|text| ranges::parse(text, 0..=10_000_000));
    let required: KSet = required.transpose().context("--require")?.into_iter().flatten().collect();
    for report in [&args.junit, &args.markdown].into_iter().flatten() {
        let overwritten = args.claims.iter().any(|claims| is_same_file(claims, report));
        ensure!(!overwritten, "the report would overwrite the claims in {}", report.display());
    }
    if args.prove {
        store::create_folder(&args.certificates)?;
    }
    let mut evidence = find_certificates(&args.certificates)?;
    let mut outcomes = Vec::new();
    for file in &args.claims {
        let audit = match claims::read_path(file, args.sequence) {
            Ok(claims) => Ok(judge(args, claims, &required, &mut evidence)?),
            Err(fault) => Err(fault),
        };
        let outcome = Outcome { file: file.clone(), audit };
        print(&outcome, args.json)?;
        outcomes.push(outcome);
    }
    let status = outcomes.iter().map(Outcome::status).max().unwrap_or(Status::Unreadable);
    let written = write_report(args.junit.as_deref(), &reports::junit(&outcomes))
        .and(write_report(args.markdown.as_deref(), &reports::markdown(&outcomes)));
    match written {
        Err(error) if status.exit_code() == 1 => terminal::note(&format!("error: {error:#}")),
        written => written?,
    }
    Ok(ExitCode::from(status.exit_code()))
}

pub fn find_certificates(place: &Path) -> Result<Evidence> {
    Evidence::find(place, std::thread::available_parallelism().map_or(1, usize::from))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

fn judge(args: &Args, claims: Claims, required: &KSet, evidence: &mut Evidence) -> Result<Audit> {
    let (sequence, place) = (claims.sequence, &args.certificates);
    let (id, first) = (sequence.id, sequence.first_k);
    let is_vacuous = !required.is_empty() && !required.overlaps(first, u64::MAX);
    ensure!(!is_vacuous, "--require: {id} begins at k={first}");
    let mut audit = Audit::new(claims, evidence, required, place);
    while args.prove && audit.status() == Status::Incomplete && !audit.provable().is_empty() {
        // One k at a time, since a mistyped term asks for far more than it takes to refute it.
        let at_once = if sequence.shape == Shape::Values { usize::MAX } else { 1 };
        let ks: Vec<_> = audit.provable().iter().take(at_once).collect();
        terminal::note(&format!("proving {id} k={}", ks.iter().copied().collect::<KSet>()));
        let prover = Prover::new(Resources::new(None, None));
        terms::prove(&prover, sequence, &ks, &output_folder(place, sequence))?;
        let earlier = std::mem::replace(evidence, find_certificates(place)?);
        evidence.recall(earlier);
        let missing_before = audit.missing;
        audit = Audit::new(audit.claims, evidence, required, place);
        if audit.missing == missing_before {
            break;
        }
    }
    Ok(audit)
}

fn print(outcome: &Outcome, json: bool) -> Result<()> {
    let mut lines = if json { Vec::new() } else { reports::text(outcome) };
    if json {
        say!("{}", reports::json(outcome))?;
    } else if outcome.audit.is_err() {
        lines.drain(..).for_each(|line| terminal::note(&line));
    }
    if std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
        lines.extend(reports::annotations(outcome));
    }
    for line in lines {
        // The runner reads both streams, and JSON must have standard output to itself.
        if json { terminal::note(&line) } else { say!("{line}")? }
    }
    Ok(())
}

/// Written in place, as the path may be a device or a file that a CI runner holds open.
fn write_report(path: Option<&Path>, report: &str) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| std::fs::write(path, report));
    written.with_context(|| format!("cannot write {}", path.display()))
}
