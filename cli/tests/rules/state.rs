//! A file that keeps state gets the terms of the plain search, or is refused.

use crate::{Work, run};
use std::process::Command;

#[test]
fn rules_that_change_in_many_ways_give_the_terms_of_the_plain_search() {
    let work = Work::new("");
    work.write("my.py", include_str!("samples/changing_rules.py"));
    work.write("settings.py", include_str!("samples/settings.py"));
    let mut plain = Command::new("python3");
    plain.arg("-B").arg(work.path("my.py"));
    let plain = run(plain.env("PYTHONPATH", concat!(env!("CARGO_MANIFEST_DIR"), "/../python")));
    let expected = plain.stdout.trim_end();
    let last = expected.split(", ").count() - 1;
    assert!(last > 80, "{}", plain.stderr);

    assert_eq!(work.terms(&format!("0..{last}")), expected);
    let files = work.files();
    assert_eq!(work.terms(&format!("0..{last}")), expected);
    assert!(work.files() == files, "the second run proved something again");
    work.assert_confirmed_by_all(0, expected);
}

#[test]
fn lost_sharing_is_explained_once() {
    let work = Work::new(
        "
LIMITS = {'most': 0}
def moves(p): return range(max(p - LIMITS['most'], 0), p)
def term(n):
    LIMITS['most'] = n
    return grundy(position(moves, 10))",
    );
    let ran = work.prove("1..4 --format text");
    assert_eq!(ran.stdout, "0, 1, 2, 0\n");
    assert_eq!(
        ran.stderr,
        "note: questions about `moves` share no work, as `LIMITS` has changed\n"
    );
}

#[test]
fn constant_rules_share_their_work() {
    // `print` counts the calls. Without sharing there would be 50 * 51 / 2 and more.
    for (helper, asks) in [
        ("from functools import cache\n@cache\ndef less(p): return [p - 1]", "less(n)"),
        ("from functools import lru_cache\n@lru_cache\ndef less(p): return (p - 1,)", "less(n)"),
        (
            "import math, re\nless = lambda p: [math.isqrt((p - 1) ** 2) * len(re.findall('a', 'a'))]",
            "0",
        ),
        ("T = [[q - 1] for q in range(999)]; U = [0] * 999\nless = lambda p: T[p + U[p]]", "0"),
        ("MEMO = {}\nless = lambda p: MEMO.setdefault(p, [p - 1])", "0"),
        ("import enum\nclass One(enum.IntEnum): ONE = 1\nless = lambda p: [p - One.ONE]", "0"),
        (
            "import dataclasses as d, fractions as f\n@d.dataclass\nclass A: by: f.Fraction\n\
             a = A(f.Fraction(1))\nless = lambda p: [int(p - a.by)]",
            "0",
        ),
        ("import typing\nclass P(typing.NamedTuple): n: int\nless = lambda p: [P(p - 1).n]", "0"),
    ] {
        let work = Work::new(&format!(
            "{helper}
def moves(p):
    print(end='.')
    return less(p) if p else []
def term(n):
    {asks}
    return grundy(position(moves, n))"
        ));
        let ran = work.prove("0..49 --format text");
        assert_eq!(ran.stdout, ["0, 1"; 25].join(", ") + "\n", "{helper}: {}", ran.stderr);
        assert!(ran.stderr.matches('.').count() < 500, "{helper}: {}", ran.stderr);
    }
}

#[test]
fn a_term_that_depends_on_earlier_ones_is_refused() {
    const FRESH: &str = "in a fresh Python";
    for (body, message) in [
        ("def term(n): return grundy(subtraction(SQUARES, n))", "has used up this generator"),
        ("def term(n): return grundy(subtraction(list(SQUARES), n))", FRESH),
        ("def term(n): return next(SQUARES)", FRESH),
        (
            "def moves(p): return [p - a for a in SQUARES if a <= p]
def term(n): return grundy(position(moves, n + 9))",
            "were others a moment ago",
        ),
        (
            "def term(n):
    amounts = list(SQUARES)
    return grundy(position(lambda p: [p - a for a in amounts if a <= p], n))",
            FRESH,
        ),
        (
            "AMOUNTS = []
def moves(p): return [p - a for a in AMOUNTS if a <= p]
def term(n):
    if not AMOUNTS: AMOUNTS.extend(range(1, n + 2))
    return grundy(position(moves, 20 + n))",
            FRESH,
        ),
        (
            "import functools
@functools.cache
def moves(p): return range(max(p - MOST, 0), p)
def term(n):
    global MOST; MOST = n + 1
    return grundy(position(moves, 7))",
            FRESH,
        ),
    ] {
        let work = Work::new(&format!("SQUARES = (i * i for i in range(1, 99))\n{body}"));
        let ran = work.prove("0..4 --format text");
        assert!(ran.code == 2 && ran.stderr.contains(message), "{body}: {}", ran.stderr);
        // Even the terms that the file gives in one process, with their proofs, are not confirmed.
        if message == FRESH {
            let terms = work.confirm(0, 4).expect_err(body);
            assert!(terms.is::<gamecert_rules::Unrepeatable>(), "{body}: {terms}");
        }
    }
}

#[test]
fn a_cached_recursion_on_the_term_before_is_no_dependence() {
    let work = Work::new(
        "import functools, sys; sys.setrecursionlimit(60)
@functools.cache
def term(n): return 1 - term(n - 1) if n else grundy(octal('0.7', 0))",
    );
    assert_eq!(work.terms("0..199"), ["0, 1"; 100].join(", "));
}

#[test]
fn a_caught_error_of_a_question_leaves_its_term_unconfirmed() {
    for question in ["grundy(position(range, n / 2))", "grundy(n)", "wins(board(min, [0], 'x'))"] {
        let work = Work::new(&format!(
            "
def term(n):
    try: return {question} if n == 1 else grundy(position(range, n))
    except Exception: return -1"
        ));
        let ran = work.prove("0..2");
        assert!(
            ran.code == 2 && ran.stdout.contains("caught a question's error"),
            "{}",
            ran.stdout
        );
        assert_eq!(work.confirmed(0, 2).0, "0, ?, 2");
    }
}
