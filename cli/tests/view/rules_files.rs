//! The claims behind the terms of a Python rules file.

use crate::collections::{in_sum, kayles};
use crate::referee::{At, Lines, request};
use crate::{Ran, command, gamecert};
use gamecert_view::Request;
use std::fs;

const RULES: &str = r#"
from gamecert import *
FIRST = 1
def split(n):
    return [Sum(a, n - a) for a in range(1, (n + 1) // 2)]
def take(p):
    "Player 1 scores a point by taking 1. Who takes 2 from a multiple of 3 moves again."
    heap, player, points = p
    return [(heap - 1, 1 - player, points + player), (heap - 2, player ^ (heap % 3 > 0), points)][:heap]
def words(p):
    return ["\x1b[2J", "a;b"] if p == "top" else []
def term(n):
    if n == 1: return grundy(position(split, 9)) + wins(position(split, 7))
    if n == 2: return score(position(take, (11, 1, 0)), lambda p: p[1], lambda p: p[2])
    if n == 3: return grundy(octal("0.77", 9))
    if n == 4: return wins(position(words, "top"), misere=True)
    if n == 5: return sum(map(grundy, options(removal([(a, a + 1) for a in range(1, 12)]))))
    if n == 6: return wins(removal([(1, 2), (2, 3)]))
    return n
"#;

#[test]
fn each_claim_of_a_term_holds_in_every_line() {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("my.py");
    let out = folder.path().join("out");
    fs::write(&rules, RULES).unwrap();
    let run = |words: &str| gamecert(folder.path(), &words.split(' ').collect::<Vec<_>>());
    run("prove --rules my.py 1..7 --threads 1").expect(0, &[]);
    let of = |term, claim| Request { rules: Some((&rules, term)), claim, ..request(&out) };

    let split = |heaps: &At| {
        in_sum(heaps, |heap| (1..heap.div_ceil(2)).map(|left| [left, heap - left]).collect())
    };
    for (claim, heap, side) in [(1, 9, "first"), (2, 7, "second")] {
        let lines = Lines::of(&of(1, Some(claim)), &split);
        assert!(lines.start == [heap] && lines.side == side && lines.are_won(false));
    }

    let take = |at: &At| {
        let taken = (1..=at[0].min(2)).map(|amount| match amount {
            1 => vec![at[0] - 1, 1 - at[1], at[2] + at[1]],
            _ => vec![at[0] - 2, at[1] ^ u32::from(!at[0].is_multiple_of(3)), at[2]],
        });
        taken.collect()
    };
    let worst = [1, 2].map(|claim| {
        let lines = Lines::of(&of(2, Some(claim)), &take);
        let results = lines.ends.iter().map(|(end, _)| end[2]);
        (lines.side, if lines.side == "maximiser" { results.min() } else { results.max() })
    });
    assert!(worst[0].0 != worst[1].0 && worst[0].1 == worst[1].1);
    let term = format!("my a(2) = {}", worst[0].1.unwrap());
    run("explain out --rules my.py --term 2").expect(0, &[&term, "Claim 2 of 2"]);

    assert!(Lines::of(&of(3, None), &kayles).are_won(false));
    let neighbours = |items: &At| {
        let first = (1..items.len()).filter(|&at| items[at - 1] + 1 == items[at]);
        first.map(|at| [&items[..at - 1], &items[at + 1..]].concat()).collect()
    };
    for claim in [1, 6, 11] {
        assert!(Lines::of(&of(5, Some(claim)), &neighbours).are_won(false));
    }

    let shown = run("explain out --rules my.py --term 4 --line #2")
        .expect(0, &["plays \"a;b\".", "in misère play it wins"]);
    assert!(!(shown.out + &run("explain out --rules my.py --term 4").out).contains('\x1b'));
    run("play out --rules my.py --term 4").expect(0, &["You move first.", "unfinished"]);
    run("play out --rules my.py --term 6").expect(0, &["my a(6) = 1", "the certificate wins"]);
    run("play out --rules my.py --term 7").expect(2, &["asks no question"]);
    run("play out --rules my.py").expect(2, &["--term"]);

    let found = gamecert_check::run::Certificates::find(&[&out], &Default::default());
    let mut answers = found
        .files()
        .iter()
        .map(|file| gamecert(folder.path(), &["play", file.path.to_str().unwrap()]));
    assert!(answers.any(|it| it.code == 2 && it.err.contains("--rules FILE.py --term")));

    fs::write(&rules, RULES.replace("(n + 1) // 2", "n // 2 + 1")).unwrap();
    run("play out --rules my.py --term 1").expect(2, &["term 1 is unconfirmed", "gamecert prove"]);
}

#[test]
fn a_string_is_typed_without_its_quotes() {
    let folder = tempfile::tempdir().unwrap();
    let rules = r#"
from gamecert import position, wins
FIRST = 1
def moves(p): return {"": ["X.", ".X", "q", "(a; b)", "\u00e9"], "end": []}.get(p, ["end"])
def term(n): return wins(position(moves, ""))
"#;
    fs::write(folder.path().join("my.py"), rules).unwrap();
    gamecert(folder.path(), &["prove", "--rules", "my.py", "1"]).expect(0, &[]);
    let of_term = ["out", "--rules", "my.py", "--term", "1"];
    for (typed, said) in [(".X", "replies"), ("q", "replies"), ("é", "replies"), ("X", "Illegal")]
    {
        let input = folder.path().join("typed");
        fs::write(&input, typed).unwrap();
        let mut play = command(folder.path(), &[&["play"], &of_term[..]].concat());
        Ran::from(play.stdin(fs::File::open(input).unwrap()).output().unwrap()).expect(0, &[said]);
    }
    for (line, played) in [("X.", r#"plays "X.""#), ("'(a; b)'", r#"plays "(a; b)""#)] {
        gamecert(folder.path(), &[&["explain", "--line", line], &of_term[..]].concat())
            .expect(0, &[played]);
    }
}
