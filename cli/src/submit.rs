//! `gamecert submit`: the arguments, and writing the files.

use crate::audit::{find_certificates, is_same_file};
use anyhow::{Context, Result, ensure};
use gamecert_check::sequences::{A361457, Sequence};
use gamecert_input::size::parse_size;
use gamecert_input::wording::printable;
use gamecert_oeis::claims::{self, known_sequence};
use gamecert_oeis::submission::{self, Author, Request};
use gamecert_prover::store;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert submit out --author \"Your Name\" --out submission
  gamecert submit out --author \"Your Name\" --out submission --entry entry.txt
  gamecert submit out --author \"Your Name\" --out submission --url https://example.org/proofs

Exit codes:
  0  the files are written
  1  a certificate is rejected, or the entry contradicts the certificates
  2  bad arguments, an unreadable entry, no terms, or an I/O error";

/// Check certificates and write the files for an OEIS submission
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[group(skip)]
pub struct Args {
    /// The folder that holds the certificates, at any depth
    #[arg(value_name = "DIR")]
    certificates: PathBuf,
    /// Your name, as it is registered with the OEIS
    #[arg(long, value_name = "NAME")]
    author: Author,
    /// Where the files go
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// The sequence [default: the one that the entry names, else A361457]
    #[arg(long, value_name = "ID", value_parser = known_sequence)]
    sequence: Option<&'static Sequence>,
    /// The terms that the OEIS has now, in any form that audit reads; new terms count from there
    #[arg(long, value_name = "FILE")]
    entry: Option<PathBuf>,
    /// The most that the archive may take, in bytes or as in 500K or 8M
    #[arg(long, value_name = "SIZE", value_parser = parse_size, default_value = "10000000")]
    max_size: u64,
    /// The address at which you host the content of DIR, for certificates that do not fit
    #[arg(long, value_name = "BASE", value_parser = submission::base_url)]
    url: Option<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let read = |path: &Path| {
        let entry = claims::read_path(path, args.sequence);
        entry.with_context(|| format!("the entry {} is unreadable", path.display()))
    };
    let entry = args.entry.as_deref().map(read).transpose()?;
    let named = entry.as_ref().map(|entry| entry.sequence);
    let request = Request {
        sequence: args.sequence.or(named).unwrap_or(&A361457),
        place: &args.certificates,
        author: &args.author,
        date: &submission::today()?,
        max_size: args.max_size,
        url: args.url.as_deref(),
    };
    let submission = submission::prepare(&request, find_certificates(&args.certificates)?, entry)?;

    let files: Vec<_> =
        submission.files.iter().map(|(name, content)| (args.out.join(name), content)).collect();
    for (path, _) in &files {
        let is_entry = args.entry.as_ref().is_some_and(|entry| is_same_file(entry, path));
        ensure!(!is_entry, "{} is the entry, and would be overwritten", path.display());
    }
    store::create_folder(&args.out)?;
    for (path, content) in &files {
        store::write(path, content)?;
    }
    let written = files.iter().map(|(path, _)| format!("Wrote {}", path.display()));
    for line in submission.summary.iter().cloned().chain(written) {
        say!("{}", printable(&line))?;
    }
    Ok(ExitCode::SUCCESS)
}
