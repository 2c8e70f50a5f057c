//! Boards (format-boards.md), against the naive rules and the forger of `gamecert_tests::board`.

use crate::verdict;
use fastrand::Rng;
use gamecert_check::collection::{check_section, open};
use gamecert_check::games::board::{Board, BoardRules, Earlier};
use gamecert_check::kernel::Rules;
use gamecert_check::run::{check_sections, verify_on};
use gamecert_check::{Limits, verify};
use gamecert_tests::board::random::{KINDS, RandomBoard};
use gamecert_tests::board::vectors::{self, HALVING, evaluating, value, wins};
use gamecert_tests::board::{Stop, forge, is_true, step};
use gamecert_tests::collection::{Claims, Section, bytes, content, start};

fn judged(sections: &[Section]) -> String {
    limited(sections, |_| ())
}

fn limited(sections: &[Section], change: impl FnOnce(&mut Limits)) -> String {
    let mut limits = Limits::default();
    change(&mut limits);
    verdict(verify(&bytes(sections), &[], &limits))
}

#[test]
fn the_example_on_the_format_page_is_verified() {
    let page = include_str!("../../../docs/format-boards.md");
    let blocks: Vec<_> =
        page.split("```text\n").flat_map(|rest| rest.split("```").next()).collect();
    let (text, dump) = (blocks[1], blocks[3]);
    let heap =
        |size, value| Section::new("board", text, Claims::Values(vec![(start([size]), value)]));
    let sections =
        [heap(1, Some(1)).proved_by(2, 1, &[]), heap(3, Some(0)).proved_by(1, 2, &[0xc0])];

    let mut shown = Vec::new();
    for word in dump.lines().flat_map(|line| line[..line.len().min(58)].split_whitespace()) {
        match word {
            "..." => shown.extend(text.bytes()),
            byte => shown.push(u8::from_str_radix(byte, 16).unwrap()),
        }
    }
    assert_eq!(shown, content(&sections));
    let claim = verify(&bytes(&sections), &[], &Limits::default()).unwrap();
    let name = &blake3::hash(text.as_bytes()).to_hex()[..16];
    assert_eq!(
        claim.to_string(),
        format!("board {name} from (3): the second player wins; and 1 more")
    );
}

#[test]
fn every_vector_gets_the_verdict_in_the_manifest() {
    let manifest = std::fs::read_to_string(vectors::folder().join("manifest.tsv")).unwrap();
    assert!(manifest.lines().count() > 150);
    for row in manifest.lines().skip(1) {
        let [path, exit, _, _, says] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let file = std::fs::read(vectors::folder().join(path)).unwrap();
        let (code, said) = match verify(&file, &[], &Limits::default()) {
            Ok(claim) => ("0", claim.to_string()),
            Err(failure) => (if failure.is_rejection() { "1" } else { "2" }, failure.to_string()),
        };
        assert!(code == exit && said.contains(says), "{path}: {said}");
    }
}

#[test]
fn each_step_has_its_exact_value_or_none_at_every_edge() {
    let near = |at: i128| [at - 1, at, at + 1, -at - 1, -at, -at + 1];
    let edges = [0, 3, 64, 1 << 32, 1 << 62, 1 << 63].into_iter().flat_map(near);
    let edges: Vec<_> = edges.flat_map(i64::try_from).collect();
    let binary = "add sub mul div mod and or xor shl shr lt eq min max".split(' ');
    for (operation, count) in binary.map(|name| (name, 2)).chain([("count", 1), ("select", 3)]) {
        let operands = ["p0", "p1", "p2"][..count].join(" ");
        let text =
            format!("fields 3\nshape x\nmaximises\nresult\n{operation} {operands}\ngive t0\n");
        let board = Board::read(&text).unwrap();
        for (&a, &b) in edges.iter().flat_map(|a| edges.iter().map(move |b| (a, b))) {
            let mut slots = board.slots.clone();
            slots[..3].copy_from_slice(&[a, b, 5]);
            let found = match board.run(&board.result, &mut slots) {
                Ok(given) => Ok(slots[given.unwrap()[0]].into()),
                Err(failure) if failure.is_rejection() => Err(Stop::Undefined),
                Err(_) => Err(Stop::TooLarge),
            };
            assert_eq!(
                found,
                step(operation, &[a.into(), b.into(), 5][..count]),
                "{operation} {a} {b}"
            );
        }
    }
}

#[test]
fn a_fault_in_the_text_is_named_with_its_line() {
    let faulty = evaluating("add 1 1\nadd t0 t1", "t1", 0);
    let said = "section 1: line 8 of the board: there is no such field, earlier step or table";
    assert_eq!(judged(&faulty), format!("rejected: {said}"));
    let wrong = judged(&forge(HALVING, &[value(&["2"], 1)]));
    assert!(wrong.ends_with("line of play: 'take'"), "{wrong}");
}

#[test]
fn random_files_are_verified_exactly_if_their_claims_are_true() {
    for kind in KINDS {
        let (mut verified, mut rejected, mut in_parts) = (0, 0, 0);
        for seed in 0..150 {
            let random = &mut Rng::with_seed(seed);
            let board = RandomBoard::new(kind, random);
            let alone =
                |claims: &Claims| forge(&board.text, std::slice::from_ref(claims)).remove(0);
            let mut claims: Vec<_> = (0..6).map(|_| board.claims(random)).collect();
            // Half of the files keep one false section.
            let mut lies = seed % 2;
            claims.retain(|claims| {
                match is_true(&Section::new("board", &board.text, claims.clone())) {
                    Some(false) if lies > 0 => std::mem::take(&mut lies) > 0,
                    truth => truth == Some(true),
                }
            });
            if claims.is_empty() {
                continue;
            }
            let sections = forge(&board.text, &claims);
            let threads = 1 + seed as usize % 3;
            let said = verdict(verify_on(threads, &bytes(&sections), &[], &Limits::default()));
            match sections.iter().position(|section| is_true(section) == Some(false)) {
                Some(first) => {
                    let names_it = said.starts_with(&format!("rejected: section {}:", first + 1));
                    assert!(names_it, "{kind:?} {seed}: {said}");
                    rejected += 1;
                }
                None => {
                    assert_eq!(said, "verified", "{kind:?} {seed}");
                    verified += 1;
                    in_parts += usize::from(sections.last() != claims.last().map(alone).as_ref());
                }
            }
        }
        assert!(verified > 50 && rejected > 30 && in_parts > 5, "{verified} {rejected} {in_parts}");
    }
}

#[test]
fn random_proofs_prove_nothing_false_of_a_changed_board_or_with_a_changed_bit() {
    let mut false_ones = 0;
    for (kind, seed) in KINDS.into_iter().flat_map(|kind| (0..100).map(move |seed| (kind, seed))) {
        let random = &mut Rng::with_seed(seed);
        let board = RandomBoard::new(kind, random);
        let proof = forge(&board.text, &[board.claims(random)]).remove(0);
        let constants = board.text.match_indices(" 1\n").map(|(at, _)| at + 1);
        let changed =
            constants.take(4).map(|at| proof.with(|s| s.parameters.replace_range(at..=at, "2")));
        let bits = (0..8 * proof.body.len()).take(8);
        let flipped = bits.map(|bit| proof.with(|s| s.body[bit / 8] ^= 0x80 >> (bit % 8)));
        for section in changed.chain(flipped).filter(|section| is_true(section) == Some(false)) {
            assert!(judged(&[section]).starts_with("rejected"), "{kind:?} {seed}");
            false_ones += 1;
        }
    }
    assert!(false_ones > 500, "{false_ones}");
}

#[test]
fn positions_of_every_length_are_held_exactly() {
    let random = &mut Rng::with_seed(0);
    let rules = BoardRules::new(HALVING, Earlier::default(), &Limits::default()).unwrap();
    let mut held = Vec::new();
    for length in 0..60 {
        let small = vec![1; length];
        let last_differs = [&small[..], &[2]].concat();
        let wide = (0..length / 6).map(|_| random.i64(..) >> random.u32(..64)).chain([i64::MIN]);
        for mut fields in [small.clone(), last_differs, wide.collect()] {
            fields.sort();
            held.push((rules.start(&start(&fields)).unwrap(), fields));
        }
    }
    for (position, fields) in &held {
        assert_eq!(rules.parts(*position).concat(), *fields);
        assert_eq!(rules.start(&start(fields.iter().rev())).unwrap(), *position);
        assert!(held.iter().all(|other| (other.0 == *position) == (other.1 == *fields)));
    }
}

#[test]
fn moves_are_those_of_the_position_asked_about_and_not_of_the_last_one_learned() {
    let rules = BoardRules::new(HALVING, Earlier::default(), &Limits::default()).unwrap();
    let heaps = [2, 1, 0].map(|heap| rules.start(&start([heap])).unwrap());
    heaps.iter().for_each(|&heap| rules.learn_moves(heap).unwrap());
    let count = |heap| {
        let mut moves = Vec::new();
        rules.moves(heap, &[], &mut moves);
        moves.len()
    };
    assert_eq!(heaps.map(count), [2, 1, 0]);
}

#[test]
fn a_section_that_is_checked_on_demand_takes_over_only_what_is_checked_with_it() {
    let limits = Limits::default();
    let file = bytes(&forge(HALVING, &[value(&["1"], 1), value(&["3"], 0)]));
    assert_eq!(check_sections(2, open(&file).unwrap(), &limits).unwrap().len(), 2);
    let (second, body) = open(&file).unwrap().remove(1);
    assert!(check_section(second, body, None, &limits).unwrap_err().is_rejection());

    let lie = bytes(&forge(HALVING, &[value(&["1"], 0), value(&["1"], 0)]));
    assert!(check_sections(2, open(&lie).unwrap(), &limits).unwrap_err().is_rejection());
}

#[test]
fn a_board_may_take_16_mib_and_no_more() {
    let of_size =
        |size: usize| Board::read(&format!("fields 1\nshape {}\n", "x".repeat(size - 16)));
    assert_eq!(verdict(of_size(1 << 24)), "verified");
    assert_eq!(verdict(of_size((1 << 24) + 1)), "rejected: a board may take at most 16 MiB");
}

#[test]
fn lines_and_options_count_against_the_limits() {
    // The 13 lines run on the heaps 1 and 0, and the one option has a field before and one after.
    let proof = forge(HALVING, &[value(&["1"], 1)]);
    assert_eq!(limited(&proof, |limits| limits.max_work = 2 * 13 + 2), "verified");
    assert!(limited(&proof, |limits| limits.max_work = 2 * 13 + 1).starts_with("unjudged"));
    assert_eq!(limited(&proof, |limits| limits.max_memory = 140), "verified");
    assert!(limited(&proof, |limits| limits.max_memory = 139).starts_with("unjudged"));
    let many = [proof[0].with(|section| section.positions = 1000)];
    assert!(limited(&many, |limits| limits.max_memory = 48_000).starts_with("rejected"));
    assert!(limited(&many, |limits| limits.max_memory = 47_999).starts_with("unjudged"));
}

#[test]
fn endless_growth_stops_at_the_memory_limit() {
    let many_moves = "move on\nadd p0 1\ngive t0\n".repeat(1000);
    let long_parts = format!("move on\nadd p0 1\ngive t0{}\n", " -1".repeat(255));
    let cases = [
        (1, "move more\ngive 0 0\n", wins(&["0"], false, false, true)),
        (1, &many_moves, wins(&["0"], false, false, true)),
        (256, &long_parts, wins(&[&["0"; 256].join(",")], false, false, true)),
    ];
    for (fields, moves, claims) in cases {
        let section = Section::new("board", &format!("fields {fields}\nshape x\n{moves}"), claims);
        let endless = [section.proved_by(3000, 3000, &[0; 3000])];
        let said = limited(&endless, |limits| limits.max_memory = 200_000);
        assert!(said.starts_with("unjudged") && said.contains("--max-memory"), "{said:.200}");
    }
}

#[test]
fn the_moves_of_nested_proofs_count_beyond_their_first_mib() {
    // Each of the 50 positions holds its 1000 moves and 1000 replies, at 16 bytes each.
    let text = format!("fields 1\nshape x\n{}", "move on\nadd p0 1\ngive t0\n".repeat(1000));
    let endless = [Section::new("board", &text, value(&["0"], 0)).proved_by(50, 50, &[0; 100])];
    let needed = 50 * 2000 * 16 - (1 << 20);
    assert!(limited(&endless, |limits| limits.max_memory = needed).starts_with("rejected"));
    assert!(limited(&endless, |limits| limits.max_memory = needed - 1).starts_with("unjudged"));
}

#[test]
fn a_long_position_is_reckoned_at_120_bytes_and_its_length() {
    let text = format!("fields 30\nshape x\nmove on\nadd p0 1\ngive t0{}\n", " 0".repeat(29));
    let claim = wins(&[&["0"; 30].join(",")], false, false, true);
    let endless = [Section::new("board", &text, claim).proved_by(20, 20, &[])];
    // The last of the 20 positions also needs room for its option, as if that had 60 wide fields.
    let needed = 20 * (120 + 30) + 120 + 600;
    assert!(limited(&endless, |limits| limits.max_memory = needed).starts_with("rejected"));
    assert!(limited(&endless, |limits| limits.max_memory = needed - 1).starts_with("unjudged"));
}

#[test]
fn a_sum_splits_into_its_parts_whatever_their_lengths() {
    let rules = BoardRules::new(HALVING, Earlier::default(), &Limits::default()).unwrap();
    assert_eq!(rules.board().moves[1].label, "'halve'");
    for heaps in [&[][..], &[64], &[1, 64], &[1, 65], &[-9000, 0, i64::MAX]] {
        let (_, parts) = rules.split(rules.start(&start(heaps)).unwrap(), &[]);
        assert!(parts.eq(heaps.iter().map(|heap| rules.start(&start([heap])).unwrap())));
    }
}

#[test]
fn sections_of_other_games_follow_none() {
    let heap = Section::new("subtraction", "amounts=1", value(&["0"], 0));
    let proved = heap.clone().proved_by(1, 0, &[]);
    assert!(judged(&[proved.clone(), heap]).starts_with("rejected: section 2"));
    let claim = verify(&bytes(&[proved.clone(), proved]), &[], &Limits::default()).unwrap();
    assert_eq!(claim.to_string().matches("the second player wins").count(), 2);
}
