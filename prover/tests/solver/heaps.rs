//! Octal and subtraction games: tables, periods and misère play.

use crate::harness::{Checked, ROOMY, at, built_in, mex};
use fastrand::Rng;
use gamecert_check::kernel::Claims;
use gamecert_input::notation::listed;
use gamecert_prover::engines::solver::{PERIOD_LIMIT, Period};
use std::collections::HashMap;

/// The digit of each amount from 1.
struct Naive {
    digits: Vec<u8>,
    misere: HashMap<Vec<usize>, bool>,
}

impl Naive {
    /// With its game and parameters.
    fn random(random: &mut Rng) -> (Self, &'static str, String) {
        let is_octal = random.bool();
        let digit = |_| if is_octal { random.u8(..8) } else { 3 * random.u8(..2) };
        let mut digits = Vec::from_iter((0..if is_octal { 2 } else { 8 }).map(digit));
        digits.truncate(random.usize(..=digits.len()));
        digits.push(if is_octal { random.u8(1..8) } else { 3 });
        let amounts = (1..=digits.len()).filter(|amount| digits[amount - 1] == 3);
        let (game, parameters) = match is_octal {
            true => ("octal", format!("code=0.{}", listed(&digits, ""))),
            false => ("subtraction", format!("amounts={}", listed(amounts, ","))),
        };
        (Self { digits, misere: HashMap::new() }, game, parameters)
    }

    fn options(&self, heap: usize) -> Vec<[usize; 2]> {
        let pairs =
            (0..heap).flat_map(|a| (heap.saturating_sub(a + 9)..heap - a).map(move |b| [a, b]));
        let is_allowed = |&[a, b]: &[usize; 2]| {
            let left = u8::from(a > 0) + u8::from(b > 0);
            self.digits.get(heap - a - b - 1).is_some_and(|digit| digit >> left & 1 == 1)
        };
        pairs.filter(is_allowed).collect()
    }

    fn values(&self, last: usize) -> Vec<u32> {
        let mut values: Vec<u32> = Vec::new();
        for heap in 0..=last {
            values.push(mex(self.options(heap).iter().map(|&[a, b]| values[a] ^ values[b])));
        }
        values
    }

    fn wins_misere(&mut self, mut heaps: Vec<usize>) -> bool {
        heaps.retain(|&heap| heap > 0);
        heaps.sort_unstable();
        if let Some(&wins) = self.misere.get(&heaps) {
            return wins;
        }
        let mut options = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            let others = [&heaps[..index], &heaps[index + 1..]].concat();
            options.extend(self.options(heap).iter().map(|left| [left, &others[..]].concat()));
        }
        let wins = options.is_empty() || options.into_iter().any(|to| !self.wins_misere(to));
        self.misere.insert(heaps, wins);
        wins
    }
}

#[test]
fn normal_and_misere_play_equal_the_naive_solver() {
    let random = &mut Rng::with_seed(6);
    for _ in 0..150 {
        let (mut naive, game, parameters) = Naive::random(random);
        let values = naive.values(120);
        let mut solver = built_in(game, &parameters);
        let mut asked = Vec::new();
        for _ in 0..6 {
            let heaps = Vec::from_iter((0..random.usize(..4)).map(|_| random.usize(..=120)));
            let start = Vec::from_iter(heaps.iter().map(usize::to_string));
            let value = heaps.iter().fold(0, |sum, &heap| sum ^ values[heap]);
            assert_eq!(solver.grundy(&start, ROOMY).unwrap(), value, "{parameters}");

            let few = Vec::from_iter(heaps.iter().map(|heap| heap % (18 / heaps.len())));
            let start = Vec::from_iter(few.iter().map(usize::to_string));
            let wins = naive.wins_misere(few);
            assert_eq!(solver.wins(&start, true, ROOMY).unwrap(), wins, "{parameters}");
            asked.push((heaps, start, wins));
        }
        let checked = Checked::of_built_in(&mut *solver);
        let [_, table] = &checked.0[..] else { panic!("one section for each kind of play") };
        for (heaps, start, wins) in asked {
            assert!(heaps.iter().all(|&heap| table.heap_value(heap as u64) == Some(values[heap])));
            assert!(checked.has_misere_winner(&start, wins));
        }
    }
}

#[test]
fn a_period_is_the_least_and_holds_far_beyond_its_table() {
    let random = &mut Rng::with_seed(7);
    let mut found = 0;
    for _ in 0..60 {
        let (naive, game, parameters) = Naive::random(random);
        let mut solver = built_in(game, &parameters);
        let Ok(Period { from, length }) = solver.period(200, ROOMY) else { continue };
        let values = naive.values(500);
        let proved = &Checked::of_built_in(&mut *solver).0[0];
        assert!((0..=500).all(|heap| proved.heap_value(heap as u64) == Some(values[heap])));
        let holds = |from: u32, length: u32| {
            values[from as usize..].starts_with(&values[(from + length) as usize..])
        };
        assert!(
            (from == 0 || !holds(from - 1, length)) && (1..length).all(|less| !holds(from, less))
        );
        found += 1;
    }
    assert!(found >= 30, "{found}");
}

#[test]
fn kayles_and_dawson_s_chess_have_their_periods() {
    for (code, from, period) in [("0.77", 71, 12), ("0.137", 52, 34), ("0.07", 53, 34)] {
        let mut solver = built_in("octal", &format!("code={code}"));
        assert_eq!(solver.period(PERIOD_LIMIT, ROOMY).unwrap(), Period { from, length: period });
        let checked = Checked::of_built_in(&mut *solver);
        assert!(checked.claims().eq([&Claims::Period { from, period }]));
    }
}

#[test]
fn a_heap_of_any_size_is_answered_by_the_period() {
    let mut solver = built_in("octal", "code=0.77");
    // 10^40 is 4 modulo 12, as 76 is.
    let huge = format!("1{}", "0".repeat(40));
    assert_eq!(solver.grundy(&at(huge), ROOMY).unwrap(), 1);
    assert_eq!(Checked::of_built_in(&mut *solver).0[0].heap_value(76), Some(1));
    let error = solver.grundy(&at("-1"), ROOMY).unwrap_err();
    assert_eq!(error.to_string(), "a heap is a whole number from 0, not -1");
}

#[test]
fn ten_thousand_questions_share_one_table() {
    let squares = listed((1..=100).map(|n| n * n), ",");
    let mut solver = built_in("subtraction", &format!("amounts={squares}"));
    let lost = Vec::from_iter((0..10_000).filter(|&n| !solver.wins(&at(n), false, ROOMY).unwrap()));
    // A030193 of the OEIS, CC BY-SA 4.0.
    assert_eq!(lost[..10], [0, 2, 5, 7, 10, 12, 15, 17, 20, 22]);
    assert!(
        Checked::of_built_in(&mut *solver).claims().eq([&Claims::Table { corner: vec![9999] }])
    );

    let error = solver.period(15_000, ROOMY).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the heaps up to 15,000 prove no period: raise the limit with --period=LIMIT"
    );
}
