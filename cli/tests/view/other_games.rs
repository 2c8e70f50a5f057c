//! Proofs with sums, twins and mirrored parts, played out against rules that are written here.

use crate::gamecert;
use crate::session::{Session, after};
use gamecert_check::run::Certificates;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

/// Positions are sets of items, as bits.
struct Move {
    name: String,
    needs: u32,
    removes: u32,
    toggles: u32,
}

impl Move {
    fn after(&self, position: u32) -> u32 {
        assert_eq!(position & self.needs, self.needs, "{} is illegal", self.name);
        (position & !self.removes) ^ self.toggles
    }
}

fn set(items: impl IntoIterator<Item = u32>) -> u32 {
    items.into_iter().map(|item| 1 << item).sum()
}

fn picks(items: std::ops::Range<u32>, takes: impl Fn(u32, u32) -> bool) -> Vec<Move> {
    let removes =
        |picked| set(items.clone().filter(|&other| other == picked || takes(picked, other)));
    let pick =
        |a: u32| Move { name: a.to_string(), needs: 1 << a, removes: removes(a), toggles: 0 };
    items.clone().map(pick).collect()
}

fn touch(cols: u32, a: u32, b: u32) -> bool {
    (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols) == 1
}

fn prove(folder: &Path, arguments: &str) -> PathBuf {
    let arguments: Vec<_> = ["prove", "--game"].into_iter().chain(arguments.split(' ')).collect();
    gamecert(folder, &arguments).expect(0, &[]);
    Certificates::find(&[folder], &Default::default()).files()[0].path.clone()
}

/// Tries every move in every position that the opponent can face, and returns how many that was.
fn play_all(arguments: &str, start: u32, rules: &[Move]) -> usize {
    let folder = tempdir().unwrap();
    let file = prove(folder.path(), arguments);
    let named = |name: &str| rules.iter().find(|played| played.name == name).expect(name);
    let legal = |position: u32| rules.iter().filter(move |m| position & m.needs == m.needs);

    let (mut session, greeting) = Session::start(&file);
    let first = after(&greeting, "opens with ").map_or(start, |name| named(name).after(start));
    let (mut pending, mut seen, mut tried) = (vec![(first, vec![])], HashSet::new(), 0);
    let mut current: Vec<&str> = Vec::new();
    while let Some((position, line)) = pending.pop() {
        for played in legal(position) {
            while !line.starts_with(&current) {
                session.say("undo");
                current.pop();
            }
            line[current.len()..].iter().for_each(|&name| drop(session.say(name)));
            let said = session.say(&played.name);
            current = [&line[..], &[&played.name]].concat();
            let next = named(after(&said, "replies ").expect(&said)).after(played.after(position));
            tried += 1;
            if legal(next).count() == 0 {
                assert!(said.contains("the certificate wins"), "{said}");
                std::mem::replace(&mut session, Session::start(&file).0).end().expect(0, &[]);
                current.clear();
            } else if seen.insert(next) {
                pending.push((next, current.clone()));
            }
        }
    }
    session.end().expect(0, &[]);
    tried
}

#[test]
fn node_kayles_wins_every_line() {
    for (n, claim) in [(13, " --grundy"), (14, ""), (16, "")] {
        let arguments = format!("node-kayles --params=graph=path;n={n}{claim}");
        assert!(play_all(&arguments, set(0..n), &picks(0..n, |a, b| a.abs_diff(b) == 1)) > 20);
    }
    let grid = "node-kayles --params=graph=grid;rows=3;cols=6 --grundy";
    assert!(play_all(grid, set(0..18), &picks(0..18, |a, b| touch(6, a, b))) > 20);
}

#[test]
fn divisor_removal_wins_every_line() {
    let rules = picks(2..13, |picked, other| picked % other == 0);
    assert!(play_all("divisor-removal --params=k=12 --grundy", set(2..13), &rules) > 20);
}

#[test]
fn cram_wins_every_line() {
    let pairs = (0..15).flat_map(|a| (a..15).map(move |b| (a, b))).filter(|&(a, b)| touch(5, a, b));
    let domino = |(a, b)| Move {
        name: format!("{a}+{b}"),
        needs: set([a, b]),
        removes: set([a, b]),
        toggles: 0,
    };
    let rules: Vec<_> = pairs.map(domino).collect();
    assert!(play_all("cram --params=rows=3;cols=5 --grundy", set(0..15), &rules) > 100);
}

#[test]
fn annihilation_wins_every_line() {
    let arcs: Vec<(u32, u32)> =
        (1..12u32).flat_map(|a| (a.saturating_sub(2)..a).map(move |b| (a, b))).collect();
    let listed: Vec<_> = arcs.iter().map(|(a, b)| format!("{a},{b}")).collect();
    let slide = |&(a, b)| Move {
        name: format!("{a}>{b}"),
        needs: set([a]),
        removes: 0,
        toggles: set([a, b]),
    };
    let arguments = format!(
        "annihilation --params=n=12;arcs={} --position=2,5,7,10,11 --grundy",
        listed.join("/")
    );
    assert!(
        play_all(&arguments, set([2, 5, 7, 10, 11]), &Vec::from_iter(arcs.iter().map(slide))) > 10
    );
}

#[test]
fn moves_that_need_the_same_items_have_names_of_their_own() {
    let own = |name: &str, needs: u32, removes| Move {
        name: name.into(),
        needs: 1 << needs,
        removes,
        toggles: 0,
    };
    let rules = [
        own("1", 1, set([1])),
        own("1#2", 1, set([1, 2])),
        own("2", 2, set([2])),
        own("3", 3, set([3])),
        own("3#2", 3, set([3, 4])),
        own("4", 4, set([4])),
    ];
    let arguments = "own-removal --params=items=1,2,3,4;moves=1/1+2/2/3/3+4/4";
    assert!(play_all(arguments, set(1..5), &rules) >= rules.len());
}

#[test]
fn a_board_is_drawn_as_one() {
    let folder = tempdir().unwrap();
    let file = prove(folder.path(), "cram --params=rows=2;cols=2");
    let explain =
        |line| gamecert(folder.path(), &["explain", file.to_str().unwrap(), "--line", line]);
    explain("").expect(0, &["Left:\n   0   1\n   2   3\n", "0+1         2+3\n"]);
    explain("0+3").expect(2, &["the rules have no such move"]);
}

/// A report replies to every move in every position that the opponent can face.
#[test]
fn cram_has_a_reply_whichever_leaf_a_mirrored_part_keeps() {
    let folder = tempdir().unwrap();
    for (rows, cols) in [(4, 5), (3, 7), (5, 5)] {
        prove(folder.path(), &format!("cram --params=rows={rows};cols={cols} --grundy"));
    }
    let data = crate::report::data(&crate::report::page(folder.path(), 0));
    assert_eq!(data["games"].as_object().unwrap().len(), 3);
}
