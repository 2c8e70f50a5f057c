//! Who wins when the last move loses. A win scores 1 for the side whose turn the flag marks.

use super::alpha_beta::{self, Contest};
use super::proof::{self, Strategy};
use crate::engines::allowance::{Allowance, Map, Result, bytes_of};
use crate::engines::guide::Searchable;
use crate::writer::collection::Steps;
use gamecert_check::kernel::force::{State, Win};
use std::hash::Hash;

/// Both players have the same moves, so one entry serves both states of a position.
#[derive(Default)]
pub struct Misere<P>(Map<P, Verdict>);

/// Twice the number of positions that were decided before, plus 1 if the player to move wins.
#[derive(Clone, Copy)]
struct Verdict(u64);

impl Verdict {
    fn mover_wins(self) -> bool {
        self.0 % 2 == 1
    }
}

impl<P: Copy + Eq + Hash> Misere<P> {
    /// Whether the player to move wins.
    pub fn wins<R>(&mut self, rules: &R, start: P, allowance: &Allowance) -> Result<bool>
    where
        R: Searchable<Position = P>,
    {
        Ok(alpha_beta::test(rules, self, (rules.trimmed(start), true), 1, allowance)? == 1)
    }

    /// Proves answers of `wins`, each given with its start.
    pub fn prove<R: Searchable<Position = P>>(
        &self,
        rules: &R,
        answers: impl DoubleEndedIterator<Item = State<P>>,
        allowance: &Allowance,
    ) -> Result<Steps> {
        proof::write(rules, &Win { misere: true, endless: false }, self, answers, allowance)
    }

    pub fn bytes(&self) -> u64 {
        bytes_of(&self.0)
    }
}

impl<R: Searchable> Contest<R> for Misere<R::Position> {
    const ALTERNATES: bool = true;

    fn maximises(_: &R, (_, has_turn): State<R::Position>) -> Result<bool> {
        Ok(has_turn)
    }

    fn result(_: &R, (_, has_turn): State<R::Position>) -> Result<i64> {
        Ok(has_turn.into())
    }

    #[inline]
    fn bounds(&self, (position, has_turn): State<R::Position>) -> [Option<i64>; 2] {
        [self.0.get(&position).map(|verdict| (verdict.mover_wins() == has_turn).into()); 2]
    }

    fn record(&mut self, (position, has_turn): State<R::Position>, _: bool, score: i64) {
        let verdict = Verdict(2 * self.0.len() as u64 + u64::from((score == 1) == has_turn));
        self.0.entry(position).or_insert(verdict);
    }

    fn make_room(&mut self, allowance: &Allowance, other: u64) -> Result<()> {
        allowance.make_room(&mut self.0, other)
    }

    fn bytes(&self) -> u64 {
        Misere::bytes(self)
    }
}

impl<P: Copy + Eq + Hash> Strategy<P> for Misere<P> {
    type Rank = u64;

    fn rank(&self, (position, has_turn): State<P>) -> Option<u64> {
        let verdict = self.0.get(&position)?;
        (verdict.mover_wins() == has_turn).then_some(verdict.0)
    }

    fn bytes(&self) -> u64 {
        Misere::bytes(self)
    }
}
