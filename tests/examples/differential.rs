//! Compares the Rust, Python and Coq checkers on every vector and on seeded mutations.
//!
//! `cargo run -p gamecert-tests --example differential -- COUNT [SEED]`, from the repository's
//! root, once `target/release/gamecert-check` and `checker/formal/build/gamecert-verified` are built.

use gamecert_tests::certificate::Certificate;
use gamecert_tests::oracle::Oracle;
use gamecert_tests::{random, vectors};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

const NAMES: [&str; 3] = ["Rust", "Python", "Coq"];
const BATCH: usize = 1000;
const MUTATIONS_PER_GAME: usize = 10;
/// No checker's limit on a declared count is lower.
const LOWEST_LIMIT: u64 = 100_000_000;

/// For each file its status (`verified`, `rejected` or `error`) and the words after it.
type Verdicts = HashMap<String, (String, String)>;

fn main() -> ExitCode {
    let mut numbers = std::env::args().skip(1).map(|text| text.parse().expect("COUNT [SEED]"));
    let (count, seed): (usize, usize) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(1));
    let mut tally = Tally::default();

    let vectors: Vec<_> = vectors::all().into_iter().filter(|v| v.needs != "digest").collect();
    tally.compare(&vectors.iter().map(|vector| vector.files.clone()).collect::<Vec<_>>());
    tally.report(&format!("{} vectors", vectors.len()));

    let mut random = fastrand::Rng::with_seed(seed as u64);
    let mut game = random::game(&mut random);
    for first in (0..count).step_by(BATCH) {
        let mut files = Vec::new();
        for index in first..count.min(first + BATCH) {
            if index % MUTATIONS_PER_GAME == 0 {
                game = random::game(&mut random);
            }
            let named = |(part, bytes)| (format!("{index}-{part}.gcert"), bytes);
            files.extend(random::mutation(&game, &mut random).into_iter().enumerate().map(named));
        }
        tally.compare(&[files]);
    }
    tally.report(&format!("{count} mutations with seed {seed}"));
    ExitCode::from(u8::from(tally.faults > 0))
}

#[derive(Default)]
struct Tally {
    oracle: Oracle,
    counts: BTreeMap<String, usize>,
    faults: usize,
}

impl Tally {
    /// Each list of named files is checked in a run of its own.
    fn compare(&mut self, runs: &[Vec<(String, Vec<u8>)>]) {
        let scratch = tempfile::tempdir().expect("a scratch folder");
        let folders: Vec<_> =
            (0..runs.len()).map(|run| scratch.path().join(run.to_string())).collect();
        for (folder, files) in folders.iter().zip(runs) {
            for (name, bytes) in files {
                let path = folder.join(name);
                fs::create_dir_all(path.parent().expect("a folder")).expect("a scratch folder");
                fs::write(path, bytes).expect("a scratch file");
            }
        }
        let each = |program| -> Verdicts {
            folders.iter().flat_map(|folder| verdicts(Command::new(program).arg(folder))).collect()
        };
        let answers = [
            each("target/release/gamecert-check"),
            verdicts(Command::new("python3").arg("tests/python_verdicts.py").args(&folders)),
            each("checker/formal/build/gamecert-verified"),
        ];

        let faults_before = self.faults;
        for (folder, files) in folders.iter().zip(runs) {
            let mut unjudged = HashSet::new();
            for (name, bytes) in files {
                self.compare_file(&folder.join(name), bytes, &answers, &mut unjudged);
            }
        }
        if self.faults > faults_before {
            println!("The files are kept in {}", scratch.keep().display());
        }
    }

    /// `unjudged` holds the digests of the earlier files that some checker did not judge.
    fn compare_file(
        &mut self,
        path: &Path,
        bytes: &[u8],
        answers: &[Verdicts; 3],
        unjudged: &mut HashSet<[u8; 32]>,
    ) {
        let silence = ("silent".to_owned(), String::new());
        let said =
            answers.each_ref().map(|all| all.get(&*path.to_string_lossy()).unwrap_or(&silence));
        let [rust, python, coq] = said.map(|(status, _)| status.as_str());
        let file = Certificate::parse(bytes);
        // The two cases in which the format leaves "rejected" or "not judged" to the checker.
        let is_open = file.as_ref().is_some_and(|file| {
            file.positions.max(file.replies) > LOWEST_LIMIT
                || file.assumed.iter().any(|(_, digest)| unjudged.contains(digest))
        });
        if [rust, python, coq].contains(&"error") {
            unjudged.extend(bytes.last_chunk::<32>());
        }
        let kind = match [rust, python, coq] {
            ["verified", "verified", "verified"] if said[0].1 == said[2].1 => {
                match self.oracle.is_true(&file.expect("a verified file has a header")) {
                    Some(true) => "verified by all, and true by the naive solver",
                    Some(false) => "FAULT: verified by all, but false",
                    None => "verified by all, and too large for the naive solver",
                }
            }
            ["rejected", "rejected", "rejected"] => "rejected by all",
            ["error", "error", "error"] => "judged by none",
            all if is_open && all.iter().all(|status| ["rejected", "error"].contains(status)) => {
                "rejected by some and not judged by the others, as the format allows"
            }
            _ => "FAULT: different verdicts",
        };
        *self.counts.entry(kind.to_owned()).or_default() += 1;
        if kind.starts_with("FAULT") {
            self.faults += 1;
            println!("{kind}: {}", path.display());
            for (name, (status, words)) in NAMES.iter().zip(said) {
                println!("  {name}: {status}: {words}");
            }
        }
    }

    fn report(&mut self, title: &str) {
        println!("{title}, {} files:", self.counts.values().sum::<usize>());
        for (kind, count) in std::mem::take(&mut self.counts) {
            println!("{count:>8} {kind}");
        }
    }
}

/// Reads the lines `STATUS PATH: WORDS` that a checker prints.
fn verdicts(command: &mut Command) -> Verdicts {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(0..=2)), "{command:?} crashed: {complaint}");
    assert!(complaint.is_empty(), "{command:?}: {complaint}");
    let parse = |line: &str| {
        let (status, rest) = line.split_once(' ')?;
        let (stem, words) = rest.split_once(".gcert: ")?;
        Some((format!("{stem}.gcert"), (status.to_owned(), words.to_owned())))
    };
    String::from_utf8_lossy(&output.stdout).lines().filter_map(parse).collect()
}
