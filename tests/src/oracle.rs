//! Whether a header's claim about A361457 is true, by the naive solver.

use crate::certificate::{Certificate, Claim};
use crate::naive::{self, Naive};
use std::collections::{HashMap, HashSet};

/// With more numbers in play the naive solver takes too long.
const MAX_NUMBERS: usize = 24;

#[derive(Default)]
pub struct Oracle(HashMap<u32, Naive>);

impl Oracle {
    /// `None` if the file is about another game, or the position is too large.
    pub fn is_true(&mut self, file: &Certificate) -> Option<bool> {
        if file.game != b"sum-removal" {
            return None;
        }
        let (Some(k), Claim::Value { line, .. } | Claim::Win { line }) = (k(file), &file.claim)
        else {
            return Some(false);
        };
        let start = file.start.clone().unwrap_or_else(|| naive::start(k));
        let Some(position) = naive::after_line(k, &start, line) else {
            return Some(false);
        };
        let in_play: HashSet<u32> = naive::moves(k, &position).into_iter().flatten().collect();
        if in_play.len() > MAX_NUMBERS {
            return None;
        }
        let grundy = self.0.entry(k).or_insert_with(|| Naive::new(k)).grundy(&position);
        Some(match file.claim {
            Claim::Value { value, .. } => grundy == value,
            _ => grundy != 0,
        })
    }
}

fn k(file: &Certificate) -> Option<u32> {
    str::from_utf8(&file.parameters).ok()?.strip_prefix("k=")?.parse().ok()
}

/// What a file would settle for A361457 once verified, as in `6:first`.
pub fn settles(file: &Certificate) -> Option<String> {
    let k = k(file).filter(|&k| k > 0 && file.start.is_none())?;
    match &file.claim {
        Claim::Value { line, value: 0 } if line.is_empty() => Some(format!("{k}:second")),
        Claim::Value { line, .. } | Claim::Win { line } if line.is_empty() => {
            Some(format!("{k}:first"))
        }
        _ => None,
    }
}
