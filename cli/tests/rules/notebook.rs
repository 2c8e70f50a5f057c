//! The Python package outside a run.

use crate::run;
use std::process::Command;

#[test]
fn questions_are_answered_interactively() {
    let tests = concat!(env!("CARGO_MANIFEST_DIR"), "/../python");
    let mut command = Command::new("python3");
    command.args(["-B", "-m", "unittest", "tests/notebook.py"]).current_dir(tests);
    let ran = run(command.env("GAMECERT_PROGRAM", env!("CARGO_BIN_EXE_gamecert")));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
}
