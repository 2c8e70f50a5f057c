//! Certificates of shapes that the prover does not write, made with the naive solver.
//!
//! Of several winning moves it takes the last, so that a viewer which took the first would show.

use gamecert_prover::writer::{Body, Claim, Header};
use gamecert_tests::naive::{self, Naive, moves, without};
use std::collections::{HashMap, HashSet};
use std::path::Path;

pub type Numbers = Vec<u32>;

/// The reply that was written for a part and a move.
pub type Replies = HashMap<(Numbers, Numbers), Numbers>;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// An opening if the first player wins.
    Winner,
    Grundy,
    /// A Grundy value, citing a part for each move (and its reply, from value 0), two levels deep.
    Parts,
}

/// Writes `path`, and any parts beside it.
pub fn write(path: &Path, k: u32, shape: Shape) -> Replies {
    let mut prover = Prover { k, naive: Naive::new(k), replies: Replies::new() };
    let depth = if shape == Shape::Parts { 2 } else { 0 };
    let as_win = shape == Shape::Winner && naive::first_player_wins(k);
    let file = prover.file(&[], as_win, depth, &path.with_extension("parts")).1;
    std::fs::write(path, file).unwrap();
    prover.replies
}

pub fn part_of(k: u32, position: &[u32]) -> Numbers {
    let legal = moves(k, position);
    let meets = |a: &Numbers, b: &Numbers| a != b && a.iter().any(|number| b.contains(number));
    let linked = || legal.iter().filter(|a| legal.iter().any(|b| meets(a, b))).flatten();
    position.iter().copied().filter(|number| linked().any(|other| other == number)).collect()
}

struct Prover {
    k: u32,
    naive: Naive,
    replies: Replies,
}

struct Draft {
    header: Header,
    body: Body,
    memory: HashSet<Numbers>,
}

impl Prover {
    /// The part for the line 3, 0 is called `3-0.gcert`.
    fn file(&mut self, line: &[u32], as_win: bool, depth: u32, parts: &Path) -> (Claim, Vec<u8>) {
        let k = self.k;
        let position = naive::after_line(k, &naive::start(k), line).unwrap();
        let claim = match as_win {
            true => Claim::Win { line: line.into() },
            false => Claim::Value { line: line.into(), value: self.naive.grundy(&position) },
        };
        let header = Header {
            game: "sum-removal".into(),
            revision: 1,
            parameters: format!("k={k}"),
            start: None,
            claim: claim.clone(),
            assumed: Vec::new(),
            positions: 0,
            replies: 0,
        };
        let mut draft = Draft { header, body: Body::default(), memory: HashSet::new() };
        for (index, played) in (0..).zip(moves(k, &position)).filter(|_| depth > 0) {
            let (mut reached, mut line) = (without(&position, &played), [line, &[index]].concat());
            if self.naive.grundy(&position) == 0 {
                let (index, reply) = self.last_move_to(&reached, 0);
                reached = without(&reached, &reply);
                line.push(index as u32);
            }
            let part = part_of(k, &reached);
            if !part.is_empty() && draft.memory.insert(part) {
                let (claim, file) = self.file(&line, false, depth - 1, parts);
                draft.header.assumed.push((claim, *file.last_chunk().unwrap()));
                let name: Vec<_> = line.iter().map(u32::to_string).collect();
                std::fs::create_dir_all(parts).unwrap();
                std::fs::write(parts.join(name.join("-") + ".gcert"), file).unwrap();
            }
        }
        match as_win {
            true => drop(self.move_to(&mut draft, &position, 0, 0)),
            false => self.prove(&mut draft, &position),
        }
        (claim, draft.body.seal(&draft.header))
    }

    fn last_move_to(&mut self, from: &[u32], value: u32) -> (usize, Numbers) {
        let mut legal = moves(self.k, from).into_iter().enumerate();
        legal.rfind(|(_, played)| self.naive.grundy(&without(from, played)) == value).unwrap()
    }

    fn move_to(&mut self, draft: &mut Draft, from: &[u32], value: u32, spare: u32) -> Numbers {
        let (index, played) = self.last_move_to(from, value);
        draft.body.choose(index, moves(self.k, from).len() + spare as usize);
        self.prove(draft, &without(from, &played));
        played
    }

    fn prove(&mut self, draft: &mut Draft, position: &[u32]) {
        let part = part_of(self.k, position);
        if part.is_empty() || !draft.memory.insert(part.clone()) {
            return;
        }
        let value = self.naive.grundy(&part);
        draft.header.positions += 1;
        draft.header.replies += u64::from(value);
        let mut answered: Vec<_> = (0..value).map(|h| self.move_to(draft, &part, h, 0)).collect();
        for played in moves(self.k, &part) {
            if answered.contains(&played) {
                continue;
            }
            draft.header.replies += 1;
            let option = without(&part, &played);
            let lower = self.naive.grundy(&option);
            if lower < value {
                let count = moves(self.k, &option).len();
                draft.body.choose(count + lower as usize, count + value as usize);
                self.prove(draft, &option);
            } else {
                let reply = self.move_to(draft, &option, value, value);
                self.replies.entry((part.clone(), reply.clone())).or_insert(played.clone());
                self.replies.insert((part.clone(), played), reply.clone());
                answered.push(reply);
            }
        }
    }
}
