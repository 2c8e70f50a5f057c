//! What the submission of a rules file holds, and that an editor can confirm it.

use crate::Desk;
use crate::rules::SUMS;

/// A move takes 1, 3 or 4 tokens.
const TAKING: &str = "\
from gamecert import grundy, subtraction
FIRST = 0
def term(n):
    return grundy(subtraction([1, 3, 4], n))
";

/// Catch-Up: whoever is not ahead takes a number. The term says who wins.
#[cfg(unix)]
const CATCH_UP: &str = "\
from gamecert import Each, board, score
FIRST = 3
def take(p, number):
    left, lead, mover = p
    if number in left:
        lead += mover * number
        return left - {number}, lead, -mover if mover * lead >= 0 else mover
def term(n):
    starts = Each((frozenset(range(1, n + 1)), 0, mover) for mover in (1, -1))
    game = board(take, range(n, 0, -1), starts)
    first, second = score(game, lambda p: p[2] == 1, lambda p: (p[1] > 0) - (p[1] < 0))
    return (first - second) // 2
";

const RULES: [&str; 2] = ["--rules", "my.py"];

#[cfg(unix)]
impl Desk {
    /// Runs the commands of the a-file, with nothing at hand but the submission.
    fn follow_a_file(&self) -> crate::Ran {
        let a_file = self.text("out/axxxxxx.txt");
        let how = a_file.split_once("HOW TO VERIFY").unwrap().1.split_once("\nCERTIF").unwrap().0;
        let commands = how.lines().filter(|line| line.starts_with("  ") && !line.contains("sum "));
        self.shell(&format!("rm -r proofs *.py; cd out\n{}", Vec::from_iter(commands).join("\n")))
    }
}

#[cfg(unix)]
#[test]
fn the_bundle_of_a_new_sequence_verifies_as_its_a_file_says() {
    let heap_terms = &crate::rules::heap_terms(9);
    for (rules, ks, data) in [
        (SUMS, "1..20", crate::TERMS),
        (crate::rules::HEAP, "0..8", heap_terms),
        (CATCH_UP, "3..7", "0, 0, 1, 1, 0"),
    ] {
        let desk = Desk::with_rules(rules, ks);
        desk.submit(&RULES).gives(0, &[&format!("from k={ks}"), "Python checker", "Axxxxxx"]);
        let form = desk.text("out/form.txt");
        assert!(form.contains(&format!("DATA\n{data}\n\nOFFSET\n")), "{form}");
        assert!(form.contains(rules) && !form.contains("EXTENSIONS"), "{form}");
        desk.follow_a_file().gives(0, &["are all proved", &format!("confirmed: k={ks}")]);
        assert_eq!(desk.text("out/axxxxxx/rules.py"), rules);
    }
}

#[cfg(unix)]
#[test]
fn the_rules_file_keeps_its_bytes_and_so_its_coding_line() {
    let desk = Desk::with_rules(TAKING, "0..5");
    let source = [b"# coding: cp1252\n# After \xc1lvarez\n", TAKING.as_bytes()].concat();
    desk.write("my.py", &source);
    desk.submit(&RULES).gives(0, &[]);
    assert!(desk.text("out/form.txt").contains("# After \u{c1}lvarez\n"));
    desk.follow_a_file().gives(0, &["from a(0): 0, 1, 0, 1, 2, 3\n"]);
    assert_eq!(desk.bytes("out/axxxxxx/rules.py"), source);
}

#[cfg(unix)]
#[test]
fn modules_beside_the_rules_file_are_named_and_bundled() {
    let desk = Desk::with_rules(TAKING, "0..5");
    desk.write("sympy.py", "def primerange(a, b): return [1, 3]");
    desk.write("mine/late.py", "MORE = [4]");
    let imports = "(n):\n    from mine.late import MORE\n";
    let rules = TAKING.replace("(n):\n", imports).replace("[1, 3, 4]", "primerange(2, n) + MORE");
    desk.write("my.py", format!("from sympy import primerange\n{rules}"));
    let names = ["sympy.py", "mine/late.py"];
    desk.audit_by_rules("0, 1, 0, 1, 2, 3", &[]).gives(0, &names);
    desk.submit(&RULES).gives(0, &names);
    assert!(desk.text("out/axxxxxx.txt").contains("sympy.py"));
    assert!(desk.text("out/form.txt").contains("sympy.py"));
    desk.follow_a_file().gives(0, &["from a(0): 0, 1, 0, 1, 2, 3\n", "confirmed: k=0..5"]);
}

#[test]
fn nothing_is_written_that_an_editor_could_not_confirm() {
    let desk = Desk::with_rules(TAKING, "0..5");
    desk.write("rules.py", "");
    desk.write("my.py", format!("import rules\n{TAKING}"));
    desk.submit(&RULES).gives(2, &["cannot bundle rules.py"]);
    desk.write("amounts.txt", "1 3 4");
    desk.write(
        "my.py",
        TAKING.replace("[1, 3, 4]", "map(int, open('amounts.txt').read().split())"),
    );
    desk.submit(&RULES).gives(2, &["could not confirm the archive", "FileNotFoundError"]);
    assert!(!desk.path("out").exists());
}

#[test]
fn a_slow_archive_is_tried_only_as_far_as_the_time_allows() {
    let desk = Desk::with_rules(TAKING, "0..299");
    let slow = "(n):\n    while n > 255 and __file__.endswith('rules.py'):\n        sleep(1)\n";
    desk.write("my.py", format!("from time import sleep\n{}", TAKING.replace("(n):\n", slow)));
    let ran = desk.submit(&["0..299", "--rules", "my.py"]);
    ran.gives(0, &["300 terms", "in a few seconds", "as the a-file says"]);
}

#[test]
fn a_short_range_carries_only_its_own_proofs() {
    let rules = "\
from gamecert import grundy, position
FIRST = 0
def moves(p): return [(p[0] - take, take) for take in range(1, p[0] + 1) if take != p[1]]
def term(n): return grundy(position(moves, (n, 0)))
";
    let long_table = &TAKING.replace("1, 3, 4", "1, 3, 4, 9").replace("], n)", "], 400 * n)");
    for rules in [rules, long_table] {
        let size = |ks| {
            let desk = Desk::with_rules(rules, ks);
            desk.submit(&["0..5", "--rules", "my.py"]).gives(0, &["6 terms"]);
            let rows = desk.text("out/axxxxxx.txt");
            let sizes =
                rows.lines().filter_map(|row| row.split_once(".gcert, ")?.1.split_once(' '));
            sizes.map(|(bytes, _)| bytes.parse::<u64>().unwrap()).sum::<u64>()
        };
        assert!(size("0..90") < 2 * size("0..5"));
    }
}

#[test]
fn a_pack_in_the_folder_gives_the_terms_that_lack_a_certificate() {
    let desk = Desk::with_rules(SUMS, "1..12");
    desk.run(&["pack", "proofs", "--out", "p.gpack"]).gives(0, &[]);
    desk.write("proofs/my/p.gpack", desk.bytes("p.gpack"));
    desk.remove("proofs/my/k011.gcert");
    desk.remove("proofs/my/k012.gcert");
    let terms = "3, 4, 6, 7, 8, 10, 11, 12";
    desk.audit_by_rules(terms, &[]).gives(3, &["`gamecert unpack` can rebuild 2 proofs"]);
    desk.submit(&["1..11", "--rules", "my.py"]).gives(0, &["rebuilding 1 proof ", "k=1..11"]);
    desk.submit(&RULES).gives(0, &["rebuilding 2 proofs", "8 terms from k=1..12"]);
    let by_pack = ["audit", "claims.txt", "--rules", "my.py", "--certificates", "p.gpack"];
    desk.run(&by_pack).gives(0, &["confirmed: k=1..12"]);
}

#[cfg(unix)]
#[test]
fn what_does_not_fit_is_packed() {
    let desk = Desk::with_rules(SUMS, "1..26");
    desk.submit(&RULES).gives(0, &[]);
    let limit = &(desk.bytes("out/axxxxxx.tar.gz").len() + 5000).to_string();
    desk.run(&["prove", "--rules", "my.py", "27..34", "--out", "proofs"]).gives(0, &[]);
    desk.submit(&["--rules", "my.py", "--max-size", limit]).gives(0, &["k=1..34", "a pack of"]);
    desk.follow_a_file().gives(0, &["confirmed: k=1..34"]);
}

#[test]
fn the_form_keeps_to_the_conventions_of_the_oeis() {
    let desk = Desk::with_rules(TAKING, "0..5");
    desk.submit(&["0..2", "--rules", "my.py"]).gives(0, &["needs 4 terms at least"]);
    assert!(!desk.submit(&["0..3", "--rules", "my.py"]).gives(0, &[]).stdout.contains("at least"));
    assert!(!desk.text("out/form.txt").contains("# _Your Name_"));

    desk.write("d\u{e9}j\u{e0}.py", TAKING);
    desk.write("entry.txt", "%S A999999 0,1,0,1");
    desk.submit(&["--rules", "d\u{e9}j\u{e0}.py", "--entry", "entry.txt"]).gives(0, &[]);
    let form = desk.text("out/form.txt");
    assert!(form.contains(&format!("{TAKING}# _Your Name_, Jan 05 2027\n")), "{form}");
    assert!(desk.bytes("out/b999999.txt").is_ascii());
}

#[test]
fn the_b_file_that_prove_writes_is_ascii_and_can_be_audited_from_any_index() {
    let desk = Desk::empty();
    desk.write("d\u{e9}j\u{e0}.py", TAKING);
    for sequence in [["--rules", "d\u{e9}j\u{e0}.py"], ["--game", "A316632"]] {
        let prove = ["prove", "5", "--out", "proofs", "--format", "b-file"];
        let ran = desk.run(&[&prove[..], &sequence].concat());
        assert!(ran.gives(0, &["\n5 3\n"]).stdout.is_ascii());
        let rules = if sequence[0] == "--rules" { &sequence[..] } else { &[] };
        desk.audit(&ran.stdout, rules).gives(0, &["a(5) to a(5)"]);
    }
}
