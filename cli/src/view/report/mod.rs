//! `gamecert report`: one offline page about a folder of certificates.

mod board;
mod page;
mod plot;

use super::counted;
use super::library::{Library, verdict};
use crate::terminal;
use anyhow::{Result, ensure};
use gamecert_input::wording::printable;
use gamecert_prover::store;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert report certificates --out report.html
  gamecert report out/A361457 --out site/index.html

Exit codes:
  0  every certificate is verified, and the page is written
  1  a certificate is rejected; the page names it and uses only the others
  2  bad arguments, no certificates, an I/O error, or a file that could not be judged";

/// Verify a folder of certificates, and write a web page with the terms and a board to play on
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The folder; every .gcert below it is checked
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The page to write, which needs no network and no other file
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (folder, out) = (&args.folder, &args.out);
    let is_certificate = out.extension().is_some_and(|end| end.eq_ignore_ascii_case("gcert"));
    ensure!(!out.is_dir() && !is_certificate, "--out must name a page, such as report.html");
    if let Some(parent) = out.parent().filter(|parent| *parent != Path::new("")) {
        store::create_folder(parent)?;
    }

    let library = Library::check(folder)?;
    library.failed.iter().for_each(|(path, why)| terminal::note(&verdict(path, why)));
    let verified = counted(library.verified.len() as u64, "verified file", "verified files");
    if library.verified.is_empty() {
        ensure!(!library.failed.is_empty(), "there is no .gcert file in {}", folder.display());
        terminal::note("error: no certificate is verified, so no page was written");
    } else {
        store::write(out, page::render(&library, folder)?.as_bytes())?;
        say!("Wrote {} from {verified}.", printable(&out.display().to_string()))?;
    }
    let code = |(_, why): &(_, gamecert_check::Failure)| if why.is_rejection() { 1 } else { 2 };
    Ok(ExitCode::from(library.failed.iter().map(code).min().unwrap_or(0)))
}

/// Text that stays text inside an element or a quoted attribute.
fn escape(text: &str) -> String {
    let marks = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    marks.iter().fold(printable(text), |text, (mark, entity)| text.replace(mark, entity))
}
