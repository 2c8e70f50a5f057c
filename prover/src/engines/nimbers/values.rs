//! Grundy values and wins in normal play for many starts of one game, with one memory.

use super::foundations::foundations;
use super::knowledge::Findings;
use super::proof::Proof;
use super::search::Search;
use crate::engines::allowance::{Allowance, Result, bytes_of};
use crate::engines::guide::Searchable;
use crate::writer::collection::{Claims, Start, Steps};
use std::collections::HashSet;
use std::hash::Hash;

#[derive(Default)]
pub struct Values<P>(Findings<P>);

impl<P: Copy + Eq + Hash> Values<P> {
    pub fn value<R>(&mut self, rules: &R, start: P, allowance: &Allowance) -> Result<u32>
    where
        R: Searchable<Position = P>,
    {
        Search::new(rules, &mut self.0, allowance).value(start, rules.all_moves())
    }

    pub fn is_lost<R>(&mut self, rules: &R, start: P, allowance: &Allowance) -> Result<bool>
    where
        R: Searchable<Position = P>,
    {
        Search::new(rules, &mut self.0, allowance).has_value(start, 0, rules.all_moves())
    }

    /// Proves that each start has its value, or with `None` that it is won. A game of parts gets
    /// further claims, and all in the order in which they were settled.
    pub fn prove<R: Searchable<Position = P>>(
        &mut self,
        rules: &R,
        mut claims: Vec<(Start, P, Option<u32>)>,
        allowance: &Allowance,
    ) -> Result<(Claims, Steps)> {
        if R::OF_PARTS {
            let valued = claims.iter().filter(|claim| claim.2.is_some());
            let valued: HashSet<_> = valued.map(|claim| claim.1).collect();
            let starts = claims.iter().map(|claim| claim.1);
            for part in foundations(rules, &self.0, starts, allowance)? {
                if !valued.contains(&part) {
                    claims.push((rules.spelled(part), part, self.0.of(part).value()));
                }
            }
            claims.sort_by_cached_key(|&(_, start, _)| {
                rules.split(start, &[]).1.map(|part| self.0.of(part).rank()).max()
            });
        }
        let mut proof = Proof::new(rules, &mut self.0, allowance);
        claims.iter().try_for_each(|&(_, start, value)| proof.claim(start, value))?;
        let claims = claims.into_iter().map(|(start, _, value)| (start, value));
        Ok((Claims::Values(claims.collect()), proof.finish()))
    }

    pub fn bytes(&self) -> u64 {
        bytes_of(&self.0.parts)
    }
}
