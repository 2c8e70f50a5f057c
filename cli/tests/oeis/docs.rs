//! The commands in the pages work as they are printed.

use crate::{Desk, repository};

/// The code blocks of a page that are marked with this language, joined.
fn blocks(page: &str, language: &str) -> String {
    let page = std::fs::read_to_string(repository().join("docs").join(page)).unwrap();
    let opening = format!("{language}\n");
    let code: String = page.split("```").filter_map(|block| block.strip_prefix(&opening)).collect();
    assert!(!code.is_empty(), "no {language} block");
    code
}

#[test]
fn audit_page() {
    Desk::empty().shell(&blocks("audit.md", "sh")).gives(0, &[&blocks("audit.md", "text")]);
}

#[test]
fn submit_page() {
    Desk::empty()
        .shell(&blocks("submit.md", "sh"))
        .gives(0, &["confirmed: k=1..24", "Confirmed: "]);
}

#[test]
fn ci_page() {
    let desk = Desk::empty();
    desk.shell(&blocks("ci.md", "sh")).gives(0, &["confirmed: k=1..22"]);
    assert!(desk.text("audit.md").contains("**confirmed**"));
    desk.remove("audit.xml");
    let gitlab = blocks("ci.md", "yaml gitlab");
    let script = gitlab.split_once("\n  script:\n    - ").unwrap().1.lines().next().unwrap();
    desk.shell(script).gives(0, &["confirmed: k=1..22"]);
    assert!(desk.text("audit.xml").contains("failures=\"0\""));
}
