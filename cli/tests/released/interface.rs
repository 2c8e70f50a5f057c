//! Subcommands, flags, exit codes and JSON fields.

use crate::{Work, sample_text};
use serde_json::Value;

/// Fields that hold words for people, or tell of one proof and one run. Only their types are kept.
const FREE: &str = "message notes form prove blake3 positions bytes nodes prove_s check_s";

fn recorded(name: &str) -> Vec<Value> {
    sample_text(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether `now` has all that `released` had.
fn keeps(now: &Value, released: &Value) -> bool {
    let same_type = |a: &Value, b: &Value| std::mem::discriminant(a) == std::mem::discriminant(b);
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released.iter().all(|(name, old)| {
            let agree = if FREE.split(' ').any(|free| free == name) { same_type } else { keeps };
            now.get(name).is_some_and(|new| agree(new, old))
        }),
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(a, b)| keeps(a, b))
        }
        (Value::String(now), Value::String(released)) => now.replace('\\', "/") == *released,
        _ => now == released,
    }
}

#[test]
fn the_comparison_allows_additions_and_no_loss() {
    let keeps_released = |now: &str| {
        let released = serde_json::json!({"a": [{"b": 1}], "message": "old"});
        keeps(&serde_json::from_str(now).unwrap(), &released)
    };
    assert!(keeps_released(r#"{"a": [{"b": 1, "c": 2}], "message": "new", "d": 3}"#));
    assert!(!keeps_released(r#"{"a": [{"c": 1}], "message": "old"}"#));
    assert!(!keeps_released(r#"{"a": [{"b": 2}], "message": "old"}"#));
    assert!(!keeps_released(r#"{"a": [{"b": 1}], "message": null}"#));
}

#[test]
fn every_subcommand_has_its_flags() {
    for released in recorded("flags.jsonl") {
        let command = released["command"].as_str().unwrap();
        let [help, _] = Work::empty().succeed(&format!("{command} -h"));
        for flag in released["flags"].as_array().unwrap() {
            // A flag that takes a value is recorded with the `<` of the value's name.
            let flag = flag.as_str().unwrap();
            let ends: &[_] = if flag.ends_with('<') { &[""] } else { &["  ", "\n", "[="] };
            let is_listed = ends.iter().any(|end| help.contains(&format!(" {flag}{end}")));
            assert!(is_listed, "gamecert {command} has lost {flag}");
        }
    }
}

#[test]
fn every_session_gives_its_exit_code_and_its_output_for_programs() {
    for released in recorded("sessions.jsonl") {
        let words = released["run"].as_str().unwrap();
        let output = Work::with_samples().run(words);
        assert_eq!(released["exit"], output.status.code().unwrap(), "{words}: {output:?}");
        let stdout = String::from_utf8(output.stdout).unwrap();
        if let Some(fields) = released.get("json") {
            let now = serde_json::from_str(&stdout).unwrap();
            assert!(keeps(&now, fields), "{words}\nreleased: {fields}\nnow: {now}");
        }
        if let Some(text) = released.get("stdout") {
            assert_eq!(*text, stdout, "{words}");
        }
    }
}
