//! `gamecert explain`, `play` and `report`. `lib/view/web/tests` tests the pages in Chromium.

mod all_lines;
mod boards;
mod collections;
mod explain;
mod other_games;
mod play;
mod referee;
mod report;
mod rules_files;
mod session;
mod writer;

use std::path::Path;
use std::process::{Command, Output, Stdio};

/// A command that has run.
struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn command(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert"));
    command.current_dir(folder).args(args).stdin(Stdio::null());
    command
}

fn gamecert(folder: &Path, args: &[&str]) -> Ran {
    command(folder, args).output().unwrap().into()
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }
}

impl Ran {
    /// Asserts the exit code, and that the phrases are in either output.
    #[track_caller]
    fn expect(self, code: i32, phrases: &[&str]) -> Self {
        let both = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, code, "{both}");
        for phrase in phrases {
            assert!(both.contains(phrase), "no {phrase:?} in:\n{both}");
        }
        self
    }
}
