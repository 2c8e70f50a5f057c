//! Seeded parameters and positions of every game, on which solver, checker and naive solver agree.

use crate::naive::{Naive, all_up_to};
use crate::{certified, grundy, table};
use fastrand::Rng;
use gamecert_check::Winner;
use gamecert_check::games::definitions;
use gamecert_check::games::heaps::table::NO_POSITION;
use gamecert_input::wording::joined;
use gamecert_prover::{Question, Task};

pub struct Case {
    pub parameters: String,
    /// Remaining items, or heaps that need not be a position.
    pub numbers: Vec<u32>,
    pub has_heaps: bool,
}

/// The games of format 1. `digraphs.rs` has the one other.
pub fn names() -> impl Iterator<Item = &'static str> {
    definitions().map(|definition| definition.name).filter(|&name| name != "digraph")
}

fn list(members: Vec<String>) -> String {
    if members.is_empty() { "-".to_owned() } else { members.join("/") }
}

fn some_of(items: impl IntoIterator<Item = u32>, count: usize, random: &mut Rng) -> Vec<u32> {
    let mut chosen = random.choose_multiple(items, count);
    chosen.sort_unstable();
    chosen
}

/// A dense patch of at most 14 cells somewhere on a board.
pub fn patch(rows: u32, cols: u32, random: &mut Rng) -> Vec<u32> {
    let (height, width) = (random.u32(2..=6).min(rows), random.u32(2..=6).min(cols));
    let (top, left) = (random.u32(..=rows - height), random.u32(..=cols - width));
    let cells = (top..top + height).flat_map(|r| (left..left + width).map(move |c| r * cols + c));
    some_of(cells, random.usize(4..=14), random)
}

/// Sides whose boards end at and beside the edges of words.
pub fn sides(random: &mut Rng) -> (u32, u32) {
    let edges = [(7, 9), (8, 8), (5, 13), (1, 127), (2, 64), (3, 43), (16, 16), (1, 256), (128, 2)];
    let (rows, cols) = match random.bool() {
        true => edges[random.usize(..edges.len())],
        false => (random.u32(1..=7), random.u32(1..=7)),
    };
    if random.bool() { (rows, cols) } else { (cols, rows) }
}

fn item_case(game: &str, random: &mut Rng) -> Option<(String, Vec<u32>)> {
    let (rows, cols) = sides(random);
    let board = format!("rows={rows};cols={cols}");
    // A few of these are in play, so that large games stay easy for the naive solver.
    let count = [9, 12, 63, 64, 65, 127, 128, 129, 256][random.usize(..9)];
    let active =
        some_of((count.max(14) - 14..count).chain([0]).skip(1), random.usize(2..=10), random);
    let active: Vec<_> = std::collections::BTreeSet::from_iter(active).into_iter().collect();
    let pairs = |random: &mut Rng| {
        let pairs = (0..random.usize(..16)).map(|_| some_of(active.clone(), 2, random));
        list(pairs.filter(|pair| pair.len() == 2).map(|pair| joined(&pair, ",")).collect())
    };
    let all = joined(Vec::from_iter(0..count), ",");
    Some(match (game, random.u8(..4)) {
        ("sum-removal", _) => {
            (format!("k={}", count.min(24)), some_of(1..count.min(24), 14, random))
        }
        ("divisor-removal", _) => {
            let smooth = (2..=count + 1).filter(|n| 720 % n == 0 || n > &count);
            (format!("k={}", count + 1), some_of(smooth, 12, random))
        }
        ("cram", _) => (board, patch(rows, cols, random)),
        ("node-kayles", 0) => (format!("graph=grid;{board}"), patch(rows, cols, random)),
        ("node-kayles", 1) => (format!("graph=path;n={count}"), active),
        ("node-kayles", 2) => {
            let n = random.u32(1..=16);
            (format!("graph=queens;n={n}"), some_of(0..n * n, 12, random))
        }
        ("node-kayles", _) => {
            let n = [5, 6, 7, 8, 32, 33, 64, 65, 128][random.usize(..9)];
            let near_the_seam = (0..2 * n).filter(|v| v % n < 4 || v % n >= n - 4);
            (format!("graph=petersen;n={n}"), some_of(near_the_seam, 12, random))
        }
        ("annihilation", _) => {
            (format!("n={count};arcs={}", pairs(random)), some_of(active.clone(), 4, random))
        }
        ("own-graph", _) => (format!("vertices={all};edges={}", pairs(random)), active),
        ("own-removal", widest) => {
            let moves = (0..random.usize(..12)).map(|_| {
                let needs = some_of(active.clone(), random.usize(1..=widest.max(1).into()), random);
                let also = some_of(active.clone(), random.usize(..3), random);
                let plus = if also.is_empty() { "" } else { "+" };
                format!("{}{plus}{}", joined(&needs, ","), joined(&also, ","))
            });
            (format!("items={all};moves={}", list(moves.collect())), active)
        }
        _ => return None,
    })
}

/// The parameters, and how many heaps there are.
fn heap_case(game: &str, random: &mut Rng) -> (String, u32) {
    let (small, heaps) = (random.u32(1..=4), random.u32(1..=3));
    let alpha = ["phi", "sqrt2", "sqrt3"][random.usize(..3)];
    let mut vectors = |least| {
        let count = random.usize(least..=3);
        let vectors = all_up_to(&vec![3; heaps as usize]).split_off(1);
        list(random.choose_multiple(vectors, count).iter().map(|v| joined(v, ",")).collect())
    };
    match game {
        "nim" => (String::new(), heaps),
        "nim-adjoined" => (format!("vectors={}", vectors(1)), heaps),
        "own-heaps" => {
            (format!("heaps={heaps};take={};multiples={}", vectors(0), vectors(0)), heaps)
        }
        "wythoff" => (String::new(), 2),
        "wythoff-pass" => (String::new(), 3),
        "wythoff-w" | "wythoff-t" | "wythoff-terminal" => (format!("k={}", small - 1), 2),
        "wythoff-heaps" => (format!("k={}", small.max(3)), small.max(3)),
        "wythoff-st" => (format!("s={heaps};t={small}"), 2),
        "invariant" | "invariant-star" => (format!("alpha={alpha}"), 2),
        "subtraction-pass" => (format!("n={heaps}"), 2),
        "slow-nim" => {
            let counts = some_of(1..=small, heaps as usize, random);
            (format!("n={small};a={}", joined(&counts, ",")), small)
        }
        "chocolate-triangle" => (format!("k={small}"), 3),
        "chocolate-step" => (format!("k={small}"), 2),
        "chromatic-nim" => {
            let sets = [format!("beatty-{alpha}"), format!("multiples-{small}"), "evil".to_owned()];
            (format!("red={}", random.choice(sets).unwrap()), 2)
        }
        "subtraction" => (format!("amounts={}", joined(some_of(1..12, 3, random), ",")), 1),
        "octal" => (format!("code=0.{:02o}{}", random.u8(..64), random.u8(1..8)), 1),
        "mouse" => (String::new(), 2),
        "rat" => (String::new(), 3),
        "large-rat" => (format!("d={}", heaps.max(2)), heaps.max(2)),
        "lexicode" => (format!("d={}", small + heaps - 1), 1),
        _ => panic!("{game} needs random cases in this file"),
    }
}

impl Case {
    pub fn new(game: &str, random: &mut Rng) -> Self {
        if let Some((parameters, numbers)) = item_case(game, random) {
            return Self { parameters, numbers, has_heaps: false };
        }
        let (parameters, heaps) = heap_case(game, random);
        let most = if game == "octal" { 20 } else { [70, 15, 5, 3][heaps as usize - 1] };
        let is_pass = |heap| game.ends_with("-pass") && heap == heaps;
        let mut numbers: Vec<_> =
            (1..=heaps).map(|heap| random.u32(..=if is_pass(heap) { 2 } else { most })).collect();
        if ["mouse", "rat"].contains(&game) {
            numbers.iter_mut().for_each(|heap| *heap *= 2);
            numbers.sort_unstable();
        }
        Self { parameters, numbers, has_heaps: true }
    }
}

#[test]
fn solver_checker_and_naive_solver_agree() {
    let random = &mut Rng::with_seed(3);
    for game in names() {
        let mut values = std::collections::BTreeSet::new();
        for _ in 0..if Case::new(game, random).has_heaps { 20 } else { 150 } {
            let Case { parameters, numbers, has_heaps } = Case::new(game, random);
            let mut naive = Naive::new(game, &parameters);
            if has_heaps {
                let value = |at: &Vec<u32>| {
                    if naive.is_position(at) { naive.value(at) } else { NO_POSITION }
                };
                let expected: Vec<_> = all_up_to(&numbers).iter().map(value).collect();
                let task = table(game, &parameters, &numbers);
                assert_eq!(certified(&task).table(), expected, "{task:?}");
            }
            if naive.is_position(&numbers) {
                let (expected, task) =
                    (naive.value(&numbers), grundy(game, &parameters, Some(&numbers)));
                assert_eq!(certified(&task).grundy(), Some(expected), "{task:?}");
                let winner = certified(&Task { question: Question::Winner, ..task }).winner();
                assert_eq!(winner == Some(Winner::Second), expected == 0);
                values.insert(expected);
            }
        }
        assert!(values.len() >= 3, "the cases of {game} are too dull: {values:?}");
    }
}

#[test]
fn values_beyond_the_search_s_bit_set_are_found() {
    // Taking item i takes all before it: a Nim heap.
    let take = |i: u32| format!("{i}+{}", joined(Vec::from_iter(0..=i), ","));
    let items = joined(Vec::from_iter(0..200), ",");
    let parameters = format!("items={items};moves={}", list((0..200).map(take).collect()));
    assert_eq!(certified(&grundy("own-removal", &parameters, None)).grundy(), Some(200));
}
