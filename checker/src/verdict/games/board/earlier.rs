//! The claims that a board's section takes over from earlier sections of its file (§4).
//!
//! The sections with one setup and one judgement share one index of their claims, so a file costs
//! no more than its claims, however many sections follow them. Each claim carries the number of the
//! first section that makes it, and a section sees only those below its own.

use super::is_board;
use super::positions::{pack, parts_of};
use crate::verdict::kernel::{Claims, Section, Setup, Start};
use foldhash::HashMap;
use std::sync::Arc;

/// For each flag: a packed position, with its section and its value. Forcing has the value 0.
type Index = [HashMap<Box<[u8]>, (usize, u32)>; 2];

#[derive(Clone, Default)]
pub struct Earlier {
    index: Arc<Index>,
    section: usize,
}

#[derive(PartialEq, Eq, Hash)]
enum Judgement {
    Values,
    Wins { misere: bool, endless: bool },
    Bound { at_least: bool, score: i64 },
}

impl Earlier {
    /// What each of these sections takes over. It is true only if the earlier ones are verified.
    pub fn of_each(sections: &[&Section]) -> Vec<Self> {
        let mut each = vec![Self::default(); sections.len()];
        for numbers in chains(sections) {
            let mut index = Index::default();
            // Nothing follows the last.
            for &number in &numbers[..numbers.len() - 1] {
                add_claims(&mut index, &sections[number].claims, number);
            }
            let index = Arc::new(index);
            for section in numbers {
                each[section] = Self { index: index.clone(), section };
            }
        }
        each
    }

    #[inline]
    pub(super) fn get(&self, packed: &[u8], flag: bool) -> Option<u32> {
        let &(section, value) = self.index[usize::from(flag)].get(packed)?;
        (section < self.section).then_some(value)
    }
}

/// The numbers of the sections of boards, in rising lists in which each follows those before it.
pub fn chains(sections: &[&Section]) -> Vec<Vec<usize>> {
    let mut chains: HashMap<(&Setup, Judgement), Vec<usize>> = HashMap::default();
    for (number, section) in sections.iter().enumerate() {
        let judgement = match section.claims {
            _ if !is_board(&section.setup) => continue,
            Claims::Values(_) => Judgement::Values,
            Claims::Wins { misere, endless, .. } => Judgement::Wins { misere, endless },
            Claims::Bound { at_least, score, .. } => Judgement::Bound { at_least, score },
            Claims::Table { .. } | Claims::Period { .. } => continue,
        };
        chains.entry((&section.setup, judgement)).or_default().push(number);
    }
    chains.into_values().collect()
}

fn add_claims(index: &mut Index, claims: &Claims, section: usize) {
    let mut add = |start: &Start, flag: bool, value: u32| {
        // A misspelled start makes its own section fail, and with it all that follow.
        if let Ok(parts) = parts_of(start) {
            let mut packed = Vec::new();
            pack(parts.into_iter().flatten(), &mut packed);
            index[usize::from(flag)].entry(packed.into()).or_insert((section, value));
        }
    };
    match claims {
        // The kernel asks only for single parts, so the value of a sum is never found.
        Claims::Values(claims) => {
            let values = claims.iter().filter_map(|(start, value)| Some((start, (*value)?)));
            values.for_each(|(start, value)| add(start, false, value));
        }
        Claims::Wins { starts, .. } => starts.iter().for_each(|(at, first)| add(at, *first, 0)),
        Claims::Bound { starts, .. } => starts.iter().for_each(|start| add(start, false, 0)),
        Claims::Table { .. } | Claims::Period { .. } => {}
    }
}
