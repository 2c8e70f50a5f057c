//! Boards, from the rules file to the answer.

use crate::Work;
use gamecert_check::{Limits, check_paths};

const TAKE: &str = "
def take(p, number):
    left, lead, mover = p
    if number in left:
        lead += mover * number
        return left - {number}, lead, -mover if mover * lead >= 0 else mover
def game(n): return board(take, range(n, 0, -1), (frozenset(range(1, n + 1)), 0, 1))
def step(p, by): return (p + by) % 7 if p % 3 else None
";

#[test]
fn every_question_about_a_board_agrees_with_plain_search() {
    let work = Work::new(&format!(
        "{TAKE}
def term(n):
    answers = [
        score(game(n + 1), lambda p: p[2] == 1, lambda p: p[1]) + 50,
        can_force(game(n + 1), lambda p: p[2] == 1, lambda p: p[1] > 0),
        wins(game(n + 1)),
        wins(game(n + 1), misere=True),
        'PND'.index(outcome(board(step, [0, 3], n))),
        *map(grundy, options(game(n + 1))),
    ]
    return int('1' + ''.join(f'{{answer:02d}}' for answer in answers))"
    ));
    let expected = work.plain_terms(0, 5);
    assert_eq!(work.terms("0..5"), expected);
    work.assert_confirmed_by_all(0, &expected);
    let reports = check_paths(&[work.path("out")], &Limits::default(), 1);
    assert!(reports.iter().all(|report| report.outcome.is_ok()));
}

#[test]
fn a_claim_answers_only_the_board_that_the_file_traces_to() {
    let asking = |play: &str, question: &str| {
        format!("play = lambda p, a: {play}\nterm = lambda n: {question}")
    };
    let play = "p - a if a <= p else None";
    let score = "score(board(play, [1, 2], 5), lambda p: p > 2, lambda p: 7)";
    let work = Work::new(&asking(play, score));
    assert_eq!(work.terms("0"), "7");
    for (play, question) in [
        // This differs only at a position that play never reaches.
        ("p - a if a <= p != 99 else None", score.to_owned()),
        (play, score.replace("[1, 2]", "[1, 3]")),
        (play, score.replace("5)", "4)")),
        (play, score.replace("p: 7", "p: 8")),
        (play, score.replace("p > 2", "p > 3")),
    ] {
        work.edit(&asking(play, &question));
        assert_eq!(work.confirmed(0, 0), ("?".to_owned(), 0), "{play} {question}");
    }
    work.edit(&format!("# A comment.\n{}", asking(play, score).replace("play", "less")));
    assert_eq!(work.confirmed(0, 0).0, "7");
}

#[test]
fn what_cannot_be_traced_is_an_error_with_its_line() {
    let work = Work::new(
        "def play(p, a):\n    return len(str(p))\nterm = lambda n: wins(board(play, [1], 5))",
    );
    let ran = work.prove("0");
    assert!(ran.code == 2 && ran.stderr.contains("cannot trace line 3"), "{}", ran.stderr);
}
