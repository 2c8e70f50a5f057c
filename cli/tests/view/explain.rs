use crate::gamecert;
use crate::writer::{Shape, write};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

/// A folder that holds `a.gcert`.
pub fn folder_with(k: u32, shape: Shape) -> TempDir {
    let folder = tempdir().unwrap();
    write(&folder.path().join("a.gcert"), k, shape);
    folder
}

pub fn damage(file: &std::path::Path) {
    let mut bytes = std::fs::read(file).unwrap();
    bytes[50] ^= 1;
    std::fs::write(file, bytes).unwrap();
}

#[test]
fn shows_the_table_of_a_second_player_win() {
    let folder = folder_with(5, Shape::Winner);
    let table = "Left: 1 2 3 4\n\nopponent    reply\n1+4         2+3\n2+3         1+4\n";
    gamecert(folder.path(), &["explain", "a.gcert"])
        .expect(0, &["A361457 k=5: the second player wins\n", table]);
}

#[test]
fn json_has_the_claim_the_line_and_the_replies() {
    let explain = |k, line| {
        let folder = folder_with(k, Shape::Winner);
        let out = gamecert(folder.path(), &["explain", "a.gcert", "--json", "--line", line]);
        serde_json::from_str::<Value>(&out.expect(0, &[]).out).unwrap()
    };
    let turn = |opponent, reply| json!({"opponent": opponent, "reply": reply});
    let start = explain(5, "");
    assert_eq!(start["claim"], "A361457 k=5: the second player wins");
    assert_eq!(
        json!([start["game"], start["k"], start["winner"]]),
        json!(["A361457", 5, "second"])
    );
    assert_eq!(start["size"]["files"], 1);
    assert_eq!(start["strategy"]["position"], json!([1, 2, 3, 4]));
    assert_eq!(start["strategy"]["replies"], json!([turn("1+4", "2+3"), turn("2+3", "1+4")]));
    let end = &explain(5, "4 1")["strategy"];
    assert_eq!(json!([end["line"], end["replies"]]), json!([[turn("1+4", "2+3")], []]));
    assert_eq!(explain(6, "")["strategy"]["opening"], "1+2+3");
}

#[test]
fn shows_the_opening_of_a_win_and_of_a_grundy_value() {
    for shape in [Shape::Winner, Shape::Grundy] {
        gamecert(folder_with(6, shape).path(), &["explain", "a.gcert"])
            .expect(0, &["opens with 1+2+3.\nLeft: 4 5\nThe opponent has no move"]);
    }
}

#[test]
fn follows_a_line_with_or_without_the_replies() {
    let folder = tempdir().unwrap();
    let written = write(&folder.path().join("a.gcert"), 18, Shape::Winner);
    let reply = gamecert_input::wording::joined(&written[&((1..18).collect(), vec![1, 17])], "+");
    let explain = |line: &str| gamecert(folder.path(), &["explain", "a.gcert", "--line", line]);
    let first =
        explain("17+1").expect(0, &[&format!("1+17, and the certificate replies {reply}.")]);
    let (next, answer) = first.out.lines().last().unwrap().split_once(' ').unwrap();

    let second = format!("plays {next}, and the certificate replies {}.", answer.trim());
    let short = explain(&format!("1+17 {next}")).expect(0, &[&second]);
    assert_eq!(explain(&format!("1 17, {reply}, {next}")).out, short.out);
    explain("1+17,1+17")
        .expect(2, &["move 2 of the line, \"1+17\", is illegal: 1 is already gone"]);
    explain("1+16").expect(2, &["1+16 is 17, not 18"]);
}

#[test]
fn a_part_is_explained_from_its_own_position() {
    let folder = folder_with(16, Shape::Parts);
    gamecert(folder.path(), &["explain", "a.gcert"]).expect(0, &["Grundy value", " files)"]);
    let parts = folder.path().join("a.parts");
    let names = std::fs::read_dir(&parts).unwrap().map(|file| file.unwrap().file_name());
    let leaf = names.map(|name| name.into_string().unwrap()).filter(|n| n.starts_with("0-")).min();
    let outcome =
        gamecert(&parts, &["explain", &leaf.unwrap()]).expect(0, &["k=16 after 1+2+13, "]);
    assert!(!outcome.out.contains("Left: 1 "), "{}", outcome.out);
}

#[test]
fn nothing_is_shown_of_a_file_that_is_not_verified() {
    for command in ["explain", "play"] {
        let folder = folder_with(14, Shape::Parts);
        let refuse = |file, code, phrases: &[&str]| {
            assert_eq!(gamecert(folder.path(), &[command, file]).expect(code, phrases).out, "");
        };
        damage(&folder.path().join("a.parts/0.gcert"));
        refuse("a.gcert", 1, &["0.gcert: damaged", "a.gcert is not verified: incomplete"]);
        damage(&folder.path().join("a.gcert"));
        refuse("a.gcert", 1, &["a.gcert is not verified: damaged"]);
        refuse("b.gcert", 2, &["cannot read b.gcert"]);
        refuse("a.parts", 2, &["a.parts is a folder"]);
        refuse("-", 2, &["save it to a file"]);
    }
}

#[test]
fn help_has_examples_and_exit_codes() {
    for command in ["explain", "play", "report"] {
        let example = format!("Examples:\n  gamecert {command} ");
        gamecert(".".as_ref(), &[command, "--help"]).expect(0, &[&example, "Exit codes:\n  0 "]);
    }
}
