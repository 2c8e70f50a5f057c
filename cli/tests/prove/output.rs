//! `--json`, and `--format` for terms.

use crate::Work;
use serde_json::{Value, json};

fn objects(work: &Work, words: &str) -> Vec<Value> {
    let lines = work.succeed(&format!("prove --json {words}")).stdout;
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn fields<const N: usize>(objects: &[Value], names: [&str; N]) -> Value {
    objects.iter().map(|object| Value::from_iter(names.map(|name| object[name].clone()))).collect()
}

#[test]
fn a_result_in_a_list_of_k_has_an_index_only_if_every_smaller_k_is_settled() {
    let work = Work::new();
    let results = objects(&work, "1..5,7");
    assert_eq!(
        fields(&results[2..], ["sequence", "k", "listed", "n", "term", "winner"]),
        json!([
            ["A361457", 3, true, 1, 3, "first"],
            ["A361457", 4, true, 2, 4, "first"],
            ["A361457", 5, false, null, null, "second"],
            ["A361457", 7, true, null, 7, "first"],
        ])
    );
    assert_eq!(results[5]["blake3"], work.verified(7).blake3());
    assert_eq!(fields(&objects(&work, "6,7"), ["kept"]), json!([[false], [true]]));
}

#[test]
fn each_term_and_each_position_is_a_result() {
    let work = Work::new();
    let shared = objects(&work, "--game A001950 2,4");
    assert_eq!(
        fields(&shared, ["sequence", "n", "term"]),
        json!([["A001950", 2, 5], ["A001950", 4, 10]])
    );
    assert_eq!(shared[0]["file"], shared[1]["file"]);
    let position = objects(&work, "--game wythoff --position 1,2");
    assert_eq!(
        fields(&position, ["sequence", "rules", "position", "grundy"]),
        json!([[null, "wythoff", [1, 2], 0]])
    );
    assert_eq!(objects(&work, "--game wythoff 0..3,0..3").len(), 1);
}

#[test]
fn terms_are_printed_alone_in_each_format() {
    let work = Work::new();
    let terms = |words: &str| work.succeed(&format!("prove {words}")).stdout;
    assert_eq!(terms("1..6 --format b-file"), "# b-file for A361457\n1 3\n2 4\n3 6\n");
    assert_eq!(terms("1..6 --format text"), "3, 4, 6\n");
    assert_eq!(terms("--game A002187 0,3,5 --format csv"), "n,a(n)\n0,0\n3,2\n5,3\n");
    let printed: Value = serde_json::from_str(&terms("1..3 --format json")).unwrap();
    assert_eq!(printed, json!({"sequence": "A361457", "terms": [{"n": 1, "term": 3}]}));
    assert_eq!(terms("--game A000201 1..30 --format svg").matches("h0").count(), 30);
}

#[test]
fn audit_reads_what_prove_prints() {
    let work = Work::new();
    for format in ["b-file", "csv", "text"] {
        let terms = work.succeed(&format!("prove --game A316632 1..6 --format {format}")).stdout;
        std::fs::write(work.0.path().join("terms"), terms).unwrap();
        work.succeed("audit terms --sequence A316632 --certificates out --require 1..6");
    }
}
