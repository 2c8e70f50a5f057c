//! `gamecert audit` and `submit`, and the GitHub Action's script.
//! The terms of A361457 are from the OEIS (CC BY-SA 4.0).

#[cfg(unix)]
mod action;
mod audit;
mod bundles;
mod certificates;
mod entries;
mod program;
mod proving;
mod reports;
mod rules;
mod sequences;
mod submit;
#[cfg(unix)]
mod verified;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gamecert");
const TERMS: &str = "3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 16, 17, 19, 20";

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A scratch folder to run commands in.
struct Desk(tempfile::TempDir);

impl Desk {
    fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With `proofs/k1.gcert` to `k20.gcert`, from the tests' own writer, and `terms.txt`.
    fn new() -> Self {
        static PROOFS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
            (1..=20).map(|k| gamecert_tests::sum_removal::prove(k).bytes()).collect()
        });
        let desk = Self::empty();
        for (k, proof) in (1..).zip(&*PROOFS) {
            desk.write(&format!("proofs/k{k}.gcert"), proof);
        }
        desk.write("terms.txt", TERMS);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).expect(name)
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    /// Replaces the proof of k=18 with one in parts, under names that say nothing. Returns those.
    fn split_18(&self) -> Vec<String> {
        let vector = repository().join("tests/vectors/valid/parts-one-for-each-opening");
        self.write("proofs/k18.gcert", fs::read(vector.join("root.gcert")).unwrap());
        let mut names = Vec::new();
        for part in fs::read_dir(vector.join("root.parts")).unwrap() {
            names.push(format!("proofs/elsewhere/{}.gcert", names.len()));
            self.write(&names[names.len() - 1], fs::read(part.unwrap().path()).unwrap());
        }
        names
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("GITHUB_ACTIONS");
        command.env("SOURCE_DATE_EPOCH", "1799107200");
        command
    }

    fn run(&self, args: &[&str]) -> Ran {
        Ran::of(self.command(PROGRAM).args(args))
    }

    fn audit(&self, claims: &str, more: &[&str]) -> Ran {
        self.write("claims.txt", claims);
        self.run(&[&["audit", "claims.txt", "--certificates", "proofs"], more].concat())
    }

    /// Runs a script in which `gamecert` is the program under test.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> Ran {
        let folder = Path::new(PROGRAM).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        Ran::of(self.command("bash").env("PATH", path).args(["-eo", "pipefail", "-c", script]))
    }
}

struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Asserts the exit code, and that the output holds each of these.
    #[track_caller]
    fn gives(&self, code: i32, said: &[&str]) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, Some(code), "{all}");
        for words in said {
            assert!(all.contains(words), "no {words:?} in:\n{all}");
        }
        self
    }
}
