//! The `gamecert-check` program, on the published vectors.

mod finding;
mod parts;
mod reporting;
#[cfg(unix)]
mod unix;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const K5: &str = "valid/k5-second-player.gcert";
const K6: &str = "valid/k6-first-player.gcert";
const FORGED: &str = "forged/k6-wrong-opening.gcert";
const NEWER: &str = "unjudged/version-3.gcert";

fn vectors() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/vectors")
}

/// The program, started in `folder`.
fn program(folder: impl AsRef<Path>, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert-check"));
    command.current_dir(folder).args(args);
    command
}

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().expect("no signal");
        Self { code, out: text(output.stdout), err: text(output.stderr) }
    }

    /// The `STATUS FILE` that begins each line about a file.
    fn files(&self) -> Vec<String> {
        let heads = self.out.lines().filter_map(|line| Some(line.split_once(": ")?.0));
        heads
            .filter(|head| !head.starts_with("A361457"))
            .map(|head| head.replace('\\', "/"))
            .collect()
    }
}

/// Runs the program among the vectors.
fn check(args: &[&str]) -> Run {
    check_in(vectors(), args)
}

fn check_in(folder: impl AsRef<Path>, args: &[&str]) -> Run {
    Run::of(&mut program(folder, args))
}

/// A new folder with copies of vectors, given as (name, vector).
fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, vector) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(vectors().join(vector), path).unwrap();
    }
    folder
}
