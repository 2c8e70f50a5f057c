//! Flags, exit codes and JSON fields.

use crate::{FORGED, NEWER, VALID, vectors};
use serde_json::{Value, json};
use std::process::{Command, Output};

fn run(words: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert-check"));
    command.args(words.split_whitespace()).current_dir(vectors()).output().unwrap()
}

#[test]
fn every_flag_gives_its_exit_code() {
    for (words, code) in [
        (format!("{VALID} --json --threads 2 --max-memory 512M --max-work 1000000"), 0),
        (format!("{VALID} --max-memory 1"), 2),
        (format!("{VALID} --max-work 1"), 2),
        (format!("{VALID} {FORGED} {NEWER}"), 1),
        (format!("{VALID} {NEWER}"), 2),
        (format!("{VALID} --no-such-flag"), 2),
        ("absent.gcert".to_owned(), 2),
        ("-".to_owned(), 1),
        (String::new(), 2),
    ] {
        assert_eq!(run(&words).status.code(), Some(code), "{words}");
    }
    for words in ["--completions bash", "--man", "-h", "--help", "-V", "--version"] {
        let output = run(words);
        assert!(output.status.success() && !output.stdout.is_empty(), "{words}");
    }
}

#[test]
fn every_json_field_is_there() {
    let verdict =
        |file| -> Value { serde_json::from_slice(&run(&format!("--json {file}")).stdout).unwrap() };
    let released = json!({
        "file": VALID,
        "status": "verified",
        "game": "A361457",
        "k": 6,
        "winner": "first",
        "grundy": 2,
        "rules": "sum-removal",
        "parameters": "k=6",
        "claim": "A361457 k=6: the first player wins, with Grundy value 2",
        "positions": 1,
        "replies": 3,
        "blake3": "0b6012826a9fd28ef2642aa33c9b02eb09e6efc979cfc0451189d828c0aace35",
    });
    let now = verdict(VALID);
    for (name, value) in released.as_object().unwrap() {
        assert_eq!(&now[name], value, "{name}");
    }
    for (file, status) in [(FORGED, "rejected"), (NEWER, "error")] {
        let now = verdict(file);
        assert_eq!([&now["file"], &now["status"]], [file, status]);
        assert!(now["reason"].is_string());
    }
}
