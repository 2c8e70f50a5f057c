//! Normal play of removal games and sliding tokens: word edges, threads, a full table, false hints.

use crate::harness::{Checked, Solver, at, built_in, mex};
use fastrand::Rng;
use gamecert_check::{Limits, Verified, Winner, verify};
use gamecert_input::notation::listed;
use gamecert_prover::engines::{Error, Hint};
use gamecert_prover::writer::collection::seal;
use gamecert_tests::naive;

const TIGHT: u64 = 1 << 24;

fn sums(k: u32) -> Solver {
    built_in("sum-removal", &format!("k={k}"))
}

/// The one answer so far, as a verified file of format 1.
fn verified(solver: &mut Solver) -> Verified {
    verify(&seal(&solver.sections().unwrap()), &[], &Limits::default()).unwrap()
}

fn winner(mut solver: Solver, numbers: &[u32]) -> Winner {
    solver.wins(&at(listed(numbers, ",")), false).unwrap();
    verified(&mut solver).winner().unwrap()
}

/// The numbers that remain after a line of play that leaves at most so many moves.
fn played_down(k: u32, stride: usize, most_moves: usize) -> Vec<u32> {
    let mut numbers = naive::start(k);
    for played in 1.. {
        let moves = naive::moves(k, &numbers);
        if moves.len() <= most_moves {
            break;
        }
        numbers = naive::without(&numbers, &moves[played * stride % moves.len()]);
    }
    numbers
}

#[test]
fn graphs_at_the_edges_of_a_word_agree_with_the_naive_solver() {
    for k in [62, 63, 64, 65, 66, 127, 128] {
        for (stride, most_moves) in [(37, 22), (59, 22), (83, 22), (37, 38), (59, 38)] {
            let numbers = played_down(k, stride, most_moves);
            let lost = naive::Naive::new(k).grundy(&numbers) == 0;
            assert_eq!(winner(sums(k), &numbers) == Winner::Second, lost, "k={k}");
        }
    }
}

#[test]
fn a_full_table_and_many_threads_still_give_proofs() {
    for threads in [1, 2, 7] {
        assert_eq!(winner(sums(32).with(threads, TIGHT), &naive::start(32)), Winner::Second);
        assert_eq!(winner(sums(38).with(threads, TIGHT), &naive::start(38)), Winner::First);

        let mut cram = built_in("cram", "rows=5;cols=6").with(threads, TIGHT);
        cram.grundy(&at(listed(0..30, ","))).unwrap();
        assert_eq!(verified(&mut cram).grundy(), Some(2));
    }
}

#[test]
fn a_false_hint_gets_no_certificate() {
    for (k, value) in [(22, 1), (23, 0)] {
        let mut solver = sums(k);
        solver.hints.values.push(Hint { items: [(1 << (k - 1)) - 1, 0, 0, 0], value });
        assert_eq!(solver.wins(&at(listed(1..k, ",")), false).unwrap(), value != 0);
        assert!(matches!(
            solver.sections().unwrap_err().downcast_ref(),
            Some(Error::Contradiction)
        ));
    }
}

/// Rows in which a move takes so many neighbours. Their values need no search.
#[test]
fn sparse_games_of_64_to_256_items_have_the_values_of_their_rows() {
    let random = &mut Rng::with_seed(6);
    for round in 0..14 {
        let (taken, rows) = match round {
            0 => (2, vec![75]),
            _ => (
                random.usize(2..5),
                Vec::from_iter((0..random.usize(2..7)).map(|_| random.usize(32..43))),
            ),
        };
        let mut values = vec![0; taken];
        for length in taken..=75 {
            let rest = length - taken;
            values.push(mex((0..=rest).map(|left| values[left] ^ values[rest - left])));
        }
        let (mut items, mut moves) = (0, Vec::new());
        for &row in &rows {
            moves.extend(
                (items..=items + row - taken).map(|first| listed(first..first + taken, ",")),
            );
            items += row;
        }
        let all = listed(0..items, ",");
        let parameters = format!("items={all};moves={}", listed(moves, "/"));
        let mut solver = built_in("own-removal", &parameters).with(1 + round % 2, 1 << 30);
        solver.grundy(&at(all)).unwrap();
        let expected = rows.iter().fold(0, |sum, &row| sum ^ values[row]);
        assert_eq!(verified(&mut solver).grundy(), Some(expected), "{taken} of {rows:?}");
    }
}

/// The pair rule holds only for some slides, and the writer must know for which.
#[test]
fn sliding_tokens_have_the_xor_of_their_values() {
    let random = &mut Rng::with_seed(11);
    for _ in 0..100 {
        let count = random.usize(2..10);
        let arcs = Vec::from_iter((0..random.usize(1..20)).map(|_| {
            let from = random.usize(1..count);
            [from, random.usize(..from)]
        }));
        let mut values: Vec<u32> = Vec::new();
        for vertex in 0..count {
            values.push(mex(arcs.iter().filter(|arc| arc[0] == vertex).map(|arc| values[arc[1]])));
        }
        let arcs = listed(arcs.iter().map(|arc| listed(arc, ",")), "/");
        let mut solver = built_in("annihilation", &format!("n={count};arcs={arcs}"));
        let tokens = Vec::from_iter((0..count).filter(|_| random.bool()));
        let start = &at(listed(&tokens, ","));
        let value = tokens.iter().fold(0, |sum, &token| sum ^ values[token]);
        assert_eq!(solver.grundy(start).unwrap(), value);
        assert!(Checked::of_built_in(&mut solver).has_value(start, Some(value)));
    }
}
