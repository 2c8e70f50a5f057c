//! `audit --rules --verified-checker`, with scripts that stand in for that program.

use crate::Desk;
use std::os::unix::fs::PermissionsExt;

/// Term 2 asks about a `position` game too.
const MIXED: &str = "\
from gamecert import grundy, node_kayles, position
FIRST = 1
def term(n):
    value = grundy(node_kayles([(i, i + 1) for i in range(n)]))
    return value + grundy(position(range, 7)) if n == 2 else value
";

#[test]
fn every_question_needs_the_verdict_and_those_without_one_are_named() {
    let desk = Desk::with_rules(MIXED, "1..3");
    let audit = |on_functions: &str| {
        let others = "echo \"verified $file: a claim\"";
        let cases = format!("case $file in *-moves*) {on_functions};; *) {others};; esac");
        desk.write(
            "checker",
            format!("#!/bin/sh\nfor file; do {cases}; done\nexit ${{code:-0}}\n"),
        );
        std::fs::set_permissions(desk.path("checker"), PermissionsExt::from_mode(0o755)).unwrap();
        desk.audit_by_rules("1, 9, 0", &["--verified-checker", "./checker"])
    };
    audit("echo \"verified $file: section 1 of 1: a claim\"").gives(0, &["confirmed: k=1..3"]);
    let named =
        "from k=2 on, ./checker did not verify the questions about a `position` game from 7";
    audit("echo \"error $file: section 1 of 1: unknown game\"; code=2")
        .gives(3, &[named, "unknown game", "confirmed only: k=1,"]);
    audit("true").gives(3, &["it gave no verdict", "confirmed only: k=1,"]);
    audit("echo \"verified $file: section 1 of 1: a claim\"; code=2").gives(3, &["ended with"]);
    audit("echo \"rejected $file: section 1 of 1: wrong\"; code=1").gives(1, &["rejected: "]);
}
