//! `gamecert prove` and `gamecert part` mostly on the winners of A361457, and `gamecert ledger`.

mod arguments;
mod engine;
mod ledger;
mod limits;
mod long_runs;
mod output;
mod parts;
mod results;
mod rules_files;

use gamecert_check::{Limits, Report, Verified, check_paths};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// A folder to run in, so that certificates go to its `out`.
struct Work(tempfile::TempDir);

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Work {
    fn new() -> Self {
        let work = Self(tempfile::tempdir().unwrap());
        std::fs::create_dir_all(work.file("")).unwrap();
        work
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert"));
        command.args(words.split_whitespace()).current_dir(self.0.path());
        command
    }

    fn run(&self, words: &str) -> Ran {
        self.command(words).output().unwrap().into()
    }

    fn succeed(&self, words: &str) -> Ran {
        let ran = self.run(words);
        assert_eq!(ran.code, 0, "{words}: {}", ran.stderr);
        ran
    }

    /// A path in the folder of A361457's certificates.
    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join("out/A361457").join(name)
    }

    /// The root of k, which must verify with all that lies among its parts.
    fn verified(&self, k: u64) -> Verified {
        let reports = check_paths(&[self.file(&format!("k{k:03}.gcert"))], &Limits::default(), 2);
        let verify = |Report { outcome, .. }| outcome.unwrap();
        let root = reports.into_iter().map(verify).collect::<Vec<_>>().remove(0);
        assert_eq!((root.game(), root.k()), ("A361457", Some(k)));
        root
    }
}

/// The names in a folder, hidden ones included, but for the costs that a slow machine records.
fn names(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<std::fs::DirEntry>| {
        entry.unwrap().file_name().into_string().unwrap()
    };
    let mut names: Vec<_> = folder.read_dir().unwrap().map(name).collect();
    names.retain(|name| !name.ends_with(".cost"));
    names.sort();
    names
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/prove/samples").join(name)
}
