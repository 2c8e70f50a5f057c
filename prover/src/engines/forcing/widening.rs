//! Wins, losses and draws where play may go on for ever, among finitely or infinitely many positions.
//!
//! A win has a finite proof, so a search that widens finds it, where one that dives may never return.

use super::closure::mark_safe;
use super::explored::{At, Explored};
use super::proof::{self, Strategy};
use crate::engines::allowance::{Allowance, Error, Result};
use crate::engines::guide::Searchable;
use crate::writer::collection::Steps;
use gamecert_check::kernel::force::{State, Win};
use gamecert_input::wording::grouped;
use std::hash::Hash;

/// A question may look at one position for this much of the memory cap. An infinite game would
/// otherwise hold up its run until all memory was full.
const BYTES_PER_LOOK: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player to move wins.
    N,
    /// The player to move loses.
    P,
    /// Neither can force a win.
    D,
}

#[derive(Default)]
pub struct Widening<P> {
    explored: Explored<P>,
    /// For each node, the last round that reached it.
    reached: Vec<u64>,
    rounds: u64,
}

impl<P: Copy + Default + Eq + Hash> Widening<P> {
    pub fn outcome<R>(&mut self, rules: &R, start: P, allowance: &Allowance) -> Result<Outcome>
    where
        R: Searchable<Position = P>,
    {
        let root = self.explored.add(rules.trimmed(start));
        let most = (allowance.memory / BYTES_PER_LOOK).max(1) as usize;
        let mut width = 0;
        while !self.explored.node(root).is_settled() {
            if width == most {
                return Err(undecided(rules, start, most));
            }
            width = most.min(width + width / 2 + 8);
            let region = self.round(rules, root, width, allowance)?;
            if !self.explored.node(root).is_settled() {
                mark_safe(&mut self.explored, &region);
            }
        }
        Ok(match self.explored.node(root).is_safe {
            [true, true] => Outcome::D,
            [_, true] => Outcome::N,
            _ => Outcome::P,
        })
    }

    /// Proves that from each state the side wins, or with `endless` that it does not lose.
    pub fn prove<R: Searchable<Position = P>>(
        &self,
        rules: &R,
        endless: bool,
        starts: impl DoubleEndedIterator<Item = State<P>>,
        allowance: &Allowance,
    ) -> Result<Steps> {
        let strategy = Found { explored: &self.explored, endless };
        proof::write(rules, &Win { misere: false, endless }, &strategy, starts, allowance)
    }

    pub fn bytes(&self) -> u64 {
        self.explored.bytes() + 2 * size_of_val(&self.reached[..]) as u64
    }

    /// Expands and returns up to `width` nodes, breadth first and never through a settled one.
    fn round<R: Searchable<Position = P>>(
        &mut self,
        rules: &R,
        root: At,
        width: usize,
        allowance: &Allowance,
    ) -> Result<Vec<At>> {
        self.rounds += 1;
        self.reached.resize(self.explored.nodes.len(), 0);
        self.reached[root as usize] = self.rounds;
        let mut queue = vec![root];
        let mut done = 0;
        while done < width.min(queue.len()) && !self.explored.node(root).is_settled() {
            let at = queue[done];
            done += 1;
            if self.explored.node(at).options.is_none() {
                if allowance.allow(self.bytes() + rules.bytes()).is_err() {
                    return Err(undecided(rules, self.explored.node(root).position, done));
                }
                self.explored.expand(rules, at)?;
                self.reached.resize(self.explored.nodes.len(), 0);
            }
            if done.is_multiple_of(1 << 7) {
                (allowance.progress)(format!("{} positions searched", grouped(done as u64)));
            }
            let node = self.explored.node(at);
            for &option in node.options.iter().flatten().filter(|_| !node.is_settled()) {
                let last_round = std::mem::replace(&mut self.reached[option as usize], self.rounds);
                if last_round != self.rounds && !self.explored.node(option).is_settled() {
                    queue.push(option);
                }
            }
        }
        queue.truncate(done);
        Ok(queue)
    }
}

fn undecided<R: Searchable>(rules: &R, start: R::Position, looked_at: usize) -> Error {
    Error::undecided(format!(
        "undecided: the {} positions nearest to {} show no win and no closed draw; more --memory \
         looks further, but an infinite game may have no finite proof",
        grouped(looked_at as u64),
        rules.in_words(start),
    ))
}

struct Found<'a, P> {
    explored: &'a Explored<P>,
    endless: bool,
}

impl<P: Copy + Default + Eq + Hash> Strategy<P> for Found<'_, P> {
    type Rank = u32;

    fn rank(&self, (position, has_turn): State<P>) -> Option<u32> {
        let node = self.explored.find(position).filter(|at| at.is_safe[usize::from(has_turn)])?;
        node.decided.or(self.endless.then_some(u32::MAX))
    }

    fn bytes(&self) -> u64 {
        self.explored.bytes()
    }
}
