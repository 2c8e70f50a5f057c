//! Games that are deeper than any stack, wider than a bit set, or too large for the memory cap.

use crate::harness::{Numbered, Outcome, at, built_in, mex};
use gamecert_input::notation::listed;
use gamecert_rules::Kind;

#[test]
fn a_chain_of_200_000_positions_is_proved_for_every_question() {
    let game = Numbered::new(|n| Vec::from_iter(n.checked_sub(1))).scored(|n| (n % 3 == 0, 7));
    let mut solver = game.solver();
    let start = &at(200_001);
    assert_eq!(solver.grundy(start).unwrap(), 1);
    assert!(solver.wins(start, false).unwrap());
    assert!(!solver.wins(start, true).unwrap());
    assert_eq!(solver.outcome(start).unwrap(), Outcome::N);
    assert_eq!(solver.score(start).unwrap(), 7);
    assert_eq!(game.expansions(), 200_002);

    let checked = game.checked(&mut solver);
    assert!(checked.has_value(start, Some(1)) && checked.has_value(start, None));
    assert!(checked.has_misere_winner(start, false) && checked.has_outcome(start, Outcome::N));
    assert!(checked.has_bound(start, true, 7) && checked.has_bound(start, false, 7));
}

#[test]
fn a_long_game_whose_wins_have_no_known_value_is_proved() {
    let game = Numbered::new(|n| [1, 3, 4].iter().filter_map(|&a| n.checked_sub(a)).collect());
    let mut solver = game.solver();
    // The lost heaps are 0 and 2 modulo 7.
    assert!(!solver.wins(&at(42_002), false).unwrap());
    assert!(game.checked(&mut solver).has_value(&at(42_002), Some(0)));
}

#[test]
fn a_full_table_needs_no_reply_to_an_option() {
    let splits = |n: u128| Vec::from_iter((1..n.div_ceil(2)).map(|a| vec![a, n - a]));
    let mut values: Vec<u32> = Vec::new();
    for n in 0..=1000 {
        let sum = |heaps: Vec<u128>| values[heaps[0] as usize] ^ values[heaps[1] as usize];
        values.push(mex(splits(n).into_iter().map(sum)));
    }
    let lower_values: u64 = values.iter().map(|&value| u64::from(value)).sum();

    // Grundy's game, term by term and then for its last term alone.
    let game = Numbered::with_sums(splits);
    for first in [0, 1000] {
        let mut solver = game.solver();
        for (n, &value) in values.iter().enumerate().take(1001).skip(first) {
            assert_eq!(solver.grundy(&at(n)).unwrap(), value);
        }
        let checked = game.checked(&mut solver);
        assert!(checked.has_value(&at(1000), Some(values[1000])));
        let replies = checked.replies();
        assert!(replies <= if first == 0 { lower_values } else { 2 * lower_values }, "{replies}");
    }
}

#[test]
fn large_values_are_found_up_to_their_limit() {
    // The part n has the sums for all values below 2^n as options, so its value is 2^n.
    let bits = |value: u128| (0..17).filter(|bit| value >> bit & 1 == 1).collect();
    let game = Numbered::with_sums(move |n| (0..1 << n).map(bits).collect());
    let mut solver = game.solver();
    for n in 0..16 {
        assert_eq!(solver.grundy(&at(n)).unwrap(), 1 << n);
    }
    let error = solver.grundy(&at(16)).unwrap_err();
    assert_eq!(error.to_string(), "a Grundy value is above 65535");
    assert!(game.checked(&mut solver).has_value(&at(15), Some(1 << 15)));
}

#[test]
fn an_endless_descent_is_shown() {
    let game = Numbered::new(|n| vec![n + 1]);
    let error = game.solver().wins(&at(5), true).unwrap_err().to_string();
    let line = "5 -> 6 -> 7 -> 8 -> 9 -> 10 -> ... -> 1000005";
    let advice = "`outcome` allows play that never ends";
    assert_eq!(error, format!("play can last more than 1,000,000 moves: {line}; {advice}"));

    let error = game.solver().with(1, 1 << 24).grundy(&at(5)).unwrap_err().to_string();
    assert!(
        error.contains("5 -> 6") && error.contains(advice) && error.ends_with("raise --memory")
    );
}

#[test]
fn a_game_whose_options_are_kept_stops_at_the_memory_cap() {
    // Nim heaps of 0 to 3 as the digits of a number.
    let lowered = |n: u128| {
        let digits =
            (0..14).flat_map(|place| (1..=n >> (2 * place) & 3).map(move |by| by << (2 * place)));
        digits.map(|taken| n - taken).collect()
    };
    let game = Numbered::new(lowered).scored(|n| (n.count_ones() % 2 == 0, 0));
    let start = &at((1 << 28) - 1);
    for kind in [Kind::Grundy, Kind::Misere, Kind::Score, Kind::Outcome] {
        let error = game.solver().with(1, 1 << 21).answer(kind, start).unwrap_err();
        assert!(error.to_string().contains("--memory"), "{kind:?}");
    }
}

#[test]
fn a_proof_too_large_for_the_cap_says_so() {
    let mut solver = built_in("cram", "rows=4;cols=8").with(2, 1 << 24);
    solver.wins(&at(listed(0..32, ",")), true).unwrap();
    assert!(solver.sections().is_err_and(|error| error.to_string().contains("--memory")));
}
