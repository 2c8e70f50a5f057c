//! The kernel on games that do not commute, have several parts, or are very deep.

use crate::toy::{Tokens, Toy};
use crate::verdict;
use gamecert_tests::certificate::{value, win};
use gamecert_tests::sum_removal::prove;
use gamecert_tests::writer::{Game, Writer};

/// A root that is claimed lost, where b answers a, and where b leads to the node `after_b`.
fn diamond(after_b: u16) -> Toy {
    Toy::new(&[&[], &[('b', 0)], &[('a', 0)], &[], &[('a', 1)], &[('a', 1), ('b', after_b)]])
}

#[test]
fn one_reply_answers_both_moves_of_a_pair() {
    let toy = diamond(2);
    let steps = toy.check(&Writer::new(&toy).write(value(&[], 0))).unwrap();
    assert_eq!(steps, ["5: b answers a"]);
}

#[test]
fn a_pair_needs_the_other_order_to_be_legal_and_to_end_alike() {
    for toy in [diamond(3), diamond(4)] {
        assert!(!toy.is_true(&value(&[], 0)));
        let forged = Writer::new(&toy).trusting_pairs().write(value(&[], 0));
        let refused = "rejected: more replies than the header declares; line of play: b";
        assert_eq!(verdict(toy.check(&forged)), refused);
    }
}

#[test]
fn a_move_stays_answered_when_a_later_pair_fails() {
    // c gives the lower value 0. It also answers a, but a cannot follow it.
    let toy = Toy::new(&[&[], &[('a', 0)], &[('c', 1), ('d', 0)], &[('a', 2), ('c', 0)]]);
    let steps = toy.check(&Writer::new(&toy).write(win(&[0]))).unwrap();
    assert_eq!(steps, ["2: open d"]);
    let steps = toy.check(&Writer::new(&toy).write(value(&[], 1))).unwrap();
    assert_eq!(steps, ["3: c has value 0", "3: c answers a", "1: a has value 0"]);
}

#[test]
fn random_toys_have_their_true_values_and_no_others() {
    let (mut refused_pairs, mut refused_slips) = (0, 0);
    for seed in 0..120 {
        let toy = Toy::random(&mut fastrand::Rng::with_seed(seed));
        let writer = || Writer::new(&toy).seeded(seed);
        for claim in (0..4).map(|n| value(&[], n)).chain([win(&[])]) {
            let is_true = toy.is_true(&claim);
            let accepts = |writer: Writer<Toy>| toy.check(&writer.write(claim.clone())).is_ok();
            assert_eq!(accepts(writer()), is_true, "seed {seed}: {claim:?}");
            let (pairs, slips) =
                (accepts(writer().trusting_pairs()), accepts(writer().slipping(0)));
            assert!(is_true || !(pairs || slips), "seed {seed}: {claim:?}");
            refused_pairs += usize::from(is_true && !pairs);
            refused_slips += usize::from(is_true && !slips);
        }
    }
    assert!(refused_pairs > 10 && refused_slips > 50, "{refused_pairs}, {refused_slips}");
}

/// Nim heaps of up to 3.
fn nim(heaps: [u16; 3]) -> Toy {
    let toy = Toy::new(&[&[], &[('a', 0)], &[('a', 1), ('b', 0)], &[('a', 2), ('b', 1), ('c', 0)]]);
    Toy { start: Tokens(heaps), splits: true, ..toy }
}

#[test]
fn parts_combine_by_xor_and_each_is_proved_once() {
    for (heaps, sum, positions) in [([1, 2, 3], 0, 2), ([3, 3, 3], 3, 2), ([2, 2, 1], 1, 1)] {
        let toy = nim(heaps);
        for claimed in 0..8 {
            let file = Writer::new(&toy).write(value(&[], claimed));
            assert_eq!(toy.check(&file).is_ok(), claimed == sum, "{heaps:?}: {claimed}");
        }
        assert_eq!(Writer::new(&toy).write(value(&[], sum)).positions, positions);
    }
}

#[test]
fn the_value_of_a_sum_says_nothing_of_one_part() {
    let file = prove(5).with(|file| file.assumed.push((value(&[], 0), [0; 32])));
    let refused = "rejected: an assumed position must have exactly one part";
    assert_eq!(verdict(nim([2, 2, 0]).check(&file)), refused);
}

/// Checks on a stack as large as the one that `verify` provides.
fn on_large_stack(check: impl FnOnce() -> String + Send + 'static) -> String {
    std::thread::Builder::new().stack_size(128 << 20).spawn(check).unwrap().join().unwrap()
}

#[test]
fn a_proof_may_nest_10000_positions_and_no_more() {
    // Every choice on a path is forced, so the body is empty however deep the proof goes.
    let path = |depth: u16| {
        let arcs = [vec![]].into_iter().chain((0..2 * depth).map(|below| vec![('a', below)]));
        let toy = Toy { arcs: arcs.collect(), start: Tokens([2 * depth, 0, 0]), splits: true };
        let file = prove(5).with(|c| (c.positions, c.replies) = (depth.into(), depth.into()));
        on_large_stack(move || verdict(toy.check(&file)))
    };
    assert_eq!(path(10_000), "verified");
    let too_deep = path(10_001);
    assert!(too_deep.starts_with("unjudged: needs more than the limit of 10000 nested positions"));
    assert!(too_deep.ends_with(", a and 19800 more moves"), "{too_deep}");
}

#[test]
fn depth_counts_nesting_and_not_positions() {
    // 120 openings, each the top of its own path of 100 nested positions.
    let (mut arcs, mut openings) = (vec![vec![], vec![]], Vec::new());
    for label in ('a'..).take(120) {
        let bottom = arcs.len() as u16;
        arcs.push(vec![('-', 0)]);
        arcs.extend((bottom..bottom + 200).map(|below| vec![('-', below)]));
        openings.push((label, bottom + 200));
    }
    let start = Tokens([arcs.len() as u16, 0, 0]);
    arcs.push(openings);
    let toy = Toy { arcs, start, splits: true };
    let file = prove(5).with(|c| (c.positions, c.replies) = (12_001, 12_120));
    assert_eq!(on_large_stack(move || verdict(toy.check(&file))), "verified");
}

#[test]
fn a_position_cannot_rest_on_itself() {
    // Two moves lead back to the start, which is not in memory while it is being proved.
    let endless = Toy::new(&[&[], &[('a', 2)], &[('a', 1)]]);
    let file = prove(5).with(|c| (c.positions, c.replies) = (1, 1));
    let refused = "rejected: more positions than the header declares; line of play: a, a";
    assert_eq!(verdict(endless.check(&file)), refused);
}
