//! Users' graphs and rules.

use crate::Folder;
use std::fs::File;
use std::process::Command;

/// The claim about the game in this file, without the name of the certificate.
fn claim(flags: &str, content: impl AsRef<[u8]>) -> String {
    let folder = Folder::new();
    folder.write("game", content);
    folder.says(&format!("prove --grundy {flags} game")).split(" (out").next().unwrap().to_owned()
}

fn refuses(flag: &str, content: &str, cause: &str) {
    let folder = Folder::new();
    folder.write("game", content);
    folder.refuses(&format!("prove {flag} game"), cause);
}

#[test]
fn a_graph_is_the_same_in_every_format_and_is_never_a_term() {
    let path = "own-graph vertices=1,2,3;edges=1,2/2,3: the first player wins, with Grundy value 2";
    for content in [
        "1 2\n2 3\n",
        "\u{feff}# a path\r\n\r\n3\t2\r\n1\t2\r\n2 1\r\n2 2",
        "source,target\r\"1\",\"2\"\r2,3\r",
        "1 2 {}\n2 3 {}\n",
        "c a path\np edge 3 2\ne 1 2\ne 3 2\n",
    ] {
        assert_eq!(claim("--graph", content), path, "{content:?}");
    }
    let utf16: Vec<u8> = "\u{feff}1 2\r\n2 3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(claim("--graph", utf16), path);
    for content in ["Bg\n", ">>graph6<<Bg", "a b\nb c\n", "C# C#7\nC#7 D # notes\n"] {
        assert!(claim("--graph", content).contains("=0,1,2;edges=0,1/1,2: "), "{content:?}");
    }
    assert!(claim("--graph", "IheA@GUAo").ends_with("value 1"), "the Petersen graph");
    assert!(claim("--graph", "1 2\n2 3\n7\n").ends_with("value 3"), "a vertex with no edge");
}

#[test]
fn a_graph_of_256_vertices_is_named_by_its_digest() {
    let path: String = (1..256).map(|v| format!("{v} {}\n", v + 1)).collect();
    let said = claim("--position=1,2,3,254,255,256,100 --graph", &path);
    assert!(said.starts_with("own-graph with rules ") && said.ends_with("value 1"), "{said}");
    refuses("--graph", &(path + "256 257"), "line 256: the graph has more than 256");
}

#[test]
fn bad_graphs_are_refused_with_the_line_and_cause() {
    for (content, cause) in [
        ("", "no graph"),
        ("1 2\n2 x\n", "line 2: \"x\" is not a whole number"),
        ("1 2\n2 3 0.5\n", "line 2: expected the two vertices"),
        ("1,2\n,3\n", "line 2: one end"),
        ("1.0 2.0\n2.0 3.0\n", "line 1: \"1.0\" is not"),
        ("source,target\n", "no graph"),
        ("4 2\n0 1\n1 2\n", "line 1: this has more than one meaning"),
        ("p edge 2 1\ne 0 1\n", "line 2: there is no vertex 0"),
        ("p edge 3 3\ne 1 2\n", "line 1: 3 edges are declared"),
        ("p edge 4000000000 0\n", "line 1: the graph has more than 256"),
        ("IheA@", "line 1: graph6 for 10 vertices"),
        ("graph [\n]\n", "GML"),
    ] {
        refuses("--graph", content, cause);
    }
}

#[test]
fn the_flag_chooses_between_two_readings() {
    let two_edges = "4 2\n2\n1\n4\n3\n";
    assert!(claim("--graph-format=metis --graph", two_edges).ends_with("second player wins"));
    assert!(claim("--graph-format=edges --graph", two_edges).ends_with("value 1"));
}

#[test]
fn each_graph_of_standard_input_is_described_and_gets_a_result() {
    let folder = Folder::new();
    folder.write("graphs", "Bg\n?\n:Fa@x^\nBg\n");
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamecert"));
    command.args(["prove", "--graph", "-", "--grundy", "--json"]).current_dir(&folder.0);
    let output = command.stdin(File::open(folder.path("graphs")).unwrap()).output().unwrap();
    let results = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let values: Vec<_> = results
        .map(|result: Result<serde_json::Value, _>| result.unwrap()["grundy"].take())
        .collect();
    assert_eq!(values, [2, 0, 0, 2], "{output:?}");
    let notes = String::from_utf8(output.stderr).unwrap();
    let third = "read standard input as sparse6 (line 3): 7 vertices, 4 edges";
    assert_eq!(notes.lines().nth(2), Some(third));
}

#[test]
fn rules_files_become_parameters() {
    let kayles = "Items 1..3\nremove 2, 1  # a pair\nremove 3 with 2 3\nremove 1 2\n";
    assert!(claim("--rules", kayles).starts_with("own-removal items=1,2,3;moves=1,2/3+2: "));
    let wythoff = "heaps 2\ntake multiples of 1 0\ntake multiples of 0 1\ntake multiples of 1 1\n";
    assert_eq!(
        claim("--position=3,5 --rules", wythoff),
        "own-heaps heaps=2;take=-;multiples=0,1/1,0/1,1 from (3,5): the second player wins"
    );
}

#[test]
fn endless_or_malformed_rules_are_refused_with_the_line_and_cause() {
    for (content, cause) in [
        ("# nothing\n", "no rules"),
        ("take 1\n", "line 1: the rules must begin"),
        ("heaps 2\n\ntake 0 0\n", "line 3: a move that takes nothing"),
        ("heaps 2\ntake 1 -1\n", "line 2: a move may not add tokens"),
        ("heaps 1\ntake 1 3 4\n", "line 2: a line is one move"),
        ("heaps 1\ntake 4294967296\n", "line 2: \"4294967296\" is not"),
        ("heaps 17\n", "line 1: a game has from 1 to 16"),
        ("items 1..3\nremove with 1\n", "line 2: a move that needs no item"),
        ("items 1..3\nremove 1 4\n", "line 2: 4 is not in the line of items"),
        ("items 1..3\nremove 1 1\n", "line 2: the item 1 is listed twice"),
        ("items 1..3\ntake 1\n", "line 2: expected a move"),
        ("items 0..4000000000\n", "line 1: a game may have at most 256"),
    ] {
        refuses("--rules", content, cause);
    }
}
