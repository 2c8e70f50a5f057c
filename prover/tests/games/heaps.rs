//! Octal and subtraction games: tables, periods and misère play.

use anyhow::Result;
use fastrand::Rng;
use gamecert_check::Limits;
use gamecert_check::collection::{self, Proved};
use gamecert_check::kernel::{Claims, Start};
use gamecert_check::run::check_sections;
use gamecert_input::notation::listed;
use gamecert_prover::engines::heaps::{HeapEngine, PERIOD_LIMIT, Period, Periods};
use gamecert_prover::engines::{Engine, Hints, Session};
use gamecert_prover::progress::Monitor;
use gamecert_prover::writer::collection::{Section, seal};
use gamecert_prover::{Question, Resources, Task};
use gamecert_rules::Kind;
use std::collections::HashMap;

struct Game(HeapEngine, Monitor);

impl Game {
    fn new(name: &str, parameters: &str, periods: Periods) -> Self {
        let setup = Task::new(name, parameters, None, Question::Grundy).setup;
        Self(HeapEngine::new(&setup, periods).unwrap(), Monitor::start(String::new()))
    }

    fn session(monitor: &Monitor) -> Session<'_> {
        let resources = Resources { threads: 1, memory: 1 << 28 };
        Session {
            resources,
            in_parts: false,
            monitor,
            resume: None,
            parts: None,
            hints: Hints::NONE,
        }
    }

    fn ask(&mut self, kind: Kind, heaps: &[impl ToString]) -> Result<i64> {
        Ok(self.0.answer(kind, &[start(heaps)], &Self::session(&self.1))?[0])
    }

    /// The sections that prove its answers, each verified.
    fn checked(&mut self) -> Vec<Proved> {
        let sections = self.0.prove(&Self::session(&self.1)).unwrap();
        let file =
            seal(&Vec::from_iter(sections.into_iter().map(|it| Section { single: None, ..it })));
        check_sections(1, collection::open(&file).unwrap(), &Limits::default()).unwrap()
    }
}

fn start(heaps: &[impl ToString]) -> Start {
    heaps.iter().map(ToString::to_string).collect()
}

fn mex(values: impl Iterator<Item = u32> + Clone) -> u32 {
    (0..).find(|&value| values.clone().all(|other| other != value)).unwrap()
}

/// The digit of each amount from 0.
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
        digits.insert(0, if is_octal && random.u8(..4) == 0 { 4 } else { 0 });
        let amounts = (1..digits.len()).filter(|&amount| digits[amount] == 3);
        let (game, parameters) = match is_octal {
            true => ("octal", format!("code={}.{}", digits[0], listed(&digits[1..], ""))),
            false => ("subtraction", format!("amounts={}", listed(amounts, ","))),
        };
        (Self { digits, misere: HashMap::new() }, game, parameters)
    }

    fn options(&self, heap: usize) -> Vec<[usize; 2]> {
        let pairs =
            (0..heap).flat_map(|a| (heap.saturating_sub(a + 9)..=heap - a).map(move |b| [a, b]));
        let is_allowed = |&[a, b]: &[usize; 2]| {
            let left = u8::from(a > 0) + u8::from(b > 0);
            self.digits.get(heap - a - b).is_some_and(|digit| digit >> left & 1 == 1)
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
        let (mut naive, name, parameters) = Naive::random(random);
        let values = naive.values(120);
        let mut game = Game::new(name, &parameters, Periods::IfShorter);
        let mut asked = Vec::new();
        for _ in 0..6 {
            let heaps = Vec::from_iter((0..random.usize(..4)).map(|_| random.usize(..=120)));
            let value = heaps.iter().fold(0, |sum, &heap| sum ^ values[heap]);
            assert_eq!(game.ask(Kind::Grundy, &heaps).unwrap(), i64::from(value), "{parameters}");

            let few = Vec::from_iter(heaps.iter().map(|heap| heap % (18 / heaps.len())));
            let wins = naive.wins_misere(few.clone());
            assert_eq!(game.ask(Kind::Misere, &few).unwrap(), i64::from(wins), "{parameters}");
            asked.push((heaps, (start(&few), wins)));
        }
        let checked = game.checked();
        let (table, misere) = checked.split_last().unwrap();
        for (heaps, claim) in asked {
            assert!(heaps.iter().all(|&heap| table.heap_value(heap as u64) == Some(values[heap])));
            assert!(misere.iter().any(|proved| {
                matches!(&proved.section().claims, Claims::Wins { misere: true, starts, .. } if starts.contains(&claim))
            }));
        }
    }
}

#[test]
fn a_period_is_the_least_and_holds_far_beyond_its_table() {
    let random = &mut Rng::with_seed(7);
    let mut found = 0;
    for _ in 0..60 {
        let (naive, name, parameters) = Naive::random(random);
        let mut game = Game::new(name, &parameters, Periods::Always(200));
        let _ = game.ask(Kind::Grundy, &[0]);
        let Some(Period { from, length }) = game.0.period() else { continue };
        let values = naive.values(500);
        let proved = &game.checked()[0];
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
        let mut game = Game::new("octal", &format!("code={code}"), Periods::Always(PERIOD_LIMIT));
        game.ask(Kind::Grundy, &[0]).unwrap();
        assert_eq!(game.checked()[0].section().claims, Claims::Period { from, period });
    }
}

#[test]
fn a_heap_of_any_size_is_answered_by_the_period() {
    let mut game = Game::new("octal", "code=0.77", Periods::IfShorter);
    // 10^40 is 4 modulo 12, as 76 is.
    assert_eq!(game.ask(Kind::Grundy, &[format!("1{:040}", 0)]).unwrap(), 1);
    assert_eq!(game.checked()[0].heap_value(76), Some(1));
    let error = game.ask(Kind::Grundy, &[-1]).unwrap_err();
    assert_eq!(error.to_string(), "a heap is a whole number from 0, not -1");
}

#[test]
fn ten_thousand_questions_share_one_table() {
    let squares = format!("amounts={}", listed((1..=100).map(|n| n * n), ","));
    let mut game = Game::new("subtraction", &squares, Periods::IfShorter);
    let lost = Vec::from_iter((0..10_000).filter(|&n| game.ask(Kind::Wins, &[n]).unwrap() == 0));
    // A030193 of the OEIS, CC BY-SA 4.0.
    assert_eq!(lost[..10], [0, 2, 5, 7, 10, 12, 15, 17, 20, 22]);
    assert_eq!(game.checked()[0].section().claims, Claims::Table { corner: vec![9999] });

    let error = Game::new("subtraction", &squares, Periods::Always(15_000)).ask(Kind::Wins, &[0]);
    assert_eq!(
        error.unwrap_err().to_string(),
        "the heaps up to 15,000 prove no period: raise the limit with --period=LIMIT"
    );
}

#[test]
fn a_period_that_a_new_amount_ends_is_proved_as_a_table() {
    let mut game = Game::new("subtraction", "amounts=1", Periods::IfShorter);
    assert_eq!(game.ask(Kind::Grundy, &[99]).unwrap(), 1);
    let setup = || Task::new("subtraction", "amounts=1,100", None, Question::Grundy).setup;
    assert!(game.0.adopt(&[1, 100], 100, setup));
    assert_eq!(game.checked()[0].heap_value(99), Some(1));
}

/// The amounts so far often show a period, which the next amount ends.
#[test]
fn a_table_takes_more_amounts_only_beyond_the_heaps_that_it_has_answered() {
    let random = &mut Rng::with_seed(8);
    for _ in 0..40 {
        let all = Vec::from_iter((1..200).filter(|&amount| amount == 1 || random.u8(..40) == 0));
        let mut values: Vec<u32> = Vec::new();
        let mut game = Game::new("subtraction", "amounts=1", Periods::IfShorter);
        for heap in 0..200 {
            let amounts = &all[..all.partition_point(|&amount| amount <= heap)];
            values.push(mex(amounts.iter().map(|amount| values[(heap - amount) as usize])));
            let parameters = format!("amounts={}", listed(amounts, ","));
            let setup = || Task::new("subtraction", &parameters, None, Question::Grundy).setup;
            assert!(game.0.adopt(amounts, heap.into(), setup));
            assert_eq!(game.ask(Kind::Grundy, &[heap]).unwrap(), i64::from(values[heap as usize]));
        }
        assert!(!game.0.adopt(&[2], 5, || unreachable!()));
        let proved = &game.checked()[0];
        assert!((0..200).all(|heap| proved.heap_value(heap) == Some(values[heap as usize])));
    }
}
