//! Boards: the prover's evaluator against the checker's, and threads, parts and hints.

use crate::harness::{Checked, Solver, at, built_in, collection, setup};
use fastrand::Rng;
use gamecert_check::collection::open;
use gamecert_check::games::board::Board;
use gamecert_prover::engines::hints_in;
use gamecert_rules::Kind;
use std::collections::HashMap;
use std::fmt::Write;

const KINDS: [Kind; 5] = [Kind::Grundy, Kind::Wins, Kind::Misere, Kind::Outcome, Kind::Score];

/// Steps that are always defined and stay small. Rules with one `form` differ only in constants.
fn random_rule(form: u64, random: &mut Rng, may_split: bool) -> String {
    let form = &mut Rng::with_seed(form);
    let mut rule = "lt 0 p0\nif t0\n".to_owned();
    let mut steps = 1;
    for _ in 0..form.usize(1..6) {
        let mut operand = || match form.usize(..4) {
            0 => random.i64(-5..9).to_string(),
            1 => format!("t{}", form.usize(..steps)),
            field => format!("p{}", field % 2),
        };
        let [a, b, c] = [(); 3].map(|()| operand());
        let plain = ["add", "sub", "mul", "and", "or", "xor", "lt", "eq", "min", "max"];
        let step = match form.usize(..16) {
            10 => format!("div {a} {}", random.choice([-3, 2, 5]).unwrap()),
            11 => format!("mod {a} {}", random.choice([-3, 2, 5]).unwrap()),
            12 => format!("shl {a} {}", random.usize(..3)),
            13 => format!("shr {a} {}", random.choice([0, 1, 70]).unwrap()),
            14 => format!("count {a}"),
            15 => format!("select {a} {b} {c}"),
            index => format!("{} {a} {b}", plain[index]),
        };
        writeln!(rule, "{step}\nmod t{steps} 5\nget 0 t{}", steps + 1).unwrap();
        steps += 3;
        if form.usize(..4) == 0 {
            writeln!(rule, "{} t{}", form.choice(["if", "unless"]).unwrap(), steps - 1).unwrap();
        }
    }
    let (last, less, other) = (steps - 1, steps, steps + 1);
    writeln!(rule, "sub p0 {}\ndiv p0 4", random.usize(1..4)).unwrap();
    rule + &match form.usize(..6) {
        0 if may_split => format!("give t{less} t{last} t{other} -1\n"),
        1 if may_split => "give\n".to_owned(),
        _ => format!("give t{less} t{last}\n"),
    }
}

fn random_board(random: &mut Rng, may_split: bool) -> String {
    let mut board = "fields 2\nshape [\"int\",\"int\"]\ntable 0 -2 3 0 1\n".to_owned();
    let forms = [(); 3].map(|()| random.u64(..));
    for played in 0..random.choice([2, 5, 40]).unwrap() {
        writeln!(board, "move {played}").unwrap();
        for _ in 0..random.usize(..3) {
            board += &random_rule(random.choice(forms).unwrap(), random, may_split);
        }
    }
    board + "maximises\nand p0 1\ngive t0\nresult\nif p1\nsub p1 p0\ngive t0\ngive 7\n"
}

/// The value and the score of each component, by the checker's evaluator and plain recursion.
fn solved(board: &Board, at: [i64; 2], known: &mut HashMap<[i64; 2], (i64, i64)>) -> (i64, i64) {
    if let Some(&found) = known.get(&at) {
        return found;
    }
    let run = |rules| {
        let mut slots = [&at, &board.slots[2..]].concat();
        let given = board.run(rules, &mut slots).unwrap()?;
        Some(Vec::from_iter(given.iter().map(|&slot| slots[slot])))
    };
    let mut sum = |fields: Vec<i64>| {
        let each = fields.chunks(2).map(|own| solved(board, [own[0], own[1]], known));
        each.fold((0, 0), |(sum, _), (value, score)| (sum ^ value, score))
    };
    let options =
        Vec::from_iter(board.moves.iter().filter_map(|own| run(&own.rules)).map(&mut sum));
    let value = (0..).find(|&value| options.iter().all(|option| option.0 != value)).unwrap();
    let scores = options.iter().map(|option| option.1);
    let best = if run(&board.maximises) == Some(vec![0]) { scores.min() } else { scores.max() };
    known.insert(at, (value, best.unwrap_or_else(|| run(&board.result).unwrap()[0])));
    known[&at]
}

#[test]
fn random_boards_are_solved_and_proved_whole_and_in_parts() {
    let random = &mut Rng::with_seed(7);
    let mut most_sections = 0;
    for round in 0..60 {
        let may_split = round % 2 == 0;
        let text = random_board(random, may_split);
        let (board, known) = (Board::read(&text).unwrap(), &mut HashMap::new());
        let fields =
            [(); 5].map(|()| [random.i64(0..if may_split { 9 } else { 90 }), random.i64(-2..3)]);
        let starts = fields.map(|[one, other]| at(format!("{one},{other}")));
        let mut solver = built_in("board", &text);
        solver.in_parts = round % 4 < 2;
        for kind in KINDS.into_iter().filter(|&kind| !may_split || kind != Kind::Score) {
            for (at, answer) in fields.into_iter().zip(solver.answers(kind, &starts).unwrap()) {
                let (value, score) = solved(&board, at, known);
                match kind {
                    Kind::Grundy => assert_eq!(answer, value, "{text}"),
                    Kind::Score => assert_eq!(answer, score, "{text}"),
                    Kind::Misere => {}
                    _ => assert_eq!(answer, i64::from(value != 0), "{text}"),
                }
            }
        }
        let checked = Checked::of_built_in(&mut solver);
        assert!(checked.has_value(&starts[0], Some(solved(&board, fields[0], known).0 as u32)));
        most_sections = most_sections.max(checked.0.len());
    }
    assert!(most_sections > 25, "{most_sections}");
}

/// Two neighbours are taken from a board of four rows. The score says who moved last.
fn dominoes(cols: u32) -> String {
    let mut board = "fields 2\nshape [\"int\",\"bool\"]\n".to_owned();
    let across = (0..4 * cols).filter(|cell| cell % cols + 1 < cols).map(|cell| 3 << cell);
    for cells in across.chain((0..3 * cols).map(|cell| (1u64 << cols | 1) << cell)) {
        let rule =
            format!("and p0 {cells}\neq t0 {cells}\nif t1\nxor p0 {cells}\nxor p1 1\ngive t2 t3");
        writeln!(board, "move {cells}\n{rule}").unwrap();
    }
    board + "maximises\ngive p1\nresult\ncount p0\ngive t0\n"
}

#[test]
fn threads_a_small_memory_and_hints_change_the_work_and_not_the_answer() {
    let (text, start) = (dominoes(5), at(format!("{},1", (1 << 20) - 1)));
    let nodes = |solver: &Solver| solver.engine.costs().nodes.unwrap();
    for kind in [Kind::Grundy, Kind::Misere, Kind::Score] {
        let mut alone = built_in("board", &text).with(1, 1 << 30);
        let answer = alone.answer(kind, &start).unwrap();
        let file = collection(alone.sections().unwrap());

        let mut together = built_in("board", &text).with(4, 1 << 24);
        together.in_parts = true;
        assert_eq!(together.answer(kind, &start).unwrap(), answer);
        Checked::of_built_in(&mut together);

        let mut hinted = built_in("board", &text).with(1, 1 << 30);
        hinted.hints = hints_in(&setup("board", &text), &open(&file).unwrap(), 10_000).unwrap();
        assert_eq!(hinted.answer(kind, &start).unwrap(), answer);
        Checked::of_built_in(&mut hinted);
        assert!(nodes(&hinted) < nodes(&alone), "{kind:?}: {} {}", nodes(&hinted), nodes(&alone));
    }
}

#[test]
fn a_long_game_is_cut_into_claims_that_the_checker_can_nest() {
    let rule =
        |amount| format!("move {amount}\nlt p0 {amount}\nunless t0\nsub p0 {amount}\ngive t1\n");
    let text = format!("fields 1\nshape \"int\"\n{}", [1, 3, 4].map(rule).concat());
    let mut solver = built_in("board", &text);
    // The lost heaps are 0 and 2 modulo 7.
    assert!(!solver.wins(&at(140_002), false).unwrap());
    assert!(Checked::of_built_in(&mut solver).has_value(&at(140_002), Some(0)));
}

#[test]
fn a_search_stops_at_a_step_that_overflows_or_is_undefined() {
    for (step, cause) in
        [("mul p0 4611686018427387904", "more than 64 bits"), ("div 1 0", "divides by 0")]
    {
        let text = format!("fields 1\nshape \"int\"\nmove 'up'\n{step}\nadd p0 1\ngive t1\n");
        let error = built_in("board", &text).grundy(&at(0)).unwrap_err().to_string();
        assert!(error.starts_with("in the move 'up'") && error.ends_with(cause), "{error}");
    }
}
