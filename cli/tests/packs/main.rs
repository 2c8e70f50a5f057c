//! `gamecert pack` and `unpack`, and packs in `prove`, `audit` and `submit`.

mod by_hand;
mod hostile;
mod oeis;
mod round_trip;
mod unfinished;

use gamecert_check::{Limits, check_paths};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gamecert");

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A scratch folder to run commands in.
struct Bench(tempfile::TempDir);

impl Bench {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the shipped proofs of these k in `proofs/A361457`.
    fn with_proofs(ks: impl IntoIterator<Item = u32>) -> Self {
        let bench = Self::new();
        for name in ks.into_iter().map(|k| format!("A361457/k{k:03}.gcert")) {
            bench.copy(&format!("certificates/{name}"), &format!("proofs/{name}"));
        }
        bench
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).expect(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn copy(&self, in_repository: &str, name: &str) {
        self.write(name, fs::read(repository().join(in_repository)).unwrap());
    }

    /// Asserts the exit code and that the output holds each of these, and returns the output.
    #[track_caller]
    fn run(&self, words: &str, code: i32, said: &[&str]) -> String {
        self.expect(Command::new(PROGRAM).args(words.split_whitespace()), code, said)
    }

    /// Runs a script in which `gamecert` is the program under test.
    #[cfg(unix)]
    #[track_caller]
    fn shell(&self, script: &str, said: &[&str]) -> String {
        let folder = Path::new(PROGRAM).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        self.expect(Command::new("bash").env("PATH", path).args(["-ec", script]), 0, said)
    }

    #[track_caller]
    fn expect(&self, command: &mut Command, code: i32, said: &[&str]) -> String {
        let output = command.current_dir(self.0.path()).output().unwrap();
        let all = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{command:?}: {all}");
        for words in said {
            assert!(all.contains(words), "no {words:?} in:\n{all}");
        }
        all
    }

    /// What the checker verifies in a folder, but for parts. It must reject nothing.
    fn claims(&self, folder: &str) -> Vec<String> {
        let reports = check_paths(&[self.path(folder)], &Limits::default(), 1);
        let claims = reports.into_iter().map(|report| report.outcome.unwrap());
        let roots = claims.filter(|claim| claim.header().claim.line().is_empty());
        roots.map(|claim| claim.to_string()).collect()
    }
}
