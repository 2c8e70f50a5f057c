//! `audit` and `submit` for the sequence of a rules file.

use crate::{Desk, Ran, TERMS};

/// The game of A361457.
pub const SUMS: &str = r#""""Numbers k such that the first player wins at removing
two or three numbers with sum k.

A remark.
"""
from itertools import combinations
from gamecert import removal, wins
FIRST = 1
def listed(k):
    return wins(removal(m for size in (2, 3) for m in combinations(range(1, k), size) if sum(m) == k))
"#;

/// A move takes 1 or 2, so heap n has the value n mod 3, and the terms are -1, 10^30 - 1 and so on.
pub const HEAP: &str = "\
from gamecert import grundy, position
FIRST = 0
def take(n):
    return [n - m for m in (1, 2) if m <= n]  # a move
def term(n):
    return grundy(position(take, n)) * 10**30 - 1
";

pub fn heap_terms(count: usize) -> String {
    let period = ["-1".to_owned(), "9".repeat(30), format!("1{}", "9".repeat(30))];
    period.iter().cycle().take(count).cloned().collect::<Vec<_>>().join(", ")
}

impl Desk {
    pub fn with_rules(rules: &str, ks: &str) -> Self {
        let desk = Self::empty();
        desk.write("my.py", rules);
        desk.run(&["prove", "--rules", "my.py", ks, "--out", "proofs"]).gives(0, &[]);
        desk
    }

    pub fn audit_by_rules(&self, claims: &str, more: &[&str]) -> Ran {
        self.audit(claims, &[&["--rules", "my.py"], more].concat())
    }
}

#[test]
fn a_wrong_term_and_a_missing_proof_fail() {
    let desk = Desk::with_rules(SUMS, "1..20");
    desk.audit_by_rules(TERMS, &[]).gives(0, &["14 terms of the sequence in my.py", "k=1..20"]);
    desk.audit_by_rules("3, 4, 5", &[]).gives(1, &["for k=5 listed(k) is false", "a(3) = 6"]);
    desk.audit_by_rules("3, 4, 7", &[]).gives(1, &["leaves out k=6"]);
    let command = "gamecert prove --rules my.py 21..23 --out proofs";
    let longer = format!("{TERMS}, 21, 23");
    desk.audit_by_rules(&longer, &[]).gives(3, &["no certificate for k=21..23", command]);
    desk.audit_by_rules(&format!("{TERMS}, 9999999999"), &[]).gives(3, &["was not tried"]);
}

#[test]
fn a_changed_rule_fails_and_an_edited_comment_does_not() {
    for (rules, ks, terms, rule, changed) in [
        (SUMS, "1..20", TERMS, "(2, 3)", "(2, 3, 4)"),
        (HEAP, "0..8", &heap_terms(9), "(1, 2)", "(1, 3)"),
    ] {
        let desk = Desk::with_rules(rules, ks);
        desk.write("my.py", format!("{}\n# By A. Name\n", rules.replace("# a move", "")));
        desk.audit_by_rules(terms, &[]).gives(0, &[]);
        desk.write("my.py", rules.replace(rule, changed));
        desk.audit_by_rules(terms, &[]).gives(3, &["no certificate proves"]);
    }
}

#[test]
fn the_proofs_of_another_game_fail() {
    let desk = Desk::with_rules(HEAP, "0..8");
    desk.write("my.py", SUMS);
    desk.audit_by_rules(TERMS, &[]).gives(3, &["confirmed: nothing"]);
    // And no proof runs a rules file that the user has not named.
    desk.audit(TERMS, &[]).gives(2, &["--rules"]);
}

#[test]
fn a_damaged_proof_is_rejected() {
    let desk = Desk::with_rules(HEAP, "0..8");
    let file = std::fs::read_dir(desk.path("proofs/my")).unwrap().flatten().map(|it| it.path());
    let file =
        file.filter(|path| path.extension().is_some_and(|end| end == "gcert")).min().unwrap();
    let mut bytes = std::fs::read(&file).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    std::fs::write(&file, bytes).unwrap();
    desk.audit_by_rules(&heap_terms(9), &[]).gives(1, &["rejected: "]);
    desk.submit(&["--rules", "my.py"]).gives(1, &["rejected "]);
}

#[test]
fn terms_may_be_negative_or_past_64_bits() {
    let desk = Desk::with_rules(HEAP, "0..8");
    desk.audit_by_rules(&heap_terms(9), &["--require", "0..8"]).gives(0, &["a(0) to a(8)"]);
    desk.audit_by_rules("3 1\n4 1", &["--json"]).gives(1, &["\"proved\":-1", "\"sequence\":null"]);
    let nearly = format!("-1, {}8", "9".repeat(29));
    let proved = format!("\"proved\":\"{}\"", "9".repeat(30));
    desk.audit_by_rules(&nearly, &["--json"]).gives(1, &[&proved]);
}

#[test]
fn proves_what_is_missing_until_a_contradiction_or_an_error() {
    let desk = Desk::empty();
    desk.write("my.py", SUMS.replace("(k):\n", "(k):\n    assert k < 10, 'too far'\n"));
    desk.audit_by_rules("3, 4, 5, 60", &["--prove"]).gives(1, &["for k=5"]);
    desk.audit_by_rules("3, 4, 6", &[]).gives(3, &["no certificate for k=6"]);
    desk.audit_by_rules(TERMS, &["--prove"]).gives(2, &["too far", "confirmed only: k=1..9,"]);
    desk.audit_by_rules("3, 4, 6, 7, 8", &[]).gives(0, &[]);
}

#[test]
fn a_wrong_term_is_found_before_the_next_is_proved() {
    let desk = Desk::empty();
    desk.write("my.py", HEAP);
    desk.audit_by_rules("-1, 7, 7, 7", &["--prove"]).gives(1, &["index 1"]);
    desk.audit_by_rules(&heap_terms(3), &[]).gives(3, &["no certificate for k=2"]);
}

#[test]
fn the_a_number_comes_from_the_rules_the_option_or_the_claims() {
    let desk = Desk::with_rules(SUMS, "1..8");
    let dump = "A000001 ,1,\nA000002 ,1,\nA000003 ,1,\nA000004 ,1,\nA000005 ,1,\nA999999 ,3,4,6,\n";
    desk.audit_by_rules(dump, &[]).gives(2, &["--sequence"]);
    desk.audit_by_rules(dump, &["--sequence", "A999999"]).gives(0, &["A999999 in my.py"]);
    desk.audit_by_rules("%S A999999 3,4,6", &[]).gives(0, &["A999999 in my.py"]);
    desk.write("my.py", format!("{SUMS}SEQUENCE = 'A999999'\n"));
    desk.audit_by_rules(dump, &[]).gives(0, &[]);
    desk.audit_by_rules("%S A999998 3,4,6", &[]).gives(2, &["no record of A999999"]);
    desk.audit_by_rules("3, 4, 6", &["--sequence", "A999998"]).gives(2, &["defines A999999"]);
    desk.audit_by_rules("3, 4, 6", &["--junit", "my.py"]).gives(2, &["overwrite"]);
    desk.write("my.py", "FIRST = \n");
    desk.audit_by_rules("3, 4, 6", &["--junit", "j.xml"]).gives(2, &["line 1"]);
    assert!(desk.text("j.xml").contains("errors=\"1\""));
}

#[test]
fn no_term_counts_if_one_depends_on_those_before_it() {
    let desk = Desk::with_rules(HEAP, "0..8");
    let counting =
        "SEEN = []\ndef term(n):\n    SEEN.append(n)\n    return len(SEEN) + 0 * first(n)\n";
    desk.write("my.py", HEAP.replace("def term", "def first") + counting);
    desk.audit_by_rules("1, 2, 3, 4, 5, 6, 7, 8, 9", &[]).gives(2, &["confirmed: nothing"]);
    desk.submit(&["--rules", "my.py"]).gives(2, &["earlier terms"]);
    assert!(!desk.path("out").exists());
}

#[test]
fn a_submission_takes_its_name_and_a_number() {
    let desk = Desk::with_rules(SUMS, "1..20");
    desk.submit(&["--rules", "my.py"]).gives(0, &[]);
    let name =
        "Numbers k such that the first player wins at removing two or three numbers with sum k.";
    assert!(desk.text("out/form.txt").starts_with(&format!("NAME\n{name}\n\nDATA\n")));
    desk.write("entry.txt", "%S A999999 3,4,6");
    desk.submit(&["1..13", "--rules", "my.py", "--entry", "entry.txt"])
        .gives(0, &["5 new terms", "bxxxxxx.txt, which an earlier run wrote"]);
    assert!(desk.text("out/b999999.txt").contains("complete through k = 13\n1 3\n"));
    assert!(!desk.path("out/bxxxxxx.txt").exists());

    desk.write("my.py", "FIRST = 1\ndef term(n):\n    return n\n");
    desk.audit_by_rules("1, 2, 3", &[]).gives(0, &["rest on the rules file alone"]);
    desk.submit(&["--rules", "my.py"]).gives(2, &["no term", "rests on a certificate"]);
}
