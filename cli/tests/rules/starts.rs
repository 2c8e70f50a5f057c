//! Many starts in one question, and the other starts of a section.

use crate::Work;

#[test]
fn each_start_gets_the_answer_that_it_gets_alone() {
    let work = Work::new(
        "
def take(p, a): return Sum(p // 2, p - 1 - p // 2) if a == 0 and p else p - a if 0 < a <= p else None
def less(p, a): return p - a if a <= p else None
HEAPS = [7, 0, Sum(), 3, Sum(5, 2), 7, 12]
PATH = node_kayles(zip(range(6), range(1, 7)))
odd = lambda p: p % 2 == 1
ASKED = [
    (ask, game.moves, starts)
    for ask in (grundy, wins, lambda g: wins(g, True), outcome)
    for game, starts in [
        (board(take, range(3), 0), HEAPS),
        (position(lambda p: {take(p, a) for a in range(3)} - {None}, 0), HEAPS),
        (octal('4.3', 0), HEAPS),
        (subtraction([1, 4, 9], 0), HEAPS),
        (PATH, [PATH.at - {*range(0, gone, 2)} for gone in range(8)]),
    ]
] + [
    (ask, game.moves, range(2, 9))
    for ask in (lambda g: score(g, odd, lambda p: 3 - p), lambda g: can_force(g, odd, odd))
    for game in (board(less, [2, 3], 0), subtraction([2, 3], 0))
]
def term(n):
    ask, moves, starts = ASKED[n]
    answers = ask(position(moves, Each(starts)))
    assert ask(position(moves, Each([]))) == []
    return int('1' + ''.join(str('PND'.index(a) if a in [*'PND'] else a + 0) for a in answers))",
    );
    let expected = work.plain_terms(0, 23);
    assert_eq!(work.terms("0..23"), expected);
    work.assert_confirmed_by_all(0, &expected);
}

#[test]
fn more_starts_than_one_message_holds_are_answered() {
    for game in ["board(less, [1, 2], Each(range(n)))", "subtraction([1, 2], Each(range(n)))"] {
        let work = Work::new(&format!(
            "def less(p, a): return p - a if a <= p % 30 else None
def term(n): return wins({game}).count(False)"
        ));
        assert_eq!(work.terms("66000"), "22000");
    }
}

/// Its `moves` fails on any object that is not of the very types that the file makes.
const ROWS_AND_RINGS: &str = "
from collections import namedtuple
Row, Ring = namedtuple('Row', 'pins'), namedtuple('Circle', 'pins closed')
def moves(p):
    if type(p) is Ring and p.closed is True: return [Row(p.pins - t) for t in (1, 2) if t <= p.pins]
    assert type(p) is Row, p
    return [Sum(Row(a), Row(p.pins - t - a)) for t in (1, 2) for a in range(p.pins - t + 1)]
def term(n): return grundy(position(moves, Ring(n, True))) + 10 * grundy(position(moves, Row(n)))";

#[test]
fn a_certificate_changes_no_position() {
    let work = Work::new(ROWS_AND_RINGS);
    let expected = work.plain_terms(2, 24);
    assert!(expected.starts_with("22, 30, "));
    assert_eq!(work.terms("2..24"), expected);
    let files = work.files();
    assert_eq!(work.terms("2..24"), expected);
    assert!(work.files() == files);
    assert_eq!(work.confirmed(2, 24).0, expected);
    assert_eq!(work.confirmed(9, 10).0, work.plain_terms(9, 10));
}

#[test]
fn a_start_that_the_file_does_not_make_never_reaches_its_function() {
    let asking = |starts| {
        format!(
            "
def moves(p):
    print('moves of', p)
    return [p[1:]] if p else []
def term(n): return sum(grundy(position(moves, start)) for start in {starts})"
        )
    };
    let work = Work::new(&asking("['ab', 'stranger']"));
    work.terms("0");
    work.edit(&asking("['ab']"));
    let ran = work.prove("0 --format text");
    assert!(ran.stdout == "0\n" && !ran.stderr.contains("stranger"), "{}", ran.stderr);
}

#[test]
fn equal_positions_of_two_classes_are_told_apart_or_refused() {
    let asking = |question| {
        format!(
            "
from collections import namedtuple
Row, Ring = namedtuple('Row', 'pins'), namedtuple('Ring', 'pins')
def moves(p): return [Row(p.pins - 1)][:p.pins] if type(p) is Row else [Row(a) for a in range(p.pins)]
def term(n): return {question}"
        )
    };
    let apart = "10 * grundy(position(moves, Row(3))) + grundy(position(moves, Ring(3)))";
    assert_eq!(Work::new(&asking(apart)).terms("0..1"), "12, 12");
    let ran = Work::new(&asking("grundy(position(moves, Sum(Ring(3), Row(4))))")).prove("0");
    assert!(ran.code == 2 && ran.stderr.contains("are equal in Python"), "{}", ran.stderr);
}

#[test]
fn the_starts_of_each_section_of_a_file_are_sought_among_earlier_terms() {
    let work = Work::new(
        "
def by_one(p): return [p - 1] if p % 10 >= 1 else []
def by_two(p): return [p - 2] if p % 10 >= 2 else []
ASKED = {0: [by_one], 2: [by_two], 3: [by_one, by_two]}
def term(n): return sum(grundy(position(moves, 10 * n + 3)) for moves in ASKED.get(n, []))",
    );
    assert_eq!(work.terms("0..3"), "1, 0, 1, 2");
    assert_eq!(work.confirmed(3, 3).0, "2");
}
