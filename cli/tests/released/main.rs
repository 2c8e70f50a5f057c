//! The two promises to users of releases: what they wrote against the last one keeps working, and
//! what any has stored opens whole. `record.py` says how `samples/` was made. Additions pass.

mod interface;
mod stored;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/samples").join(name)
}

fn sample_text(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

/// The files below a folder, relative to it.
fn files_below(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(files_below(&entry.path()).iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}

/// A folder to run in.
struct Work(tempfile::TempDir);

impl Work {
    fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_samples() -> Self {
        Self::with_copy_of("")
    }

    fn with_copy_of(folder: &str) -> Self {
        let work = Self::empty();
        for file in files_below(&sample(folder)) {
            let copy = work.path(&file);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(sample(folder).join(file), copy).unwrap();
        }
        work
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, words: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert"));
        command.args(words.split_whitespace()).current_dir(&self.0).stdin(Stdio::null());
        command.env_remove("GITHUB_ACTIONS").output().unwrap()
    }

    /// Standard output and standard error of a command that must succeed.
    #[track_caller]
    fn succeed(&self, words: &str) -> [String; 2] {
        let output = self.run(words);
        assert!(output.status.success(), "{words}: {output:?}");
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
    }
}
