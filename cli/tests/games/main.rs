//! `gamecert games`, and `gamecert prove` on the other games, as a user runs them.

mod beyond;
mod docs;
mod own_games;
mod proving;
mod tables;

use gamecert_check::{Limits, Verified, check_paths};
use std::path::PathBuf;
use std::process::{Command, Output};

/// A scratch folder to run in.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    /// Single quotes are dropped, as a shell would drop them.
    fn run(&self, arguments: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert"));
        command.args(arguments.replace('\'', "").split(' ')).current_dir(&self.0).output().unwrap()
    }

    #[track_caller]
    fn says(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap().replace('\\', "/")
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, cause: &str) {
        let output = self.run(arguments);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(error.contains(cause) && error.lines().count() == 1, "{arguments}: {error}");
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &[][..]), "{arguments}");
    }

    /// What the checker makes of a file or folder.
    fn claims(&self, name: &str) -> Vec<Verified> {
        let reports = check_paths(&[self.path(name)], &Limits::default(), 1);
        reports.into_iter().map(|report| report.outcome.unwrap()).collect()
    }
}
