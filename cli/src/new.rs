//! `gamecert new`.

use anyhow::{Context, Result, bail};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  gamecert new my
  gamecert new my --kind removal

Exit codes:
  0  written
  2  the file exists, or cannot be written";

/// Write a small rules file to start from
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The file to write, with or without its ending .py
    name: String,
    /// The kind of game
    #[arg(long, value_enum, default_value_t = Kind::Board)]
    kind: Kind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// A function makes one move from a list
    Board,
    /// A move removes items
    Removal,
    /// A move takes from a heap
    Heaps,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let template = match args.kind {
        Kind::Board => include_str!("../templates/board.py"),
        Kind::Removal => include_str!("../templates/removal.py"),
        Kind::Heaps => include_str!("../templates/heaps.py"),
    };
    let path = path_of(&args.name)?;
    let name = path.to_string_lossy();
    let word = shlex::try_quote(&name)?;
    match File::create_new(&path).and_then(|mut file| file.write_all(template.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{name} exists already: choose another name")
        }
        written => written.with_context(|| format!("cannot write {name}"))?,
    }
    say!("Wrote {name}. Prove its first terms with:\n  gamecert prove --rules {word} 1..10")?;
    Ok(ExitCode::SUCCESS)
}

fn path_of(name: &str) -> Result<PathBuf> {
    let stem = name.strip_suffix(".py").unwrap_or(name);
    match stem.rsplit(is_separator).next() {
        Some("" | "." | "..") => bail!("{name:?} is not the name of a file"),
        Some("gamecert") => bail!("gamecert.py would hide the module: choose another name"),
        _ => {}
    }
    // A path that begins with a hyphen would be read as an option in the next command.
    let folder = if stem.starts_with('-') { "." } else { "" };
    Ok(Path::new(folder).join(format!("{stem}.py")))
}
