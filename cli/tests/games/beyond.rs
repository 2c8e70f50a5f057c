//! Periods, misère play and digraphs with cycles.

use crate::Folder;
use serde_json::{Value, json};

const KAYLES: &str = "prove --game octal --params code=0.77";
const FERGUSON: &str = "prove --game digraph --params n=5;arcs=0,1/1,2/2,0/2,3/3,4";

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_period_answers_any_heap_from_one_kept_file() {
    let folder = Folder::new();
    let first = &objects(&folder.says(&format!("{KAYLES} --period --json")))[0];
    assert_eq!(
        [&first["from"], &first["period"], &first["kept"]],
        [&json!(71), &json!(12), &json!(false)]
    );
    // The last irregular value, and then those of 11, 0, 1, ... modulo 12.
    assert_eq!(first["values"].as_array().unwrap()[70..], [6, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2]);

    let googol = format!("1{}", "0".repeat(100));
    for (position, value) in [(&googol[..], 1), ("4000000001", 4), ("3,1200003", 3 ^ 8)] {
        let answer = &objects(&folder.says(&format!("{KAYLES} --position {position} --json")))[0];
        assert_eq!([&answer["grundy"], &answer["kept"]], [&json!(value), &json!(true)]);
    }
    let terms = folder.says(&format!("{KAYLES} 1200000..1200002 --format csv"));
    assert_eq!(terms, "n,a(n)\n1200000,4\n1200001,1\n1200002,2\n");
    assert_eq!(folder.claims("out").len(), 1);
}

#[test]
fn a_period_gives_the_values_of_the_table() {
    let folder = Folder::new();
    let dawson = "prove --game octal --params code=0.137";
    assert!(folder.says(&format!("{dawson} --period")).contains("period 34 from n=52 on"));
    let table = folder.says(&format!("{dawson} 0..2000 --format b-file"));
    let periodic = folder.says(&format!("{dawson} 0..2000 --format b-file --period"));
    assert_eq!(periodic, format!("# b-file for octal code=0.137\n{table}"));
    assert!(table.starts_with("0 0\n1 1\n2 1\n3 2\n4 0\n5 3\n"));
}

#[test]
fn codes_and_amounts_may_be_spelled_as_usual() {
    let folder = Folder::new();
    for (game, exact, usual) in
        [("octal", "code=0.07", "code=.070"), ("subtraction", "amounts=1,4", "amounts=4,1,4")]
    {
        let said =
            |parameters| folder.says(&format!("prove --game {game} --params {parameters} 9"));
        assert_eq!(said(usual), said(exact));
    }
    folder.refuses("prove --game octal --params code=3.7 9", "code is");
}

#[test]
fn a_damaged_file_or_one_with_another_claim_is_replaced() {
    let folder = Folder::new();
    let command = format!("{KAYLES} --period --position 100");
    let answer = folder.says(&command);
    let period = folder.path("out/octal/code0.77-period.gcert");
    folder.says("prove --game octal --params code=0.137 --period");
    folder.says(&format!("{KAYLES} --misere --position 5"));
    for other in ["code0.137-period.gcert", "code0.77-at-5-misere.gcert"] {
        std::fs::copy(period.with_file_name(other), &period).unwrap();
        assert_eq!(folder.says(&command), answer);
    }
    std::fs::write(&period, "no certificate").unwrap();
    assert_eq!(folder.says(&command), answer);
}

#[test]
fn misere_play_has_its_own_winners_and_files() {
    let folder = Folder::new();
    let rows = folder.says(&format!("{KAYLES} --misere 0..24 --format csv"));
    let lost = Vec::from_iter(rows.lines().filter_map(|row| row.strip_suffix(",P")));
    assert_eq!(lost, ["1", "4", "9", "12", "20"]);

    folder.write("edge.txt", "1 2\n");
    folder.write("pair.txt", "items 1..2\nremove 1 2\n");
    for game in ["--graph edge.txt", "--rules pair.txt", "--game cram --params rows=1 2", "3"] {
        assert!(folder.says(&format!("prove {game}")).contains("first"), "{game}");
        let misere = &objects(&folder.says(&format!("prove {game} --misere --json")))[0];
        assert_eq!([&misere["winner"], &misere["misere"]], [&json!("second"), &json!(true)]);
    }
    assert_eq!(folder.claims("out").len(), 9);
}

#[test]
fn a_digraph_gives_outcomes_and_values_to_programs() {
    let folder = Folder::new();
    let rows = folder.says(&format!("{FERGUSON} --grundy 2..4 --format csv"));
    assert_eq!(rows, "position,outcome,grundy\n2,D,infinite\n3,N,1\n4,P,0\n");
    let all: Value =
        serde_json::from_str(&folder.says(&format!("{FERGUSON} --format json"))).unwrap();
    assert_eq!(all[3], json!({"position": [3], "outcome": "N", "winner": "first"}));
    let draw = &objects(&folder.says(&format!("{FERGUSON} --position 3,0 --grundy --json")))[0];
    assert_eq!([&draw["position"], &draw["outcome"]], [&json!([0, 3]), &json!("D")]);
    assert_eq!([&draw["grundy"], &draw["winner"]], [&json!("infinite"), &Value::Null]);
}

#[test]
fn a_ledger_s_command_makes_the_same_file() {
    let folder = Folder::new();
    let commands = [
        format!("{KAYLES} --period=500"),
        format!("{KAYLES} --misere 3..6"),
        format!("{FERGUSON} --position all --grundy"),
        FERGUSON.to_owned(),
    ];
    commands
        .iter()
        .for_each(|command| drop(folder.says(&format!("{command} --ledger ledger.tsv"))));
    let ledger = std::fs::read_to_string(folder.path("ledger.tsv")).unwrap();
    for command in ledger.split('\t').filter_map(|cell| cell.strip_prefix("gamecert ")) {
        folder.says(&format!("{command} --out again"));
    }
    let digests = |name| Vec::from_iter(folder.claims(name).iter().map(|claim| claim.blake3()));
    assert_eq!((digests("out").len(), digests("out")), (4, digests("again")));
}

#[test]
fn a_file_of_arcs_has_one_meaning_in_its_usual_spellings() {
    let folder = Folder::new();
    let expected = folder.says("prove --game digraph --params n=4;arcs=0,1/1,1/1,2");
    for text in [
        "0 1\n1 2\n1 1\n3\n",
        "\u{feff}source,target\r\n0,1\r\n1,1\r\n1,2\r\n0,1\r\n3\r\n",
        "To;From\n1;0\n1;1\n2;1\n3\n",
        "# a loop\na -> b\nb->b\n\nb\tc {}\nd",
    ] {
        folder.write("arcs.txt", text);
        assert_eq!(folder.says("prove --digraph arcs.txt"), expected, "{text}");
    }
    for (text, cause) in [
        ("", "holds no digraph"),
        ("0 1\n1 ->\n", "line 2: one end"),
        ("0 1\n1 <-> 2\n", "line 2: write each arc from its tail"),
        ("0 1 2\n", "line 1: expected the two vertices"),
        ("3 2\n0 1\n1 2\n", "line 1: this may count the vertices"),
        ("0 256\n", "below 256"),
        ("start end\na b\nb a\n", "line 1: `start end` may be a heading"),
        ("digraph {\na -> b\n}\n", "Graphviz DOT"),
    ] {
        folder.write("arcs.txt", text);
        folder.refuses("prove --digraph arcs.txt", cause);
    }
}

#[test]
fn questions_that_make_no_sense_are_refused() {
    let folder = Folder::new();
    for (command, cause) in [
        ("prove --game octal --params code=0.007 --period=300", "up to 300 prove no period"),
        ("prove --game wythoff --period", "--period is for the games octal and subtraction"),
        ("prove --game wythoff --misere --position 1,2", "--misere is for games on items"),
        ("prove --game A316632 1..3 --misere", "neither --misere nor --period"),
        (
            "prove --game cram --params rows=2;cols=2 --misere --position 0..1",
            "only games on heaps",
        ),
        (&format!("{KAYLES} --misere"), "no start of its own"),
        (&format!("{KAYLES} --misere --grundy 5"), "not Grundy values"),
        (&format!("{KAYLES} --misere --period"), "for normal play"),
        (&format!("{KAYLES} --misere 0..3,0..3"), "one range of single heaps"),
        (&format!("{KAYLES} --period 0..2000000"), "at most 1,000,000 apart"),
        (&format!("{FERGUSON} --misere"), "--misere is for games on items"),
        (&format!("{FERGUSON} --position 5"), "no item 5"),
        (&format!("{FERGUSON} --format svg"), "text, csv or json"),
    ] {
        folder.refuses(command, cause);
    }
}
