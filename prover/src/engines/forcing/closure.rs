//! Finds who can avoid losing without ever leaving what is explored.
//!
//! It supposes that both players can, and withdraws that wherever it does not hold up. A position
//! that is not expanded counts as lost for both, so a draw is shown only by a finite closed set.
//! That set can exist in an infinite game, as a player needs only one safe move.

use super::explored::{At, Explored};
use crate::engines::allowance::Map;
use std::hash::Hash;

const WAITER: usize = 0;
const MOVER: usize = 1;

/// The nodes of the `region` must be expanded.
pub fn mark_safe<P: Copy + Default + Eq + Hash>(explored: &mut Explored<P>, region: &[At]) {
    let region: Vec<_> = region.iter().filter(|&&at| !explored.node(at).is_settled()).collect();
    region.iter().for_each(|&&at| explored.nodes[at as usize].is_safe = [true; 2]);

    // For each node of the region, how many of its options leave its player to move safe.
    let mut refuges = Map::default();
    let mut doubts = Vec::new();
    for &at in region {
        let options = explored.node(at).options.iter().flatten().map(|&to| explored.node(to));
        let count = options.clone().filter(|option| option.is_safe[WAITER]).count();
        refuges.insert(at, count);
        doubts.extend((count == 0).then_some((at, MOVER)));
        doubts.extend(options.clone().any(|to| !to.is_safe[MOVER]).then_some((at, WAITER)));
    }

    while let Some((at, player)) = doubts.pop() {
        if !std::mem::take(&mut explored.nodes[at as usize].is_safe[player]) {
            continue;
        }
        for &parent in &explored.node(at).parents {
            let Some(count) = refuges.get_mut(&parent) else { continue };
            if player == MOVER {
                doubts.push((parent, WAITER));
            } else {
                *count -= 1;
                doubts.extend((*count == 0).then_some((parent, MOVER)));
            }
        }
    }
}
