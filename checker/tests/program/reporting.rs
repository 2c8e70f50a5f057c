//! What the program prints, and its exit codes.

use crate::*;
use serde_json::{Value, json};

#[test]
fn text_and_json_give_each_vector_the_exit_code_in_the_manifest() {
    let manifest = fs::read_to_string(vectors().join("manifest.tsv")).unwrap();
    for row in manifest.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let (text, json) = (check(&[fields[0]]), check(&[fields[0], "--json", "--threads", "1"]));
        let exit = fields[1].parse().unwrap();
        assert_eq!((text.code, json.code, text.err.as_str()), (exit, exit, ""), "{row}");
        let head = |line| {
            let object: Value = serde_json::from_str(line).unwrap();
            let (status, file) = (object["status"].as_str(), object["file"].as_str());
            format!("{} {}", status.unwrap(), file.unwrap().replace('\\', "/"))
        };
        assert_eq!(text.files(), json.out.lines().map(head).collect::<Vec<_>>(), "{row}");
    }
}

#[test]
fn a_rejection_wins_over_an_error_and_neither_stops_the_others() {
    let run = check(&[NEWER, FORGED, K5]);
    let expected = format!(
        "error {NEWER}: format 3 needs a newer checker\n\
         rejected {FORGED}: a position does not have the value that the proof needs; line of play: 1+5\n\
         verified {K5}: A361457 k=5: the second player wins\n\
         A361457 has a gap at k=1..4: the k beyond it give no terms yet\n\
         2 of 3 files NOT verified\n"
    );
    assert_eq!((run.code, run.out), (1, expected));
    assert_eq!(check(&[FORGED, NEWER]).code, 1);
    assert_eq!(check(&[K5, NEWER]).code, 2);
}

#[test]
fn terms_stop_at_the_first_gap() {
    let run = check(&["valid"]);
    let end = "A361457 terms for k=1..9: 3, 4, 6, 7, 8\n\
               A361457 has a gap at k=10,15..16,21,23: the k beyond it give no terms yet\n";
    assert!(run.code == 0 && run.out.ends_with(end), "{run:?}");
    let run = check(&["valid/k1-no-numbers.gcert", "forged/wrong-winner-k2.gcert"]);
    assert!(run.out.contains("\nA361457 terms for k=1..1: none\n"), "{run:?}");
}

#[test]
fn the_claim_comes_from_the_header_and_not_from_the_name() {
    let folder = folder_with(&[("k042.gcert", K5)]);
    let run = check_in(&folder, &["k042.gcert"]);
    assert!(run.out.starts_with("verified k042.gcert: A361457 k=5: the second player wins\n"));
}

#[test]
fn json_has_an_object_for_each_file() {
    let valued = "valid/k6-grundy-value-2.gcert";
    let bytes = fs::read(vectors().join(valued)).unwrap();
    let run = check(&["--json", valued, K5, NEWER]);
    let objects: Vec<Value> = run.out.lines().map(|line| line.parse().unwrap()).collect();
    let verified = json!({
        "file": valued, "status": "verified", "game": "A361457", "k": 6, "winner": "first",
        "grundy": 2, "rules": "sum-removal", "parameters": "k=6",
        "claim": "A361457 k=6: the first player wins, with Grundy value 2",
        "positions": 1, "replies": 3,
        "blake3": blake3::hash(&bytes[..bytes.len() - 32]).to_string(),
    });
    let error =
        json!({"file": NEWER, "status": "error", "reason": "format 3 needs a newer checker"});
    assert_eq!((objects.len(), &objects[0], &objects[2]), (3, &verified, &error));
    assert_eq!(objects[1]["winner"], "second");
}

#[test]
fn a_limit_withholds_the_verdict_and_names_its_flag() {
    let large = "valid/k22-second-player.gcert";
    for (flag, low, high) in [("--max-memory", "1K", "1.5MiB"), ("--max-work", "1000", "1000000")] {
        let run = check(&[large, K5, flag, low]);
        assert_eq!(run.files(), [format!("error {large}"), format!("verified {K5}")]);
        assert!(run.code == 2 && run.out.contains(flag), "{run:?}");
        assert_eq!(check(&[large, flag, high]).code, 0);
    }
}

#[test]
fn a_bad_option_is_named() {
    for option in ["--max-memory=lots", "--max-memory=0", "--max-work=-1", "--threads=0", "--fast"]
    {
        let run = check(&[K5, option]);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{option}");
        assert!(run.err.contains(option.split('=').next().unwrap()), "{run:?}");
    }
}

#[test]
fn help_states_the_exit_codes() {
    assert!(check(&["--help"]).out.contains("Exit codes:\n  0  everything was verified"));
    assert!(check(&["--man"]).out.contains(".TH gamecert-check 1"));
    assert!(check(&["--completions", "bash"]).out.contains("--max-memory"));
}

#[test]
fn a_closed_pipe_leaves_the_exit_code_as_it_is() {
    for (file, code) in [(K5, 0), (FORGED, 1)] {
        let (_, writer) = std::io::pipe().unwrap();
        let run = Run::of(program(vectors(), &[file]).stdout(writer));
        assert_eq!((run.code, run.err.as_str()), (code, ""));
    }
}
