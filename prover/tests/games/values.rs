//! The rows of `values.tsv`. `tests/bench/games.py values` proves those that are too slow here.

use crate::{certified, numbers};
use gamecert_check::Winner;
use gamecert_prover::{Question, Task};

fn is_slow(game: &str, parameters: &str) -> bool {
    let size = || parameters.rsplit('=').next().unwrap().parse::<u32>().unwrap();
    match game {
        "sum-removal" => size() > 30,
        "divisor-removal" => size() > 84,
        "node-kayles" => parameters.contains("queens") && size() > 10,
        "cram" => ["rows=4;cols=9", "rows=5;cols=7", "rows=5;cols=8", "rows=5;cols=9"]
            .contains(&parameters),
        _ => false,
    }
}

#[test]
fn every_row_is_proved_and_checked() {
    let (mut proved, mut slow) = (0, 0);
    for row in include_str!("../values.tsv").lines().skip(1) {
        let [game, parameters, position, expected, _] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("malformed row {row}");
        };
        if position == "all" && is_slow(game, parameters) {
            slow += 1;
            continue;
        }
        let parameters = if parameters == "-" { "" } else { parameters };
        let start = (position != "all").then(|| numbers(position));
        let ask = |question| certified(&Task::new(game, parameters, start.clone(), question));
        let winner = if ["0", "P"].contains(&expected) { Winner::Second } else { Winner::First };
        assert_eq!(ask(Question::Winner).winner(), Some(winner), "{row}");
        if let Ok(value) = expected.parse() {
            assert_eq!(ask(Question::Grundy).grundy(), Some(value), "{row}");
        }
        proved += 1;
    }
    assert_eq!((proved, slow), (3401, 19));
}
