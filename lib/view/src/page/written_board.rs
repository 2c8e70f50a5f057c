//! The strategy of a drawn game in full, so that a page without the checker only looks replies up.

use crate::items::{self, Board};
use crate::strategy::{ProofFiles, Strategy};
use anyhow::{Context, Result};
use gamecert_check::Verified;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};

/// A number is written as the character this far on, which is past `<`.
const FIRST_CHARACTER: u32 = '?' as u32;
const BITS_PER_CHARACTER: usize = 6;

/// As `report.js` reads it.
#[derive(Serialize)]
pub struct WrittenBoard {
    board: Board,
    opening: Option<String>,
    /// For each position that the visitor can face, the reply to each move, as a place among the
    /// same moves. The key is the set of the items that some legal move removes.
    replies: BTreeMap<String, String>,
}

impl WrittenBoard {
    /// Takes its replies from `room`. `None` if the game has no board, or there are too many.
    pub fn new(claim: &Verified, files: &dyn ProofFiles, room: &mut u64) -> Result<Option<Self>> {
        let Some(board) = Board::of(claim.header())? else { return Ok(None) };
        let strategy = items::strategy(claim.header(), &claim.digest(), files)?;
        let mut strategy = strategy.context("a game with a board has no strategy")?;
        let opening = strategy.opening();
        let mut writer = Writer {
            board: &board,
            places: board.moves.iter().enumerate().map(|(at, it)| (&*it.name, at)).collect(),
            strategy: &mut *strategy,
            replies: BTreeMap::new(),
            room,
        };
        let mut left = vec![false; board.items.len()];
        board.start.iter().for_each(|&item| left[item] = true);
        let opening_place = opening.as_deref().map(|name| writer.places[name]);
        let left = writer.after(&left, opening_place.as_slice());
        let fits = writer.write_from(&left, &Vec::from_iter(0..board.moves.len()))?;
        let replies = writer.replies;
        Ok(fits.then_some(Self { board, opening, replies }))
    }
}

struct Writer<'a> {
    board: &'a Board,
    /// Of the board's moves, by name.
    places: HashMap<&'a str, usize>,
    strategy: &'a mut dyn Strategy,
    replies: BTreeMap<String, String>,
    room: &'a mut u64,
}

impl Writer<'_> {
    /// `earlier` holds the moves of a position that led to `left`. False once there is no room.
    fn write_from(&mut self, left: &[bool], earlier: &[usize]) -> Result<bool> {
        let is_legal = |&at: &usize| self.board.moves[at].needs.iter().all(|&item| left[item]);
        let legal: Vec<_> = earlier.iter().copied().filter(is_legal).collect();
        let key = self.key(left, &legal);
        if legal.is_empty() || self.replies.contains_key(&key) {
            return Ok(true);
        }
        *self.room = self.room.saturating_sub(legal.len() as u64);
        let mut row = Vec::new();
        for (place, &played) in legal.iter().enumerate() {
            let reply = self.places[&*self.strategy.play(place)?];
            row.push(legal.partition_point(|&other| other < reply) as u32);
            if *self.room == 0 || !self.write_from(&self.after(left, &[played, reply]), &legal)? {
                return Ok(false);
            }
            self.strategy.undo();
        }
        self.replies.insert(key, as_text(row));
        Ok(true)
    }

    fn after(&self, left: &[bool], moves: &[usize]) -> Vec<bool> {
        let mut left = left.to_vec();
        let removed = moves.iter().flat_map(|&at| &self.board.moves[at].removes);
        removed.for_each(|&item| left[item] = false);
        left
    }

    fn key(&self, left: &[bool], legal: &[usize]) -> String {
        let mut digits = vec![0; left.len().div_ceil(BITS_PER_CHARACTER)];
        for &item in legal.iter().flat_map(|&at| &self.board.moves[at].removes) {
            digits[item / BITS_PER_CHARACTER] |=
                u32::from(left[item]) << (item % BITS_PER_CHARACTER);
        }
        as_text(digits)
    }
}

fn as_text(numbers: Vec<u32>) -> String {
    numbers.into_iter().filter_map(|number| char::from_u32(FIRST_CHARACTER + number)).collect()
}
