//! What the released manual tells users to run or to name in their own files.

use std::path::{Path, PathBuf};

const PROGRAMS: [&str; 9] = [
    ".ci/run",
    ".ci/install-test.sh",
    ".ci/steps/45-report-in-browser.sh",
    "bench/games.py",
    "bench/games-certificates.sh",
    "checker/formal/time-ratio.sh",
    "fuzz/run.sh",
    "python/check_a361457.py",
    "tests/mutants.sh",
];

const FILES: [&str; 11] = [
    "action.yml",
    "bench/run.py",
    "certificates/A361457/k009.gcert",
    "certificates/A361457/k013.gcert",
    "certificates/b361457.txt",
    "certificates/ledger.tsv",
    "checker/Cargo.toml",
    "checker/formal/Makefile",
    "cli/Cargo.toml",
    "workflow/Snakefile",
    "workflow/slurm/config.yaml",
];

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

#[test]
fn they_are_still_there() {
    for path in PROGRAMS.iter().chain(&FILES) {
        assert!(in_repository(path).is_file(), "{path} is gone");
    }
}

#[cfg(unix)]
#[test]
fn the_programs_can_be_run() {
    use std::os::unix::fs::PermissionsExt;
    for path in PROGRAMS {
        let mode = in_repository(path).metadata().unwrap().permissions().mode();
        assert_ne!(mode & 0o100, 0, "{path} is not executable");
    }
}
