//! Normal and misère play in removal games and games of parts, against a naive solver.

use crate::harness::{Checked, Numbered, Outcome, at, built_in, mex, shuffled};
use fastrand::Rng;
use gamecert_input::notation::listed;

fn items(set: usize, lowest: usize) -> String {
    listed((0..16).filter(|item| set >> item & 1 == 1).map(|item| lowest + item), ",")
}

#[test]
fn removal_games_equal_the_naive_solver() {
    let random = &mut Rng::with_seed(4);
    for _ in 0..200 {
        // Idle items below those in play put these on both sides of a word's edge.
        let lowest = random.choice([0, 59, 123, 246]).unwrap();
        let count = random.usize(1..=10);
        let sparse =
            |random: &mut Rng| (0..3).fold((1 << count) - 1, |set, _| set & random.usize(..));
        let moves = Vec::from_iter(
            (0..random.usize(..14))
                .map(|_| (sparse(random) | 1 << random.usize(..count), sparse(random))),
        );
        let mut values: Vec<u32> = Vec::new();
        let mut misere: Vec<bool> = Vec::new();
        for set in 0..1usize << count {
            let legal = moves.iter().filter(|(needs, _)| needs & !set == 0);
            let options = Vec::from_iter(legal.map(|(needs, also)| set & !(needs | also)));
            values.push(mex(options.iter().map(|&to| values[to])));
            misere.push(options.is_empty() || options.iter().any(|&to| !misere[to]));
        }

        let spelled = moves.iter().map(|&(needs, also)| match also {
            0 => items(needs, lowest),
            _ => format!("{}+{}", items(needs, lowest), items(also, lowest)),
        });
        let all = listed(0..lowest + count, ",");
        let mut solver =
            built_in("own-removal", &format!("items={all};moves={}", listed(spelled, "/")));
        let sets =
            Vec::from_iter((0..8).map(|_| random.usize(..1 << count)).chain([(1 << count) - 1]));
        for &set in &sets {
            let start = &at(items(set, lowest));
            assert_eq!(solver.wins(start, true).unwrap(), misere[set]);
            assert_eq!(solver.outcome(start).unwrap() == Outcome::P, values[set] == 0);
            if set % 2 == 0 {
                assert_eq!(solver.grundy(start).unwrap(), values[set]);
            }
        }
        let checked = Checked::of_built_in(&mut solver);
        for set in sets {
            let start = &at(items(set, lowest));
            assert!(checked.has_misere_winner(start, misere[set]));
            assert!(checked.has_value(start, (values[set] == 0).then_some(0)));
            assert!(set % 2 == 1 || checked.has_value(start, Some(values[set])));
        }
    }
}

#[test]
fn misere_play_serves_every_game_on_items() {
    // Two lone moves, a path that one move or two clear, and a token that slides twice.
    let games = [
        ("sum-removal", "k=5", "1,2,3,4", true),
        ("node-kayles", "graph=path;n=3", "0,1,2", true),
        ("cram", "rows=1;cols=3", "0,1,2", false),
        ("annihilation", "n=3;arcs=0,1/1,2", "0", true),
    ];
    for (game, parameters, start, first_wins) in games {
        let mut solver = built_in(game, parameters);
        assert_eq!(solver.wins(&at(start), true).unwrap(), first_wins, "{game}");
        assert!(Checked::of_built_in(&mut solver).has_misere_winner(&at(start), first_wins));
    }
}

#[test]
fn games_of_parts_equal_the_naive_solver() {
    let random = &mut Rng::with_seed(5);
    for _ in 0..200 {
        let count = random.usize(1..150);
        let most_options = random.choice([3, 8, 60]).unwrap();
        let most_parts = random.usize(1..=3);
        let mut options = vec![Vec::new()];
        let mut values = vec![0];
        for part in 1..count {
            let option = |random: &mut Rng| {
                Vec::from_iter(
                    (0..random.usize(..=most_parts)).map(|_| random.u128(..part as u128)),
                )
            };
            let own = Vec::from_iter((0..random.usize(..=most_options)).map(|_| option(random)));
            let sum = |parts: &Vec<u128>| parts.iter().fold(0, |sum, &n| sum ^ values[n as usize]);
            values.push(mex(own.iter().map(sum)));
            options.push(own);
        }

        let game = Numbered::with_sums(move |n| options[n as usize].clone());
        let mut solver = game.solver();
        for batch in shuffled(count, random).chunks(random.usize(1..9)).take(3) {
            let mut claims = Vec::new();
            for &part in batch {
                let parts = &[part, random.usize(..count), part][..random.usize(..=3)];
                let start = Vec::from_iter(parts.iter().map(usize::to_string));
                let value = parts.iter().fold(0, |sum, &part| sum ^ values[part]);
                if random.bool() {
                    assert_eq!(solver.grundy(&start).unwrap(), value);
                    claims.push((start, Some(value)));
                } else {
                    assert_eq!(solver.wins(&start, false).unwrap(), value != 0);
                    claims.push((start, (value == 0).then_some(0)));
                }
            }
            let checked = game.checked(&mut solver);
            assert!(claims.iter().all(|(start, value)| checked.has_value(start, *value)));
        }
        assert!(solver.sections().unwrap().is_empty());
    }
}
