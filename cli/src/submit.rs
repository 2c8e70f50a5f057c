//! `gamecert submit`.

use crate::prove::ResourceArgs;
use crate::terminal;
use anyhow::Result;
use gamecert_input::{size::parse_size, wording::printable};
use gamecert_oeis::submission::{self, Author, Request};
use std::path::PathBuf;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert submit out --author \"Your Name\" --out submission
  gamecert submit out --author \"Your Name\" --out submission --rules my.py
  gamecert submit out 1..42 --author \"Your Name\" --out submission --entry entry.txt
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
    /// The folder that holds the certificates or packs, at any depth
    #[arg(value_name = "DIR")]
    certificates: PathBuf,
    /// The k to check and submit, as in 1..42 [default: all that have certificates]
    #[arg(value_name = "K")]
    range: Option<String>,
    /// Your name, as it is registered with the OEIS
    #[arg(long, value_name = "NAME")]
    author: Author,
    /// Where the files go
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// The sequence [default: the one that the entry names, else the certificates']
    #[arg(long, value_name = "ID")]
    sequence: Option<String>,
    /// The Python file that defines the sequence, if it is not built in; it is run
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// The OEIS entry as it is now, best in the internal format; repeat it to add its b-file
    #[arg(long, value_name = "FILE")]
    entry: Vec<PathBuf>,
    /// The most that the archive may take, in bytes or as in 500K or 8M
    #[arg(long, value_name = "SIZE", value_parser = parse_size, default_value = "10000000")]
    max_size: u64,
    /// The address at which you host the content of DIR, for certificates that do not fit
    #[arg(long, value_name = "BASE", value_parser = submission::base_url)]
    url: Option<String>,
    /// The Git repository from which the editors can install gamecert
    #[arg(long, value_name = "URL", value_parser = submission::address)]
    repository: Option<String>,
    /// The address of the page on which the editors can verify the archive in a browser
    #[arg(long, value_name = "URL", value_parser = submission::address)]
    page: Option<String>,
    #[command(flatten)]
    resources: ResourceArgs,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let summary = submission::submit(&Request {
        place: &args.certificates,
        range: args.range.as_deref(),
        sequence: args.sequence.as_deref(),
        rules: args.rules.as_deref(),
        entries: &args.entry,
        author: &args.author,
        out: &args.out,
        max_size: args.max_size,
        url: args.url.as_deref(),
        repository: args.repository.as_deref(),
        page: args.page.as_deref(),
        resources: args.resources.resolve(),
        progress: &terminal::note,
    })?;
    summary.iter().try_for_each(|line| say!("{}", printable(line)))?;
    Ok(ExitCode::SUCCESS)
}
