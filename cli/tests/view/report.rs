use crate::explain::{damage, folder_with};
use crate::gamecert;
use crate::writer::{Shape, write};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

pub fn page(folder: &Path, code: i32) -> String {
    gamecert(folder, &["report", ".", "--out", "site/index.html"]).expect(code, &["Wrote"]);
    fs::read_to_string(folder.join("site/index.html")).unwrap()
}

/// What the page's scripts draw it from.
pub fn data(html: &str) -> Value {
    let (_, rest) = html.split_once(r#"<script id="data" type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn terms_come_from_claims_and_stop_at_a_gap() {
    let folder = tempfile::tempdir().unwrap();
    for k in (1..=13).filter(|&k| k != 11) {
        let shape = if k == 13 { Shape::Parts } else { Shape::Winner };
        write(&folder.path().join(format!("k{}.gcert", 50 - k)), k, shape);
    }
    let html = page(folder.path(), 0);
    for without_scripts in [
        "verified k37.gcert: A361457 k=13: the second player wins\n",
        "A361457 terms for k=1..10: 3, 4, 6, 7, 8, 10\n",
        "A361457 has a gap at k=11",
    ] {
        assert!(html.contains(without_scripts), "{without_scripts}");
    }
    let data = data(&html);
    assert_eq!(data["files"][0]["verdict"]["facts"], json!([["A361457", 13, 0]]));
    assert_eq!(data["games"].as_object().unwrap().len(), 12, "the parts are not played");
    assert_eq!(page(folder.path(), 0), html, "the page is reproducible");
}

#[test]
fn a_rejected_file_is_named_as_text_and_not_used() {
    let folder = folder_with(1, Shape::Winner);
    let name = if cfg!(windows) { "x&@@data@@.gcert" } else { "x<b>\"&@@data@@.gcert" };
    write(&folder.path().join(name), 2, Shape::Winner);
    damage(&folder.path().join(name));
    let html = page(folder.path(), 1);
    assert!(html.contains("&amp;@@data@@.gcert: damaged") && html.contains("for k=1..1:"));
    assert!(!html.contains("x<b>"));
    let data = data(&html);
    let Value::Object(file) = &data["files"][1] else { panic!("{data}") };
    assert_eq!((&file["path"], &file["verdict"]["facts"]), (&json!(name), &json!([])));
    assert_eq!(data["games"].as_object().unwrap().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_but_never_onto_a_certificate() {
    let folder = folder_with(9, Shape::Winner);
    let at = |name| folder.path().join(name);
    fs::write(at("old.html"), "old").unwrap();
    std::os::unix::fs::symlink("old.html", at("page.html")).unwrap();
    std::os::unix::fs::symlink("a.gcert", at("trap.html")).unwrap();
    gamecert(folder.path(), &["report", ".", "--out", "trap.html"])
        .expect(2, &["must name a page"]);
    gamecert(folder.path(), &["report", ".", "--out", "page.html"]).expect(0, &[]);
    assert!(at("page.html").is_symlink());
    assert!(fs::read_to_string(at("old.html")).unwrap().contains("A361457 k=9"));
}

#[test]
fn bad_arguments_lose_nothing() {
    let folder = folder_with(9, Shape::Winner);
    let report = |from, out| gamecert(folder.path(), &["report", from, "--out", out]);
    fs::create_dir(folder.path().join("empty")).unwrap();
    fs::write(folder.path().join("old.html"), "old").unwrap();
    report("empty", "old.html").expect(2, &["there is no .gcert file in empty"]);
    report("absent", "old.html").expect(2, &["cannot read absent"]);
    report(".", "empty").expect(2, &["--out must name a page"]);
    report(".", "a.gcert").expect(2, &["--out must name a page"]);
    report("a.gcert", "one.html").expect(0, &["from 1 verified file."]);
    damage(&folder.path().join("a.gcert"));
    report(".", "old.html").expect(1, &["no page was written"]);
    assert_eq!(fs::read_to_string(folder.path().join("old.html")).unwrap(), "old");
}
