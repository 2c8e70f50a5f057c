//! Seeded games against a plain search.

use crate::{Work, run};

fn random_games() -> Work {
    let work = Work::new("");
    std::fs::write(work.path("my.py"), include_str!("samples/random_games.py")).unwrap();
    work
}

#[test]
fn every_game_and_question_agrees_with_plain_search() {
    let work = random_games();
    let expected = work.plain_terms(0, 449);
    assert_eq!(work.terms("0..449"), expected);
    assert_eq!(work.confirmed(0, 449), (expected, 0));
    assert_eq!(work.confirmed(200, 220), (work.plain_terms(200, 220), 0));
}

#[test]
fn hash_seeds_change_no_proof() {
    let work = random_games();
    let prove = |seed| {
        let ran = run(work.command("0..53").env("PYTHONHASHSEED", seed));
        assert_eq!(ran.code, 0, "{}", ran.stderr);
        work.files()
    };
    assert_eq!(prove("1"), prove("2"));
}

#[test]
fn the_order_of_moves_and_items_changes_no_game() {
    let game = |order| {
        format!(
            "
def moves(n): return [n - a for a in (1, 2, 2, 10) if a <= n][::{order}]
def term(n):
    pairs = [(f'v{{a}}', f'v{{a * a % 11}}')[::{order}] for a in range(n + 2)][::{order}]
    return grundy(position(moves, 3 * n)) + grundy(removal(pairs)) + grundy(node_kayles(pairs))"
        )
    };
    let work = Work::new(&game(1));
    let terms = work.terms("0..8");
    work.edit(&game(-1));
    assert_eq!(work.confirmed(0, 8), (terms, 0));
}

#[test]
fn games_past_the_limits_of_data_are_played_by_their_functions() {
    let work = Work::new(
        "
def term(n):
    chain = removal(Move([top], range(top, 300)) for top in range(300 - n - 1, 300))
    wide = removal([range(300), range(n + 1)])
    return 100 * grundy(chain) + 10 * grundy(wide) + wins(octal('0.00', n), misere=True)",
    );
    assert_eq!(work.terms("0..3"), work.plain_terms(0, 3));
}

#[test]
fn functions_that_are_made_for_each_term_are_told_apart() {
    let work = Work::new(
        "def term(n): return grundy(position(lambda p: range(max(p - n % 9, 0), p), 11))",
    );
    let expected = |n: u64| (11 % (n % 9 + 1)).to_string();
    let expected = (0..1500).map(expected).collect::<Vec<_>>().join(", ");
    assert_eq!(work.terms("0..1499"), expected);
    assert_eq!(work.confirmed(0, 1499), (expected, 0));
}

#[test]
fn games_are_forgotten_when_memory_is_short() {
    let work = Work::new(
        "
def shared(p): return [p - 1, p // 2] if p else []
def term(n):
    own = grundy(position(lambda p: [p - a for a in (1, n + 2) if a <= p], 1500))
    return 10 * own + (grundy(position(shared, n)) if n % 4 == 0 else 0)",
    );
    assert_eq!(work.terms("0..12 --memory 6M"), work.plain_terms(0, 12));
}
