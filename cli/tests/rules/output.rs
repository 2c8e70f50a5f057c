//! What `prove` prints for a rules file.

use crate::Work;

const ODD: &str =
    "SEQUENCE = 'A005408'; OFFSET = 0\ndef listed(k): return wins(subtraction([1], k))";

#[test]
fn words_name_each_k_and_its_file() {
    let expected = "\
A005408 k=1: listed (out/A005408/table.gcert)
A005408 k=2: not listed (out/A005408/table.gcert)
A005408 terms for k=1..2: 1
";
    assert_eq!(Work::new(ODD).prove("1..2").stdout.replace('\\', "/"), expected);
}

#[test]
fn a_listed_k_has_an_index_only_if_all_before_it_are_settled() {
    let work = Work::new(ODD);
    assert_eq!(work.prove("0..4 --format b-file").stdout, "# b-file for A005408\n0 1\n1 3\n");
    assert!(work.prove("1..4 --format csv").stderr.contains("ask for 0..4"));

    let objects = work.prove("0..1,3 --json").stdout;
    let parse = |line| serde_json::from_str::<serde_json::Value>(line).unwrap();
    let fields =
        |o: serde_json::Value| format!("{} {} {} {}", o["k"], o["listed"], o["n"], o["term"]);
    let fields: Vec<_> = objects.lines().map(parse).map(fields).collect();
    assert_eq!(fields, ["0 false null null", "1 true 0 1", "3 true null 3"]);
}

#[test]
fn a_term_of_any_size_is_a_json_number() {
    let ran = Work::new("def term(n): return -10 ** 30").prove("7 --json");
    let term = format!("-1{:030}", 0);
    assert_eq!(
        ran.stdout,
        format!(r#"{{"sequence":"my","k":7,"n":7,"term":{term},"files":[]}}"#) + "\n"
    );
}
