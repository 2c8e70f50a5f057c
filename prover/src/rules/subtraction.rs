//! Subtraction games whose amounts grow with the heap, as the squares up to n do. All of them that
//! agree are one family, and get one proof.

use crate::engines::allowance::{Allowance, Result};
use crate::engines::solver;
use crate::task::{Question as Asked, Task};
use crate::writer::collection::Section;
use gamecert_check::kernel::{Setup, Start};
use gamecert_input::wording::joined;
use gamecert_rules::{Kind, Question, up_to};
use std::collections::HashMap;
use std::sync::Arc;

/// A heap further past a family's table is left to a solver, which can find a period.
const LONGEST_STEP: u64 = 100_000;
/// How many of the newest families a new list of amounts is compared with.
const COMPARED: usize = 8;

#[derive(Default)]
pub struct Families {
    families: Vec<Family>,
    family_of: HashMap<Arc<[u32]>, usize>,
}

#[derive(Default)]
struct Family {
    /// Those up to the last heap of the table.
    amounts: Vec<u32>,
    /// The Grundy value of each heap, and whether the player to move wins it in misère play.
    table: Vec<(u32, bool)>,
    /// Starts, and whether each was asked about in misère play.
    unproved: Vec<(Start, bool)>,
}

pub fn setup(amounts: &[u32]) -> Setup {
    let amounts = if amounts.is_empty() { "-".to_owned() } else { joined(amounts, ",") };
    Task::new("subtraction", &format!("amounts={amounts}"), None, Asked::Grundy).setup
}

impl Families {
    /// `None` if a table of single heaps does not give the answer soon.
    pub fn answer(&mut self, amounts: &Arc<[u32]>, question: &Question) -> Option<i64> {
        let is_misere = question.kind == Kind::Misere;
        let largest = question.largest_heap();
        let newest = (0..self.families.len()).rev().take(COMPARED);
        let mut likely = self.family_of.get(amounts).copied().into_iter().chain(newest);
        let found = likely.find(|&index| self.families[index].agrees(amounts, largest));
        let known = found.map_or(0, |index| self.families[index].table.len() as u64);
        if largest > known + LONGEST_STEP || is_misere && question.starts[0].len() != 1 {
            return None;
        }
        let index = found.unwrap_or_else(|| {
            self.families.push(Family::default());
            self.families.len() - 1
        });
        self.family_of.insert(amounts.clone(), index);

        let family = &mut self.families[index];
        family.grow(amounts, largest as usize);
        let mut sum = 0;
        for heap in &question.starts[0] {
            sum ^= family.table[heap.parse::<usize>().ok()?].0;
        }
        family.unproved.push((question.starts[0].clone(), is_misere));
        Some(match question.kind {
            Kind::Grundy => sum.into(),
            Kind::Misere => family.table[largest as usize].1.into(),
            _ => (sum != 0).into(),
        })
    }

    pub fn sections(&mut self, allowance: &Allowance) -> Result<Vec<Section>> {
        let mut sections = Vec::new();
        for family in self.families.iter_mut().filter(|family| !family.unproved.is_empty()) {
            let mut solver = solver::built_in(&setup(&family.amounts))?;
            for (start, is_misere) in family.unproved.drain(..) {
                solver.wins(&start, is_misere, allowance)?;
            }
            sections.extend(solver.sections(allowance)?);
        }
        Ok(sections)
    }
}

impl Family {
    fn agrees(&self, amounts: &[u32], heap: u64) -> bool {
        let both = heap.min(self.table.len().saturating_sub(1) as u64);
        up_to(&self.amounts, both) == up_to(amounts, both)
    }

    fn grow(&mut self, amounts: &[u32], last: usize) {
        let mut seen = Vec::new();
        for heap in self.table.len()..=last {
            let fitting = up_to(amounts, heap as u64);
            self.amounts.extend(&fitting[self.amounts.len()..]);
            seen.resize(fitting.len() + 1, usize::MAX);
            let mut wins_misere = fitting.is_empty();
            for &amount in fitting {
                let (value, is_won) = self.table[heap - amount as usize];
                seen[value as usize] = heap;
                wins_misere |= !is_won;
            }
            let mex = seen.iter().take_while(|&&mark| mark == heap).count();
            self.table.push((mex as u32, wins_misere));
        }
    }
}
