use crate::explain::{damage, folder_with};
use crate::gamecert;
use crate::writer::{Shape, write};
use std::fs;
use std::path::Path;

pub fn page(folder: &Path, code: i32) -> String {
    gamecert(folder, &["report", ".", "--out", "site/index.html"]).expect(code, &["Wrote"]);
    fs::read_to_string(folder.join("site/index.html")).unwrap()
}

#[test]
fn terms_come_from_claims_and_stop_at_a_gap() {
    let folder = tempfile::tempdir().unwrap();
    for k in (1..=13).filter(|&k| k != 11) {
        let shape = if k == 13 { Shape::Parts } else { Shape::Winner };
        write(&folder.path().join(format!("k{}.gcert", 50 - k)), k, shape);
    }
    let html = page(folder.path(), 0);
    for wanted in [
        "6 terms, proved for k = 1..10",
        ">3, 4, 6, 7, 8, 10</p>",
        "k = 11: no certificate.",
        r#"<span class="open" title="k=11: no certificate">"#,
        r#"<a class="first" title="k=12: the first player wins""#,
        r#"<a class="second" title="k=13: the second player wins""#,
        r#"<a href="https://oeis.org/A361457""#,
        "<code>gamecert-check k37.gcert</code>",
        "Your browser has verified nothing",
    ] {
        assert!(html.contains(wanted), "{wanted}");
    }
    assert!(!html.to_lowercase().contains("in this browser"));
    assert_eq!(html.matches("<circle").count(), 12);
    assert_eq!(html.matches("<template ").count(), 12);

    let parts = fs::read_dir(folder.path().join("k37.parts")).unwrap();
    let files: Vec<_> =
        parts.map(|f| f.unwrap().path()).chain([folder.path().join("k37.gcert")]).collect();
    let bytes: u64 = files.iter().map(|file| file.metadata().unwrap().len()).sum();
    let size =
        format!("{},{:03} bytes ({} files)</title>", bytes / 1000, bytes % 1000, files.len());
    assert!(html.contains(&size), "{size}");
    assert_eq!(page(folder.path(), 0), html, "the page is reproducible");
}

#[test]
fn a_rejected_file_is_named_as_text_and_not_used() {
    let folder = folder_with(1, Shape::Winner);
    let name = if cfg!(windows) { "&'x.gcert" } else { "<b>\"&'x.gcert" };
    write(&folder.path().join(name), 2, Shape::Winner);
    assert!(page(folder.path(), 0).contains("&amp;&#x27;x.gcert: A361457 k=2"));
    damage(&folder.path().join(name));
    let html = page(folder.path(), 1);
    assert!(html.contains("&amp;&#x27;x.gcert: damaged") && html.contains("for k = 1..1<"));
    assert!(!html.contains("<b>\"") && !html.contains("k=2: the"));
}

#[test]
fn a_rejected_k_is_not_said_to_have_no_certificate() {
    let folder = folder_with(1, Shape::Winner);
    let file = folder.path().join("b.gcert");
    write(&file, 2, Shape::Winner);
    let mut bytes = fs::read(&file).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&file, bytes).unwrap();
    let html = page(folder.path(), 1);
    assert!(
        html.contains("k = 2: its certificate is rejected.") && !html.contains("no certificate")
    );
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
