//! Games in which play can go on for ever.

use crate::harness::{Numbered, Outcome, at, digraph, outcomes, shuffled};
use fastrand::Rng;
use gamecert_prover::engines::Error;

#[test]
fn outcomes_equal_retrograde_analysis() {
    let random = &mut Rng::with_seed(1);
    let mut counts = [0; 3];
    for _ in 0..300 {
        let options = digraph(random.usize(1..60), random.usize(1..6), true, random);
        let expected = outcomes(&options);
        let game = Numbered::listed(&options);
        let mut solver = game.solver();
        for batch in shuffled(options.len(), random).chunks(random.usize(1..40)) {
            for &vertex in batch {
                assert_eq!(solver.outcome(&at(vertex)).unwrap(), expected[vertex]);
                counts[expected[vertex] as usize] += 1;
            }
            let checked = game.checked(&mut solver);
            assert!(batch.iter().all(|&vertex| checked.has_outcome(&at(vertex), expected[vertex])));
        }
    }
    assert!(counts.iter().all(|&count| count > 500), "{counts:?}");
}

#[test]
fn other_questions_get_a_proved_answer_or_are_shown_a_cycle() {
    let random = &mut Rng::with_seed(2);
    let mut counts = [[0; 2]; 4];
    for _ in 0..300 {
        let options = digraph(random.usize(1..25), random.usize(1..5), true, random);
        let expected = outcomes(&options);
        let game = Numbered::listed(&options).scored(|n| (n % 2 == 0, n as i64 % 5));
        let mut solver = game.solver();
        // A collection needs a claim, even if all else fails.
        solver.outcome(&at(0)).unwrap();
        for vertex in shuffled(options.len(), random) {
            let start = &at(vertex);
            let agrees =
                |wins| assert_eq!(expected[vertex], if wins { Outcome::N } else { Outcome::P });
            let results = [
                solver.wins(start, false).map(agrees),
                solver.grundy(start).map(|value| agrees(value != 0)),
                solver.wins(start, true).map(drop),
                solver.score(start).map(drop),
            ];
            for (count, result) in counts.iter_mut().zip(results) {
                count[usize::from(result.is_ok())] += 1;
                let error = result.err().map(|error| error.to_string());
                assert!(error.is_none_or(|error| error.contains("round a cycle")));
            }
        }
        game.checked(&mut solver);
    }
    assert!(counts.iter().flatten().all(|&count| count > 300), "{counts:?}");
}

#[test]
fn an_error_shows_the_cycle() {
    let game = Numbered::new(|n| vec![if n == 5 { 3 } else { n + 1 }]);
    let mut solver = game.solver();
    let errors = [
        solver.grundy(&at(0)).unwrap_err(),
        solver.wins(&at(0), true).unwrap_err(),
        solver.can_force(&at(0)).unwrap_err(),
    ];
    for error in errors {
        let expected =
            "play can go round a cycle: 3 -> 4 -> 5 -> 3; `outcome` allows play that never ends";
        assert_eq!(error.to_string(), expected);
    }
    assert_eq!(solver.outcome(&at(0)).unwrap(), Outcome::D);
}

/// The n up to `last` that the player to move loses, all outcomes being proved.
fn lost(game: &Numbered, first: u128, last: u128) -> Vec<u128> {
    let mut solver = game.solver();
    let found = Vec::from_iter((first..=last).map(|n| (n, solver.outcome(&at(n)).unwrap())));
    let checked = game.checked(&mut solver);
    assert!(found.iter().all(|&(n, outcome)| checked.has_outcome(&at(n), outcome)));
    found.into_iter().filter(|found| found.1 == Outcome::P).map(|found| found.0).collect()
}

/// The terms are those of the OEIS, CC BY-SA 4.0.
#[test]
fn infinite_games_give_a362416_and_a005240() {
    let add_or_divide = Numbered::new(|n| {
        let primes = (2..=n).filter(|p| n % p == 0 && (2..*p).all(|d| p % d != 0));
        primes.map(|p| n / p).chain((n > 1).then_some(n + 1)).collect()
    });
    let terms = [1, 4, 6, 10, 14, 16, 22, 25, 27, 34, 36, 38, 40, 46, 49, 51, 56, 58, 60, 63, 65];
    assert_eq!(lost(&add_or_divide, 1, 68), terms);

    let epstein = Numbered::new(|n| match n.isqrt().pow(2) {
        0 => vec![],
        square => vec![n - square, n + square],
    });
    let terms = [
        0, 5, 20, 29, 45, 80, 101, 116, 135, 145, 165, 173, 236, 257, 397, 404, 445, 477, 540, 565,
        580, 585, 629, 666, 836, 845, 885, 909, 944, 949, 954, 975, 1125, 1177,
    ];
    assert_eq!(lost(&epstein, 0, 1177), terms);
}

#[test]
fn a_win_beside_an_endless_branch_is_found() {
    // From 100 the first option starts a ray, and the second a countdown of even length.
    let game = Numbered::new(|n| match n {
        100 => vec![101, 40],
        101.. => vec![n + 1],
        _ => Vec::from_iter(n.checked_sub(1)),
    });
    assert_eq!(lost(&game, 100, 100), []);
    assert!(game.expansions() < 200);
}

#[test]
fn a_draw_needs_a_closed_set_and_else_the_outcome_is_undecided() {
    // 0 and 1 form a cycle, and 2 and 3 lead into it. From 3 a ray begins.
    let game = Numbered::new(|n| match n {
        0 => vec![1],
        1 => vec![0],
        2 => vec![0, 3],
        3 => vec![0, 4],
        _ => vec![n + 1],
    });
    let mut solver = game.solver().with(1, (1 << 22) + (1 << 16));
    assert_eq!(solver.outcome(&at(2)).unwrap(), Outcome::D);
    for vertex in [3, 4] {
        let error = solver.outcome(&at(vertex)).unwrap_err();
        assert!(matches!(error.downcast_ref(), Some(Error::Undecided(_))));
        assert!(error.to_string().starts_with("undecided: the 1,024 positions"), "{error}");
    }
    let checked = game.checked(&mut solver);
    assert!(checked.has_outcome(&at(2), Outcome::D) && !checked.has_outcome(&at(3), Outcome::D));
}
