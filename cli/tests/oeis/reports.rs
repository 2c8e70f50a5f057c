use crate::{Desk, PROGRAM, Ran, TERMS};
use serde_json::{Value, json};

#[test]
fn json_has_the_documented_fields() {
    let desk = Desk::new();
    let object = |claims: &str| -> Value {
        serde_json::from_str(&desk.audit(claims, &["--json"]).stdout).unwrap()
    };
    let incomplete = json!({
        "file": "claims.txt", "status": "incomplete", "exit": 3,
        "problems": [
            {"status": "incomplete", "file": "claims.txt", "line": 2, "message": "no certificate for k=21"}
        ],
        "sequence": "A361457", "form": "list of terms", "terms": 15,
        "confirmed": [[1, 20]], "missing": [[21, 21]], "first_wrong": null,
        "prove": "gamecert prove 21 --out proofs", "notes": [],
    });
    assert_eq!(object(&format!("{TERMS},\n21,")), incomplete);
    let wrong = json!({"index": 3, "line": 1, "k": 5, "proved": 6});
    assert_eq!(object("3, 4, 5")["first_wrong"], wrong);
    let unreadable = object("3,\nx");
    assert_eq!((&unreadable["exit"], &unreadable["problems"][0]["line"]), (&json!(2), &json!(2)));
}

#[test]
fn junit_and_markdown_keep_text_as_text() {
    let desk = Desk::new();
    desk.write("a&b_c.txt", "3, 4, 5");
    let reports = ["terms.txt", "a&b_c.txt", "--junit", "out/j.xml", "--markdown", "m.md"];
    desk.audit("3, <b>\u{1}]]>, 6", &reports).gives(1, &[]);
    let (xml, markdown) = (desk.text("out/j.xml"), desk.text("m.md"));
    assert!(xml.contains(r#"<testsuite name="gamecert audit" tests="3" failures="1" errors="1">"#));
    assert!(
        xml.contains(r#"name="a&amp;b_c.txt""#) && xml.contains("&lt;b&gt;\\u{1}]]&gt;"),
        "{xml}"
    );
    assert!(markdown.contains("| terms.txt | **confirmed** | 14 terms"), "{markdown}");
    assert!(markdown.contains("| a&#38;b\\_c.txt | **contradicted** |"), "{markdown}");
    assert!(!markdown.contains('<'), "{markdown}");

    desk.audit(TERMS, &["--junit", "./claims.txt"]).gives(2, &["overwrite"]);
    assert_eq!(desk.text("claims.txt"), TERMS);
    desk.audit(TERMS, &["--junit", "proofs"]).gives(2, &["cannot write"]);
}

#[test]
fn annotations_mark_the_wrong_line_under_github_actions_only() {
    let desk = Desk::new();
    desk.write("a,b%.txt", "# terms\n1 3\n2 5\n");
    let args = ["audit", "a,b%.txt", "--certificates", "proofs"];
    let on_github = |more: &[&str]| {
        Ran::of(desk.command(PROGRAM).args(args).args(more).env("GITHUB_ACTIONS", "true"))
    };
    let annotation = "::error file=a%2Cb%25.txt,line=3,title=contradicted::term 5 at index 2";
    assert!(on_github(&[]).stdout.lines().any(|line| line.starts_with(annotation)));
    let with_json = on_github(&["--json"]);
    assert!(with_json.stderr.starts_with(annotation));
    assert_eq!(serde_json::from_str::<Value>(&with_json.stdout).unwrap()["exit"], 1);
    assert!(!desk.run(&args).stdout.contains("::error"));
}
