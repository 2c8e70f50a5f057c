//! Proofs of boards, which are played by the labels of their moves.

use crate::gamecert;
use crate::referee::request;
use gamecert_check::kernel::Claims;
use gamecert_check::run::files;
use gamecert_view::{Request, Strategy};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

fn vectors() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/board-vectors/valid")
}

/// Plays every line, and demands that each ends as the claims say. `reply` has just been made.
fn visit(
    game: &mut dyn Strategy,
    claims: &Claims,
    reply: &str,
    line: &mut Vec<String>,
    done: &mut HashSet<String>,
) {
    let (position, moves) = (game.position(), game.moves());
    let is_endless = matches!(claims, Claims::Wins { endless: true, .. });
    assert!(is_endless || !line.contains(&position), "a cycle: {line:?}");
    match *claims {
        Claims::Bound { at_least, score, .. } if moves.is_empty() => {
            let ending = game.ending().unwrap();
            let result: i64 =
                ending.trim_end_matches('.').rsplit(' ').next().unwrap().parse().unwrap();
            assert!(if at_least { result >= score } else { result <= score }, "{line:?}");
        }
        Claims::Bound { .. } => {}
        _ => {
            let is_stuck =
                reply.is_empty() && (!line.is_empty() || game.aim().unwrap().side == "first");
            let misere = matches!(claims, Claims::Wins { misere: true, .. });
            assert_eq!(is_stuck, misere && moves.is_empty(), "{line:?}, then {position}");
        }
    }
    if done.insert(position.clone()) {
        line.push(position);
        for place in 0..moves.len() {
            let reply = game.play(place).unwrap();
            visit(game, claims, &reply, line, done);
            assert!(game.undo());
        }
        line.pop();
    }
}

#[test]
fn every_claim_of_every_vector_holds_in_every_line() {
    let mut played = 0;
    for file in fs::read_dir(vectors()).unwrap().map(|entry| entry.unwrap().path()) {
        let gamecert_check::kernel::Claim::Collection(sections) = files::peek(&file).unwrap().claim
        else {
            panic!("{} is no collection", file.display());
        };
        let each = sections.iter().flat_map(|section| {
            let count = match &section.claims {
                Claims::Values(values) => values.len(),
                Claims::Wins { starts, .. } => starts.len(),
                Claims::Bound { starts, .. } => starts.len(),
                _ => 0,
            };
            vec![&section.claims; count]
        });
        for (claims, number) in each.zip(1..) {
            println!("{} --claim {number}", file.display());
            let asked = Request { claim: Some(number), ..request(&file) };
            let shown = asked.open("play", |mut subject| {
                let opening = subject.strategy.opening().unwrap_or_default();
                visit(
                    &mut *subject.strategy,
                    claims,
                    &opening,
                    &mut Vec::new(),
                    &mut HashSet::new(),
                );
                Ok(())
            });
            shown.unwrap();
            played += 1;
        }
    }
    assert!(played > 100, "{played}");
}

/// The example of format-boards §7, whose second section rests on the first.
#[test]
fn moves_go_by_their_labels_and_say_their_part_in_a_sum() {
    let explain =
        |more: &[&str]| gamecert(&vectors(), &[&["explain", "parts-example.gcert"], more].concat());
    explain(&[]).expect(
        0,
        &[
            "A board of 2 moves, from 3: the second player wins",
            "'take'      'halve'\n",
            "'halve'     'take' in 2",
        ],
    );
    explain(&["--line", "halve"]).expect(0, &["Position: 1 + 1\n", "'take' in 1 'take'"]);
    explain(&["--position", "1"]).expect(0, &["Claim 1 of 2", "opens with 'take'"]);
    explain(&["--line", "double"]).expect(2, &["no such move"]);
}

const RULES: &str = r#"
from gamecert import *
FIRST = 1
def take(p, number):
    left, lead, mover = p
    if number in left:
        lead += mover * number
        return left - {number}, lead, -mover if mover * lead >= 0 else mover
def bowl(row, move):
    skipped, pins = move
    if skipped + pins <= row:
        return Sum(skipped, row - skipped - pins)
def term(n):
    if n == 1:
        game = board(take, range(4, 0, -1), (frozenset(range(1, 5)), 0, 1))
        return score(game, lambda p: p[2] == 1, lambda p: p[1])
    return sum(grundy(board(bowl, [(a, b) for a in range(7) for b in (1, 2)], Each([3, 7]))))
"#;

#[test]
fn a_users_board_is_shown_in_the_users_terms_with_or_without_its_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.py"), RULES).unwrap();
    let run = |words: &str| gamecert(folder.path(), &words.split(' ').collect::<Vec<_>>());
    run("prove --rules my.py 1..2 --threads 1").expect(0, &[]);
    run("explain out --rules my.py --term 1").expect(0, &["the board at ({1, 2, 3, 4}, 0, 1)"]);
    // Kayles has the values 3 and 2 at rows of 3 and 7.
    run("explain out --rules my.py --term 2 --claim 1")
        .expect(0, &["my a(2) = 5", "the board at 3: 3", "opens with (1, 1).", "Position: 1 + 1"]);
    run("explain out --rules my.py --term 2 --claim 1 --line 0,1")
        .expect(0, &["plays (0, 1) in 1, and the certificate replies (0, 1) in 1."]);

    let data = crate::report::data(&crate::report::page(&folder.path().join("out"), 0));
    let claims = data["files"].as_array().unwrap().iter().map(|it| &it["claimed"]["count"]);
    let claims: u64 = claims.map(|count| count.as_u64().unwrap()).sum();
    assert_eq!(data["games"].as_object().unwrap().len() as u64, claims);
    assert!(data["games"].to_string().contains("Position: ({1, 2, 3, 4}, 0, 1)"));
}
