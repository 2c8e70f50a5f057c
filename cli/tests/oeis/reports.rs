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
        "sequence": "A361457", "assumed": true, "form": "list of terms", "terms": 15,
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
    let xml = desk.text("out/j.xml");
    let markdown = desk.text("m.md");
    // Jenkins's schema allows no other attributes on these two.
    assert!(xml.contains(r#"<testsuites name="gamecert" tests="3" failures="1" errors="1">"#));
    assert!(xml.contains(r#"<testcase name="terms.txt" classname="audit">"#), "{xml}");
    assert!(xml.contains(
        r#"<testsuite name="gamecert audit" tests="3" skipped="0" errors="1" failures="1">"#
    ));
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

#[test]
fn contradictions_are_annotated_first_and_the_rest_is_counted() {
    let desk = Desk::new();
    for copy in 0..20 {
        desk.write(&format!("proofs/pointer{copy}.gcert"), "version https://git-lfs");
    }
    desk.write("wrong.txt", "3, 4, 5");
    let args = ["audit", "terms.txt", "absent.txt", "wrong.txt", "--certificates", "proofs"];
    let ran = Ran::of(desk.command(PROGRAM).args(args).env("GITHUB_ACTIONS", "true"));
    let errors: Vec<_> = ran.stdout.lines().filter(|line| line.starts_with("::error")).collect();
    assert_eq!(errors.len(), 9);
    assert!(errors[0].contains("wrong.txt,line=1,title=contradicted"), "{}", errors[0]);
    assert!(
        errors[8].ends_with("::14 more in the log: 13 rejected, 1 unreadable"),
        "{}",
        errors[8]
    );
}

#[test]
fn no_text_of_a_user_is_a_command_to_the_runner() {
    let desk = Desk::new();
    desk.write("proofs/##[error]a.gcert", "");
    desk.write("##[error]b.txt", "A title ##[stop-commands]x\n3, 4, 6");
    desk.write("c.txt", "3,##[error]c");
    let args = ["audit", "##[error]b.txt", "c.txt", "--certificates", "proofs"];
    for more in [&[][..], &["--json"], &["--require=##[error]"], &["--threads=##[error]"]] {
        let ran =
            Ran::of(desk.command(PROGRAM).args(args).args(more).env("GITHUB_ACTIONS", "true"));
        let all = ran.stdout + &ran.stderr;
        assert!(all.contains("##") && !all.contains("##["), "{all}");
    }
    let json = desk.run(&["audit", "##[error]b.txt", "--certificates", "proofs", "--json"]).stdout;
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["file"], "##[error]b.txt");
}

#[test]
fn reports_are_written_without_a_folder_of_certificates() {
    let desk = Desk::empty();
    desk.audit(TERMS, &["--junit", "j.xml", "--markdown", "m.md"]).gives(2, &["proofs"]);
    assert!(desk.text("j.xml").contains("errors=\"1\""));
    assert!(desk.text("m.md").contains("cannot read the certificates in proofs"));
}
