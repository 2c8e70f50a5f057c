//! Writes the proof of any claims about a board, true or not. It makes a right choice where there is
//! one, and goes on as if each step held, so that only the rule at stake can refuse the file.

use super::naive::{Naive, Position, position};
use super::truth::{Forcing, Node, State, Values, node, starts};
use crate::collection::{Claims, Section};
use std::collections::{BTreeMap, BTreeSet};

/// A section for each of the claims. Each takes over what §4 allows.
pub fn forge(text: &str, all: &[Claims]) -> Vec<Section> {
    let judgement = |claims: &Claims| match *claims {
        Claims::Wins { misere, endless, .. } => format!("wins {misere} {endless}"),
        Claims::Bound { at_least, score, .. } => format!("bound {at_least} {score}"),
        _ => "values".to_owned(),
    };
    let section = |(number, claims): (usize, &Claims)| {
        let followed = all[..number].iter().filter(|other| judgement(other) == judgement(claims));
        forge_after(text, claims, &followed.cloned().collect::<Vec<_>>())
    };
    all.iter().enumerate().map(section).collect()
}

/// A section that takes over the claims `assumed`, whether or not it may.
pub fn forge_after(text: &str, claims: &Claims, assumed: &[Claims]) -> Section {
    let board = Naive::new(text);
    let mut forger = Forger {
        board: &board,
        values: Values::new(&board),
        memory: BTreeMap::new(),
        marked: assumed.iter().flat_map(starts).collect(),
        section: Section::new("board", text, claims.clone()),
        bits: Vec::new(),
    };
    for (start, value) in assumed.iter().flat_map(value_claims) {
        forger.memory.entry(start).or_insert(value);
    }
    if let Claims::Values(claims) = claims {
        claims.iter().for_each(|(start, value)| forger.claim(&position(start), *value));
    } else {
        let forcing = Forcing::solve(&board, claims).unwrap_or_default();
        starts(claims).into_iter().for_each(|start| forger.force(start, claims, &forcing));
    }
    let byte = |bits: &[bool]| (0..bits.len()).map(|i| u8::from(bits[i]) << (7 - i)).sum();
    Section { body: forger.bits.chunks(8).map(byte).collect(), ..forger.section }
}

fn value_claims(claims: &Claims) -> Vec<(Position, u32)> {
    let Claims::Values(claims) = claims else { return Vec::new() };
    claims.iter().filter_map(|(start, value)| Some((position(start), (*value)?))).collect()
}

struct Forger<'a> {
    board: &'a Naive,
    values: Values<'a>,
    /// Positions of one part.
    memory: BTreeMap<Position, u32>,
    marked: BTreeSet<State>,
    section: Section,
    bits: Vec<bool>,
}

impl Forger<'_> {
    fn claim(&mut self, start: &Position, value: Option<u32>) {
        match value {
            Some(value) => self.prove(start, value),
            None => drop(self.move_to(&self.moves(start), 0)),
        }
    }

    fn prove(&mut self, position: &Position, mut missing: u32) {
        for (index, part) in position.iter().enumerate() {
            let part = vec![part.clone()];
            if !self.memory.contains_key(&part) {
                let mut value = missing;
                if index + 1 < position.len() {
                    value = self.value(&part);
                    self.choose(value as usize, self.moves(&part).len() + 1);
                }
                self.prove_part(&part, value);
            }
            missing ^= self.memory[&part];
        }
    }

    fn prove_part(&mut self, part: &Position, value: u32) {
        self.section.positions += 1;
        let options = self.moves(part);
        let mut answered = Vec::new();
        for lower in 0..value {
            self.section.replies += 1;
            answered.extend(self.move_to(&options, lower));
        }
        for (index, option) in options.iter().enumerate() {
            let is_known = option.iter().all(|part| self.memory.contains_key(&vec![part.clone()]));
            if answered.contains(&index) || is_known {
                continue;
            }
            self.section.replies += 1;
            let replies = self.moves(option);
            let count = replies.len() + value as usize;
            let its_value = self.value(option);
            if its_value < value {
                self.choose(replies.len() + its_value as usize, count);
                self.prove(option, its_value);
            } else if !replies.is_empty() {
                let reply = self.find(&replies, value);
                self.choose(reply, count);
                self.prove(&replies[reply], value);
            }
        }
        self.memory.insert(part.clone(), value);
    }

    fn move_to(&mut self, options: &[Position], value: u32) -> Option<usize> {
        let index = self.find(options, value);
        let option = options.get(index)?;
        self.choose(index, options.len());
        self.prove(option, value);
        Some(index)
    }

    /// The last option that has this value, so that the order of the options shows.
    fn find(&mut self, options: &[Position], value: u32) -> usize {
        options.iter().rposition(|option| self.value(option) == value).unwrap_or(0)
    }

    fn force(&mut self, state: State, claims: &Claims, forcing: &Forcing) {
        if !self.marked.insert(state.clone()) {
            return;
        }
        self.section.positions += 1;
        let Ok(Node::Turn { side_chooses, mut after }) = node(self.board, claims, &state) else {
            return;
        };
        if side_chooses {
            self.section.replies += 1;
            let badness = |&index: &usize| forcing.rank(&after[index]).ok_or(());
            let best = (0..after.len()).rev().min_by_key(badness).unwrap();
            self.choose(best, after.len());
            after = vec![after.swap_remove(best)];
        }
        after.into_iter().for_each(|next| self.force(next, claims, forcing));
    }

    fn moves(&self, position: &Position) -> Vec<Position> {
        self.board.moves(position).unwrap_or_default()
    }

    fn value(&mut self, position: &Position) -> u32 {
        self.values.of(position).unwrap_or(0)
    }

    fn choose(&mut self, index: usize, count: usize) {
        let width = count.ilog2();
        let short = (2 << width) - count;
        let (code, width) = if index < short { (index, width) } else { (index + short, width + 1) };
        self.bits.extend((0..width).rev().map(|bit| (code >> bit) & 1 == 1));
    }
}
