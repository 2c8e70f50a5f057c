//! Tables, periods and collections of built-in games.

use crate::gamecert;
use crate::referee::{At, Lines, request};
use gamecert_check::run::Certificates;
use gamecert_view::Request;
use std::collections::BTreeSet;
use std::path::PathBuf;
use tempfile::{TempDir, tempdir};

fn prove(arguments: &str) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let words = format!("prove --threads 1 --game {arguments}");
    gamecert(folder.path(), &words.split(' ').collect::<Vec<_>>()).expect(0, &[]);
    let found = Certificates::find(&[folder.path()], &Default::default());
    let mut paths = found.files().iter().map(|file| file.path.clone());
    let file = paths.find(|path| !path.to_str().unwrap().contains(".parts")).unwrap();
    (folder, file)
}

fn distinct(options: impl IntoIterator<Item = At>) -> Vec<At> {
    BTreeSet::from_iter(options).into_iter().collect()
}

/// The options of a sum, where `leaves` gives the pairs that can replace a heap.
pub fn in_sum(heaps: &At, leaves: impl Fn(u32) -> Vec<[u32; 2]>) -> Vec<At> {
    let mut options = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        for left in leaves(heap) {
            let mut option = [&heaps[..index], &left, &heaps[index + 1..]].concat();
            option.retain(|&heap| heap > 0);
            option.sort();
            options.push(option);
        }
    }
    distinct(options)
}

pub fn kayles(heaps: &At) -> Vec<At> {
    let splits = |rest| (0..=rest).map(move |left| [left, rest - left]);
    in_sum(heaps, |heap| (heap.saturating_sub(2)..heap).flat_map(splits).collect())
}

fn wythoff(at: &At) -> Vec<At> {
    let smaller = (0..=at[0]).flat_map(|x| (0..=at[1]).map(move |y| vec![x, y]));
    let is_move = |to: &At| match [at[0] - to[0], at[1] - to[1]] {
        [0, 0] => false,
        [x, y] => x == 0 || y == 0 || x == y,
    };
    smaller.filter(is_move).collect()
}

#[test]
fn a_table_wins_every_line_from_each_cell() {
    let (_folder, file) = prove("wythoff --position=0..5,0..7");
    for (x, y) in (0..=5).flat_map(|x| (0..=7).map(move |y| (x, y))) {
        let position = format!("{x},{y}");
        let lines = Lines::of(&Request { position: Some(&position), ..request(&file) }, &wythoff);
        assert!(lines.start == [x, y] && lines.are_won(false), "{position}");
        let is_lost = [(0, 0), (1, 2), (3, 5), (4, 7)].contains(&(x.min(y), x.max(y)));
        assert_eq!(lines.side == "second", is_lost);
    }
}

#[test]
fn sums_of_heaps_are_won_from_a_table_a_period_or_in_misere_play() {
    let nim = |heaps: &At| in_sum(heaps, |heap| (0..heap).map(|rest| [rest, 0]).collect());
    let (_folder, file) = prove("nim --position=3,5,7 --grundy");
    assert!(Lines::of(&request(&file), &nim).are_won(false));
    let (_folder, file) = prove("octal --params=code=0.77 --position=4,11");
    assert!(Lines::of(&request(&file), &kayles).are_won(false));

    let (_folder, file) = prove("subtraction --params=amounts=2,4,7 --period");
    let rests = |heap: u32| [2, 4, 7].into_iter().filter_map(move |it| heap.checked_sub(it));
    let subtract = |heaps: &At| in_sum(heaps, |heap| rests(heap).map(|rest| [rest, 0]).collect());
    for position in ["100", "101", "102", "9,40"] {
        let request = Request { position: Some(position), ..request(&file) };
        assert!(Lines::of(&request, &subtract).are_won(false));
    }

    let (_folder, file) = prove("octal --params=code=0.77 --misere 1..9");
    for heap in 1..=9 {
        let position = heap.to_string();
        let lines = Lines::of(&Request { position: Some(&position), ..request(&file) }, &kayles);
        assert!(lines.start == [heap] && lines.are_won(true) && !lines.are_won(false));
    }
}

#[test]
fn a_game_on_items_is_won_in_misere_play() {
    let cram = |cells: &At| {
        let pairs = cells.iter().flat_map(|&a| cells.iter().map(move |&b| [a, b]));
        let dominoes = pairs.filter(|&[a, b]| b == a + 4 || b == a + 1 && b % 4 != 0);
        distinct(dominoes.map(|it| cells.iter().copied().filter(|c| !it.contains(c)).collect()))
    };
    let (_folder, file) = prove("cram --params=rows=3;cols=4 --misere");
    assert!(Lines::of(&request(&file), &cram).are_won(true));
}

#[test]
fn on_a_digraph_a_win_ends_and_a_draw_is_never_lost() {
    let arcs = [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (5, 6), (6, 5), (6, 4)];
    let slide = |tokens: &At| {
        let tokens = BTreeSet::from_iter(tokens.iter().copied());
        let legal = arcs.iter().filter(|(from, _)| tokens.contains(from));
        distinct(legal.map(|&(u, v)| (&tokens ^ &BTreeSet::from([u, v])).into_iter().collect()))
    };
    let game = "digraph --params=n=7;arcs=0,1/1,2/2,0/2,3/3,4/5,6/6,4/6,5";
    for position in ["5", "6", "3,5", "3,6"] {
        let (_folder, file) = prove(&format!("{game} --position={position}"));
        assert!(Lines::of(&request(&file), &slide).are_won(false), "{position}");
    }
    let (folder, file) = prove(&format!("{game} --position=0"));
    let sides = [1, 2].map(|claim| {
        let lines = Lines::of(&Request { claim: Some(claim), ..request(&file) }, &slide);
        assert!(lines.has_cycle && lines.ends.iter().all(|&(_, moved_last)| moved_last));
        lines.side
    });
    assert_ne!(sides[0], sides[1]);
    let file = file.to_str().unwrap();
    gamecert(folder.path(), &["explain", file]).expect(0, &["Claim 2 of 2", "claims no win"]);
    gamecert(folder.path(), &["play", file, "--claim=3"]).expect(2, &["the proof has 2 claims"]);
    gamecert(folder.path(), &["play", file, "--position=1,2"]).expect(2, &["no claim is about"]);
}

#[test]
fn explain_shows_a_winning_move_or_says_what_is_wrong_with_the_position() {
    let explain = |(folder, file): &(TempDir, PathBuf), flags: &[&str]| {
        gamecert(folder.path(), &[&["explain", file.to_str().unwrap()], flags].concat())
    };
    let mouse = prove("mouse --position=0..9,0..14");
    explain(&mouse, &["--position=4,5"]).expect(0, &["opens with 3,5."]);
    explain(&mouse, &["--position=5,4"]).expect(2, &["no position of this game"]);
    explain(&mouse, &["--position=5,15"]).expect(2, &["up to (9,14) only"]);
    explain(&mouse, &["--position=5"]).expect(2, &["has 2 numbers"]);
    explain(&mouse, &["--position=a"]).expect(2, &["is no position such as"]);
    explain(&mouse, &["--position=3,5", "--line=9,9"]).expect(2, &["no such move"]);
    let star = prove("invariant-star --params=alpha=phi --position=4,5");
    explain(&star, &[]).expect(0, &["opens with"]);

    let period = prove("octal --params=code=0.77 --period");
    explain(&period, &["--position=1000000000000000000000000,5"])
        .expect(0, &["of Grundy value 5", "opens with", "too many moves to list"]);
    let json = explain(&period, &["--position=200,200", "--line=200 9 190", "--json"]);
    let json: serde_json::Value = serde_json::from_str(&json.out).unwrap();
    assert_eq!(json["strategy"]["aim"]["side"], "second");
    assert_eq!(json["strategy"]["line"][0]["opponent"], "200>9+190");
    assert_eq!(json["strategy"]["replies"].as_array().unwrap().len(), 50);
}
