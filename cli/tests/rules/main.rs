//! Python rules files through `gamecert prove`, and their terms confirmed from the files.

mod boards;
mod errors;
mod files;
mod foreign;
mod ledger;
mod notebook;
mod output;
mod pythons;
mod random;
mod starts;
mod state;
mod tables;
mod templates;

use gamecert_check::Limits;
use gamecert_input::k_set::KSet;
use gamecert_rules::{Confirmation, RulesFile, Term};
use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::Command;

const SPLITTING: &str = "
def moves(n): return [Sum(a, n - a) for a in range(1, (n + 1) // 2)]
def term(n): return grundy(position(moves, n))";
/// From <https://oeis.org/A002188>, for n = 0..12.
const SPLITTING_TERMS: &str = "0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1";

/// A folder with the rules file `my.py`, whose certificates go to `out/my`.
struct Work(tempfile::TempDir);

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Work {
    fn new(body: &str) -> Self {
        let work = Self(tempfile::tempdir().unwrap());
        work.edit(body);
        work
    }

    /// A body that begins with a line end has its first line on line 2.
    fn edit(&self, body: &str) {
        let text = format!("from gamecert import *; FIRST = 0\n{}", body.trim_start_matches('\n'));
        self.write("my.py", &text);
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert"));
        command.args(["prove", "--rules", "my.py"]).args(words.split_whitespace());
        command.current_dir(self.0.path());
        command
    }

    fn prove(&self, words: &str) -> Ran {
        run(&mut self.command(words))
    }

    /// The terms, from a run that must succeed.
    fn terms(&self, words: &str) -> String {
        let ran = self.prove(&format!("{words} --format text"));
        assert_eq!(ran.code, 0, "{}", ran.stderr);
        ran.stdout.trim_end().to_owned()
    }

    /// The name and content of each file in `out/my`.
    fn files(&self) -> Vec<(String, Vec<u8>)> {
        let entries = fs::read_dir(self.path("out/my")).into_iter().flatten().flatten();
        let read = |entry: fs::DirEntry| {
            (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
        };
        let mut files: Vec<_> = entries.map(read).collect();
        files.sort();
        files
    }

    /// The terms that the certificates confirm, with `?` for the others, and how many are rejected.
    fn confirmed(&self, first: u64, last: u64) -> (String, usize) {
        self.confirm(first, last).unwrap()
    }

    /// `audit` and the Python checker both confirm these terms.
    fn assert_confirmed_by_all(&self, first: u64, terms: &str) {
        let lines = (first..).zip(terms.split(", ")).map(|(n, term)| format!("{n} {term}\n"));
        self.write("b.txt", &lines.collect::<String>());
        let mut audit = Command::new(env!("CARGO_BIN_EXE_gamecert"));
        audit.args(["audit", "b.txt", "--certificates", "out"]);
        let mut checker = Command::new("python3");
        checker.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../python/check_certificates.py"));
        checker.args(["out", "--b-file", "b.txt"]).env("PYTHONDONTWRITEBYTECODE", "1");
        for mut command in [audit, checker] {
            let ran = run(command.args(["--rules", "my.py"]).current_dir(self.0.path()));
            assert_eq!(ran.code, 0, "{command:?}: {}{}", ran.stdout, ran.stderr);
        }
    }

    fn confirm(&self, first: u64, last: u64) -> anyhow::Result<(String, usize)> {
        let mut terms = Vec::new();
        let on_term = |k: u64, outcome: Confirmation| {
            terms.extend(match outcome.map(|confirmed| confirmed.term) {
                Ok(Term::Value(value)) => Some(value),
                Ok(Term::Listed(listed)) => listed.then(|| k.to_string()),
                Err(_) => Some("?".to_owned()),
            });
            ControlFlow::Continue(())
        };
        let rules = RulesFile::load(&self.path("my.py")).unwrap();
        let ks = KSet::range(first, last);
        let failures = rules.confirm(&ks, &[self.path("out")], &Limits::default(), on_term)?;
        let rejected = failures.iter().filter(|(_, failure)| failure.is_rejection());
        Ok((terms.join(", "), rejected.count()))
    }

    /// The terms by a search that shares no code with gamecert.
    fn plain_terms(&self, first: u64, last: u64) -> String {
        let search = concat!(env!("CARGO_MANIFEST_DIR"), "/../python/tests/plain_search.py");
        let mut command = Command::new("python3");
        command.arg(search).arg(self.path("my.py")).args([first, last].map(|k| k.to_string()));
        let ran = run(&mut command);
        assert_eq!(ran.code, 0, "{}", ran.stderr);
        ran.stdout.trim_end().replace(',', ", ")
    }
}

fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let code = output.status.code().unwrap();
    Ran { code, stdout: text(output.stdout), stderr: text(output.stderr) }
}
