//! Every line of play against the real `gamecert play`, with the naive rules as referee.

use crate::session::{Session, after};
use crate::writer::{self, Numbers, Replies, Shape};
use gamecert_input::wording::joined;
use gamecert_tests::naive::{self, moves, without};
use std::path::Path;

const WON: &str = "You have no move, so the certificate wins.";

struct Referee<'a> {
    file: &'a Path,
    k: u32,
    /// The replies that the file is known to give.
    written: &'a Replies,
    games: u64,
}

impl Referee<'_> {
    /// Plays one game, which begins with the moves of these indices and goes on with first moves.
    /// Returns each choice that was made, and out of how many.
    fn game(&mut self, choices: &[usize]) -> Vec<(usize, usize)> {
        let (k, (mut session, mut said)) = (self.k, Session::start(self.file));
        let mut position = naive::start(k);
        let own_move = |position: &mut Numbers, text: &str| {
            let played: Numbers = text.split('+').map(|number| number.parse().unwrap()).collect();
            assert!(moves(k, position).contains(&played), "k={k}: {text} in {position:?}");
            *position = without(position, &played);
            played
        };
        if let Some(opening) = after(&said, "opens with ") {
            own_move(&mut position, opening);
        }
        let mut made = Vec::new();
        while let legal @ [_, ..] = &moves(k, &position)[..] {
            let choice = choices.get(made.len()).copied().unwrap_or(0);
            made.push((choice, legal.len()));
            let key = (writer::part_of(k, &position), legal[choice].clone());
            said = session.say(joined(&legal[choice], "+"));
            position = without(&position, &legal[choice]);
            let reply = own_move(&mut position, after(&said, "replies ").expect(&said));
            assert_eq!(self.written.get(&key).unwrap_or(&reply), &reply, "k={k}: {key:?}");
        }
        assert!(said.contains(WON), "k={k}: {said}");
        session.end().expect(0, &[]);
        self.games += 1;
        made
    }
}

/// Returns how many different games there are.
fn play_all(file: &Path, k: u32, written: &Replies) -> u64 {
    let (mut referee, mut choices) = (Referee { file, k, written, games: 0 }, Vec::new());
    loop {
        let made = referee.game(&choices);
        let Some(turn) = made.iter().rposition(|&(choice, count)| choice + 1 < count) else {
            return referee.games;
        };
        choices = made[..=turn].iter().map(|&(choice, _)| choice).collect();
        choices[turn] += 1;
    }
}

fn play_all_written(shape: Shape, ks: impl Iterator<Item = u32>) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    let play = |k| {
        let file = folder.path().join(format!("{k}.gcert"));
        let written = writer::write(&file, k, shape);
        play_all(&file, k, &written)
    };
    let games = ks.map(play).sum();
    println!("{games} games");
    games
}

#[test]
fn a_winner_wins_every_line_with_the_written_replies() {
    assert!(play_all_written(Shape::Winner, 0..=18) > 200);
}

#[test]
fn a_grundy_value_wins_every_line_with_the_written_replies() {
    assert!(play_all_written(Shape::Grundy, 0..=21) > 200);
}

#[test]
fn a_proof_in_nested_parts_wins_every_line_with_the_written_replies() {
    assert!(play_all_written(Shape::Parts, 0..=18) > 100);
}

#[test]
fn what_the_prover_writes_wins_every_line() {
    let folder = tempfile::tempdir().unwrap();
    crate::gamecert(folder.path(), &["prove", "1..16", "--out", "."]).expect(0, &[]);
    let file = |k| folder.path().join(format!("A361457/k{k:03}.gcert"));
    let games: u64 = (1..=16).map(|k| play_all(&file(k), k, &Replies::new())).sum();
    println!("{games} games");
    assert!(games > 50);

    crate::gamecert(folder.path(), &["prove", "18", "--parts", "--out", "."]).expect(0, &[]);
    assert!(file(18).with_extension("parts").is_dir());
    assert!(play_all(&file(18), 18, &Replies::new()) > 100);
}
