//! Any number of heaps, played from the values of single ones.

use super::duel::{Arena, NO_REPLY, Played};
use anyhow::{Context, Result};
use gamecert_check::games::heaps::TakeAndBreak;
use gamecert_input::wording::{grouped, joined};
use serde_json::Value;
use std::collections::BTreeSet;

/// Past this and the table, a heap can be broken in too many ways to list.
const LARGEST_LISTED: u32 = 100_000;

pub struct HeapSums {
    pub rules: String,
    /// `None` for Nim.
    pub game: Option<TakeAndBreak>,
    pub values: Vec<u32>,
    pub period: Option<u32>,
}

/// The heaps, and whether it is the proof's turn.
type State = (Vec<u128>, bool);

impl HeapSums {
    pub fn covers(&self, heap: u128) -> bool {
        self.period.is_some() || heap < self.values.len() as u128
    }

    pub fn value(&self, heaps: &[u128]) -> u32 {
        heaps.iter().fold(0, |sum, &heap| sum ^ self.values[self.in_table(heap) as usize])
    }

    /// The heap itself, or the one in the table's last period that stands for it.
    fn in_table(&self, heap: u128) -> u32 {
        let length = self.values.len() as u128;
        match (heap.checked_sub(length), self.period.map(u128::from)) {
            (Some(beyond), Some(period)) => (length - period + beyond % period) as u32,
            _ => heap as u32,
        }
    }

    /// Shows `leave` the options of `model`, with the largest heap of each grown as `heap` has.
    /// They are options of `heap`, and have all their values (format-collections §4).
    fn each_option(&self, heap: u128, model: u32, mut leave: impl FnMut(Vec<u128>)) {
        let mut grow = |heaps: &[u32]| {
            let mut heaps: Vec<u128> = heaps.iter().map(|&left| left.into()).collect();
            if let Some(largest) = heaps.last_mut() {
                *largest += heap - u128::from(model);
            }
            leave(heaps);
        };
        match &self.game {
            Some(game) => game.each_option(model, grow),
            None => (0..model).rev().for_each(|rest| grow(&[rest])),
        }
    }

    /// A model that gives every option of the heap.
    fn full_model(&self, heap: u128) -> Option<u32> {
        let breaks = self.game.iter().flat_map(|game| &game.0).any(|(_, digit)| digit & 4 != 0);
        match breaks && heap >= self.values.len() as u128 {
            true => (heap <= LARGEST_LISTED.into()).then_some(heap as u32),
            false => Some(self.in_table(heap)),
        }
    }
}

fn play((heaps, is_own_turn): &State, heap: u128, left: Vec<u128>) -> Played<State> {
    let name = format!("{heap}>{}", if left.is_empty() { "0".into() } else { joined(&left, "+") });
    let mut heaps = heaps.clone();
    if let Some(index) = heaps.iter().position(|&other| other == heap) {
        heaps.splice(index..=index, left);
    }
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    (name, (heaps, !is_own_turn))
}

impl Arena for HeapSums {
    type State = State;

    fn rules(&self) -> String {
        format!("{} A move names a heap and what it leaves, as in 7>5 or 7>2+3.", self.rules)
    }

    fn show(&self, (heaps, _): &State) -> String {
        format!("Heaps: {}", if heaps.is_empty() { "none".into() } else { joined(heaps, " ") })
    }

    /// As text, since a heap may be too large for a number of JSON.
    fn as_json(&self, (heaps, _): &State) -> Value {
        heaps.iter().map(u128::to_string).collect()
    }

    fn options(&self, at: &State) -> Result<Vec<Played<State>>> {
        let mut options = Vec::new();
        for &heap in BTreeSet::from_iter(&at.0) {
            let Some(model) = self.full_model(heap) else { return Ok(Vec::new()) };
            self.each_option(heap, model, |left| options.push(play(at, heap, left)));
        }
        Ok(options)
    }

    fn choice(&self, at: &State) -> Result<Option<Played<State>>> {
        let (heaps, true) = at else { return Ok(None) };
        let total = self.value(heaps);
        let lowers = |&&heap: &&u128| self.value(&[heap]) ^ total < self.value(&[heap]);
        let heap = *heaps.iter().find(lowers).context(NO_REPLY)?;
        let wanted = self.value(&[heap]) ^ total;
        let mut found = None;
        self.each_option(heap, self.in_table(heap), |left| {
            if found.is_none() && self.value(&left) == wanted {
                found = Some(left);
            }
        });
        Ok(Some(play(at, heap, found.context(NO_REPLY)?)))
    }

    fn ending(&self, (heaps, _): &State) -> Option<String> {
        heaps.iter().any(|&heap| self.full_model(heap).is_none()).then(|| {
            let largest = grouped(LARGEST_LISTED.into());
            format!("A heap above {largest} has too many moves to list, so play stops here.")
        })
    }
}
