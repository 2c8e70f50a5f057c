//! Scores, against plain minimax.

use crate::harness::{Numbered, at, digraph, shuffled};
use fastrand::Rng;

/// Options lead to lower vertices.
fn minimax(options: &[Vec<usize>], scoring: &[(bool, i64)]) -> Vec<i64> {
    let mut scores = Vec::new();
    for (options, &(maximises, result)) in options.iter().zip(scoring) {
        let after = options.iter().map(|&to| scores[to]);
        scores.push(if maximises { after.max() } else { after.min() }.unwrap_or(result));
    }
    scores
}

/// Each vertex but the last is an option of one higher vertex.
fn tree(count: usize, random: &mut Rng) -> Vec<Vec<usize>> {
    let mut options = vec![Vec::new(); count];
    (1..count).for_each(|above| options[random.usize(above..count)].push(above - 1));
    options
}

#[test]
fn scores_and_forced_ends_equal_minimax() {
    let random = &mut Rng::with_seed(3);
    for round in 0..400 {
        let count = random.usize(1..80);
        let options =
            if round % 2 == 0 { tree(count, random) } else { digraph(count, 5, false, random) };
        let is_yes_or_no = round % 8 < 2;
        let result = |random: &mut Rng| match round % 8 / 2 {
            0 => random.i64(0..=1),
            1 => random.i64(-9..=9),
            2 => random.i64(..),
            _ => random.choice([i64::MIN, i64::MIN + 1, 0, i64::MAX - 1, i64::MAX]).unwrap(),
        };
        let scoring = Vec::from_iter((0..count).map(|_| (random.bool(), result(random))));
        let expected = minimax(&options, &scoring);
        let game = Numbered::listed(&options).scored(move |n| scoring[n as usize]);
        let mut solver = game.solver();
        let mut asked = shuffled(count, random);
        asked.truncate(8);
        asked.insert(0, count - 1);
        let mut bounds = Vec::new();
        for vertex in asked {
            let score = expected[vertex];
            if is_yes_or_no {
                assert_eq!(solver.can_force(&at(vertex)).unwrap(), score == 1);
                bounds.push((vertex, score == 1));
            } else {
                assert_eq!(solver.score(&at(vertex)).unwrap(), score);
                bounds.extend([(vertex, true), (vertex, false)]);
            }
        }
        let checked = game.checked(&mut solver);
        assert!(bounds.iter().all(|&(n, is_lower)| checked.has_bound(
            &at(n),
            is_lower,
            expected[n]
        )));
    }
}

#[test]
fn a_proof_is_the_least_that_alpha_beta_can_see() {
    // A full tree of 4 options and 8 moves, numbered as a heap, with 87,381 positions.
    let depth = |n: u128| (3 * n + 1).ilog(4);
    let game =
        Numbered::new(move |n| (1..=4).map(|i| 4 * n + i).filter(|_| depth(n) < 8).collect())
            .scored(move |n| (depth(n) % 2 == 0, Rng::with_seed(n as u64).i64(0..100)));
    let mut solver = game.solver();
    solver.score(&at(0)).unwrap();
    assert!(game.expansions() < 20_000, "{}", game.expansions());
    // One side has one move at each of its turns, and the other four.
    let widths = [1, 1, 4, 4, 16, 16, 64, 64, 256, 1, 4, 4, 16, 16, 64, 64, 256, 256];
    assert_eq!(game.checked(&mut solver).positions(), widths.iter().sum::<u64>());
}
