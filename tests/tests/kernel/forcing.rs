//! The forcing rule, and values in games of parts: some body proves a claim exactly if it is true.

use crate::arena::Arena;
use crate::verdict;
use fastrand::Rng;
use gamecert_check::Limits;
use gamecert_tests::collection::{Claims, Section, start};
use std::collections::HashSet;

fn wins(starts: &[(&[u32], bool)], misere: bool, endless: bool) -> Claims {
    let starts = starts.iter().map(|&(tokens, first)| (start(tokens), first)).collect();
    Claims::Wins { misere, endless, starts }
}

fn section(claims: Claims) -> Section {
    Section::new("rules-file", "", claims)
}

#[test]
fn wins_and_draws_are_those_of_retrograde_analysis() {
    let random = &mut Rng::with_seed(1);
    let mut outcomes = HashSet::new();
    for round in 0..40 {
        let arena = Arena::random(random, true);
        let misere = round % 2 == 1;
        let truth = arena.wins(&vec![4], misere);
        outcomes.insert((misere, truth));
        for first in [true, false] {
            let is_provable =
                |endless| arena.is_provable(wins(&[(&[4], first)], misere, endless), 5);
            assert_eq!(is_provable(false), truth == Some(first), "{arena:?}");
            assert_eq!(is_provable(true), truth != Some(!first), "{arena:?}");
        }
    }
    assert_eq!(outcomes.len(), 6);
}

#[test]
fn bounds_are_those_of_minimax() {
    let random = &mut Rng::with_seed(2);
    let mut scores = HashSet::new();
    for _ in 0..25 {
        let arena = Arena::random(random, false);
        scores.insert(arena.score(4));
        for score in -1..=1 {
            let bound = |at_least| Claims::Bound { at_least, score, starts: vec![start([4])] };
            assert_eq!(arena.is_provable(bound(true), 3), arena.score(4) >= score, "{arena:?}");
            assert_eq!(arena.is_provable(bound(false), 3), arena.score(4) <= score, "{arena:?}");
        }
    }
    assert_eq!(scores.len(), 3);
}

#[test]
fn a_value_is_the_nim_heap_that_makes_a_loss() {
    let random = &mut Rng::with_seed(3);
    let mut values = HashSet::new();
    for _ in 0..25 {
        let mut arena = Arena::random(random, true);
        // Nodes 5, 6 and 7 are Nim heaps of 0, 1 and 2.
        arena.options.extend([vec![], vec![vec![5]], vec![vec![5], vec![6]]]);
        let truth = (0..3).find(|heap| arena.wins(&vec![4, 5 + heap], false) == Some(false));
        values.insert(truth);
        for value in 0..3 {
            let claims = Claims::Values(vec![(start([4]), Some(value))]);
            assert_eq!(arena.is_provable(claims, 6), truth == Some(value), "{arena:?}");
        }
    }
    assert_eq!(values.len(), 4);
}

#[test]
fn a_win_may_not_go_round_a_cycle() {
    let ring = Arena::new(&[&[1], &[0]]);
    let round = |endless| section(wins(&[(&[0], true)], false, endless)).proved_by(2, 1, &[]);
    assert_eq!(verdict(ring.check(&round(true))), "verified");
    assert_eq!(verdict(ring.check(&round(false))), "rejected: the strategy goes round a cycle");

    let stalling = Claims::Bound { at_least: true, score: 0, starts: vec![start([0])] };
    let refused = verdict(ring.check(&section(stalling).proved_by(2, 2, &[])));
    assert_eq!(refused, "rejected: the strategy goes round a cycle");
}

#[test]
fn two_copies_of_a_draw_do_not_cancel() {
    let ring = Arena::new(&[&[1], &[0]]);
    assert!(!ring.is_provable(Claims::Values(vec![(start([0, 0]), Some(0))]), 4));
}

#[test]
fn a_later_start_uses_the_marks_but_is_still_judged() {
    let chain = Arena::new(&[&[], &[0], &[1]]);
    let both = |first| section(wins(&[(&[2], false), (&[1], first)], false, false));
    assert_eq!(verdict(chain.check(&both(true).proved_by(3, 1, &[]))), "verified");
    let refused = verdict(chain.check(&both(false).proved_by(5, 1, &[])));
    assert_eq!(refused, "rejected: play can end short of the goal");
}

#[test]
fn the_counts_and_the_body_must_be_used_up() {
    let chain = Arena::new(&[&[], &[0], &[1]]);
    let claim = section(wins(&[(&[2], false)], false, false));
    for (positions, replies, body, says) in [
        (2, 1, &[][..], "more positions"),
        (4, 1, &[], "fewer positions"),
        (3, 0, &[], "more replies"),
        (3, 2, &[], "fewer replies"),
        (3, 1, &[0], "bytes follow"),
    ] {
        let said = verdict(chain.check(&claim.clone().proved_by(positions, replies, body)));
        assert!(said.starts_with(&format!("rejected: {says}")), "{said}");
    }
}

#[test]
fn play_may_be_far_longer_than_a_value_may_nest() {
    let mut chain = Arena::new(&[&[]]);
    chain.options.extend((0..30_000).map(|node| vec![vec![node]]));
    let claim = section(wins(&[(&[30_000], false)], false, false));
    assert_eq!(verdict(chain.check(&claim.proved_by(30_001, 15_000, &[]))), "verified");
}

#[test]
fn options_are_sorted_and_kept_once() {
    // In order they are (), (0), (0, 1) and (1). The first two have value 0, and the others 1.
    let mut arena = Arena::new(&[&[], &[0]]);
    arena.options.push(vec![vec![1], vec![1, 0], vec![0], vec![], vec![0, 1]]);
    let won = section(wins(&[(&[2], true)], false, false));
    let opening = |code: u8| verdict(arena.check(&won.clone().proved_by(2, 1, &[code << 6])));
    assert_eq!([0, 1, 2, 3].map(|code| opening(code) == "verified"), [true, true, false, false]);
}

#[test]
fn a_sum_is_played_in_each_part_and_its_value_is_the_xor() {
    let nim = Arena::new(&[&[], &[0], &[0, 1]]);
    for tokens in [vec![], vec![1, 1], vec![1, 2], vec![2, 2], vec![1, 1, 1], vec![2, 1, 1]] {
        let sum = tokens.iter().fold(0, |sum, heap| sum ^ heap);
        for value in 0..4 {
            let claims = Claims::Values(vec![(start(&tokens), Some(value))]);
            assert_eq!(nim.is_provable(claims, 4), value == sum, "{tokens:?}");
        }
        let first = nim.wins(&tokens, true).unwrap();
        assert!(nim.is_provable(wins(&[(&tokens, first)], true, false), 4), "{tokens:?}");
        assert!(!nim.is_provable(wins(&[(&tokens, !first)], true, false), 4), "{tokens:?}");
    }
}

#[test]
fn a_proved_option_needs_no_reply_but_must_have_another_value() {
    let arena = Arena::new(&[&[], &[0], &[0, 1]]);
    let claims = |last| {
        section(Claims::Values(
            [0, 1, last]
                .iter()
                .zip(0..)
                .map(|(&value, node)| (start([node]), Some(value)))
                .collect(),
        ))
    };
    assert_eq!(verdict(arena.check(&claims(2).proved_by(3, 3, &[0b0100_0000]))), "verified");
    let refused = verdict(arena.check(&claims(1).proved_by(3, 2, &[0])));
    assert_eq!(refused, "rejected: an option has the same value; line of play: 2 to 1");
}

#[test]
fn a_source_that_fails_gives_no_verdict_and_a_sum_has_no_score() {
    let arena = Arena::new(&[&[7]]);
    let lost = section(wins(&[(&[0], true)], false, false)).proved_by(2, 1, &[]);
    assert_eq!(verdict(arena.check(&lost)), "unjudged: it raised");

    let sum = Claims::Bound { at_least: true, score: 0, starts: vec![start([0, 0])] };
    let refused = verdict(Arena::new(&[&[]]).check(&section(sum).proved_by(1, 0, &[])));
    assert_eq!(refused, "rejected: a position with a score cannot be a Sum");
}

#[test]
fn marks_options_and_moves_count_against_the_limits() {
    let chain = Arena::new(&[&[], &[0], &[1]]);
    let claim = section(wins(&[(&[2], false)], false, false)).proved_by(3, 1, &[]);
    let passes = |section: &Section, change: &dyn Fn(&mut Limits)| {
        let mut limits = Limits::default();
        change(&mut limits);
        !verdict(chain.check_within(section, &limits)).starts_with("unjudged")
    };
    assert!(passes(&claim, &|limits| limits.max_work = 5));
    assert!(!passes(&claim, &|limits| limits.max_work = 4));
    assert!(passes(&claim, &|limits| limits.max_memory = 264));
    assert!(!passes(&claim, &|limits| limits.max_memory = 263));
    let many = claim.with(|section| section.positions = 1000);
    assert!(passes(&many, &|limits| limits.max_memory = 30_000));
    assert!(!passes(&many, &|limits| limits.max_memory = 29_999));
}

#[test]
fn a_proved_sum_has_the_xor_of_its_parts() {
    let mut arena = Arena::new(&[&[], &[0]]);
    arena.options.push(vec![vec![1, 1]]);
    let claims = |value| Claims::Values(vec![(start([1]), Some(1)), (start([2]), Some(value))]);
    assert!(arena.is_provable(claims(1), 1) && !arena.is_provable(claims(0), 1));
}
