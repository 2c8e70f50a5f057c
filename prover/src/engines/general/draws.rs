//! Finds who can avoid losing without ever leaving the positions that are expanded.
//!
//! It supposes that both players can, and withdraws that wherever it does not hold up: a greatest
//! fixed point. A position that is not expanded counts as lost for both, so a draw is shown only by
//! a finite closed set. That set can exist in an infinite game, as a player needs only one safe move.

use foldhash::HashMap;

pub const WAITER: usize = 0;
pub const MOVER: usize = 1;

/// A position of the explored graph. Nodes name each other by index.
#[derive(Default)]
pub struct Node {
    pub position: Box<[u64]>,
    /// `None` until the position is expanded.
    pub options: Option<Box<[u32]>>,
    /// The expanded positions that have this option, while both were undecided.
    pub parents: Vec<u32>,
    pub undecided_options: u32,
    /// How many positions were decided before this one, if one player is known to win it.
    pub decided: Option<u32>,
    /// Whether the player who waits, and the player to move, are known to avoid losing.
    pub is_safe: [bool; 2],
    pub last_round: u64,
}

impl Node {
    /// Whether it is known to be a win, a loss or a draw.
    pub fn is_settled(&self) -> bool {
        self.decided.is_some() || self.is_safe == [true; 2]
    }

    pub fn is_lost(&self) -> bool {
        self.decided.is_some() && self.is_safe[WAITER]
    }
}

/// The nodes of the `region` must be expanded.
pub fn mark_safe(nodes: &mut [Node], region: &[u32]) {
    let region = Vec::from_iter(region.iter().filter(|&&at| !nodes[at as usize].is_settled()));
    region.iter().for_each(|&&at| nodes[at as usize].is_safe = [true; 2]);

    let mut safe_moves = HashMap::default();
    let mut to_withdraw = Vec::new();
    for &at in region {
        let options = nodes[at as usize].options.iter().flatten().map(|&to| &nodes[to as usize]);
        let count = options.clone().filter(|option| option.is_safe[WAITER]).count();
        safe_moves.insert(at, count);
        to_withdraw.extend((count == 0).then_some((at, MOVER)));
        to_withdraw.extend(options.clone().any(|to| !to.is_safe[MOVER]).then_some((at, WAITER)));
    }

    while let Some((at, player)) = to_withdraw.pop() {
        if !std::mem::take(&mut nodes[at as usize].is_safe[player]) {
            continue;
        }
        for &parent in &nodes[at as usize].parents {
            let Some(count) = safe_moves.get_mut(&parent) else { continue };
            if player == MOVER {
                to_withdraw.push((parent, WAITER));
            } else {
                *count -= 1;
                to_withdraw.extend((*count == 0).then_some((parent, MOVER)));
            }
        }
    }
}
