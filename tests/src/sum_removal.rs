//! A361457 for the test writer, on plain lists of numbers (format §4).

use crate::certificate::{Certificate, Claim, value, win};
use crate::naive::{self, Naive};
use crate::writer::{Game, Writer};
use std::cell::RefCell;

pub struct SumRemoval {
    k: u32,
    start: Option<Vec<u32>>,
    naive: RefCell<Naive>,
}

impl SumRemoval {
    pub fn new(k: u32) -> Self {
        Self { k, start: None, naive: Naive::new(k).into() }
    }

    pub fn from(k: u32, start: &[u32]) -> Self {
        Self { start: Some(start.to_vec()), ..Self::new(k) }
    }

    /// The proof of a true claim, or the forgery of a false one.
    pub fn write(&self, claim: Claim) -> Certificate {
        Writer::new(self).write(claim)
    }

    /// The true claim about the Grundy value after a line of play.
    pub fn value_after(&self, line: &[u32]) -> Claim {
        value(line, self.grundy(&self.after(line).expect("a legal line")))
    }

    /// The true claim about who wins.
    pub fn winner(&self) -> Claim {
        if self.is_true(&win(&[])) { win(&[]) } else { value(&[], 0) }
    }

    /// The false claim about who wins.
    pub fn loser(&self) -> Claim {
        if self.is_true(&win(&[])) { value(&[], 0) } else { win(&[]) }
    }

    /// The part that a claim about the position after `line` would put in memory.
    pub fn part_after(&self, line: &[u32]) -> Option<Vec<u32>> {
        self.split(&self.after(line)?).1.pop()
    }
}

/// A certificate of who wins at k.
pub fn prove(k: u32) -> Certificate {
    let game = SumRemoval::new(k);
    game.write(game.winner())
}

impl Game for SumRemoval {
    type Position = Vec<u32>;
    type Move = Vec<u32>;

    fn setup(&self) -> (String, String, Option<Vec<u32>>) {
        ("sum-removal".to_owned(), format!("k={}", self.k), self.start.clone())
    }

    fn start(&self) -> Vec<u32> {
        self.start.clone().unwrap_or_else(|| naive::start(self.k))
    }

    fn moves(&self, position: &Vec<u32>) -> Vec<Vec<u32>> {
        naive::moves(self.k, position)
    }

    fn play(&self, position: &Vec<u32>, played: &Vec<u32>) -> Vec<u32> {
        naive::without(position, played)
    }

    fn split(&self, position: &Vec<u32>) -> (u32, Vec<Vec<u32>>) {
        let moves = self.moves(position);
        let uses = |number: &u32| moves.iter().filter(|other| other.contains(number)).count();
        let (lone, others): (Vec<_>, Vec<_>) =
            moves.iter().partition(|numbers| numbers.iter().all(|number| uses(number) == 1));
        let mut part = position.clone();
        part.retain(|number| others.iter().any(|numbers| numbers.contains(number)));
        (lone.len() as u32 % 2, if part.is_empty() { vec![] } else { vec![part] })
    }

    fn grundy(&self, position: &Vec<u32>) -> u32 {
        self.naive.borrow_mut().grundy(position)
    }
}
