//! Splits a proof into parts, and makes those that are not on the disk yet.
//!
//! A claim that is too large for one file rests on the positions after one round of play. Each of
//! those gets a file of its own, which is split in turn if it must be. Every part is checked as soon
//! as it is written, so an interrupted run keeps them.

use super::engine::RemovalEngine;
use super::lines::{Key, Lines, Part};
use super::proof::Allowance;
use crate::engines::bits::Bits;
use crate::engines::engine::Session;
use crate::engines::runtime::{Error, lock, on_threads};
use crate::parts::Parts;
use crate::progress::Monitor;
use crate::writer::Claim;
use crate::writer::collection::{Claims, Section, seal};
use anyhow::Result;
use gamecert_check::Verified;
use gamecert_input::wording::joined;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A part, and the digest of the file that proves it.
type Citation = (Part, [u8; 32]);

/// Its methods take a true claim as a line of play and a value, which a win has not.
pub struct Splitter<'a> {
    engine: &'a RemovalEngine,
    lines: Lines,
    parts: &'a Parts,
    threads: usize,
    /// Every thread writes and checks one part at a time.
    allowance: Allowance,
    monitor: &'a Monitor,
    ready: Mutex<Ready>,
}

/// The verified parts, and the time that checking the new ones took.
#[derive(Default)]
struct Ready {
    citations: BTreeMap<Key, Citation>,
    checking: Duration,
}

impl Ready {
    fn add(&mut self, lines: &Lines, claim: &Verified) {
        if let Some((key, part)) = lines.part_in(claim.header()) {
            self.citations.entry(key).or_insert((part, claim.digest()));
        }
    }
}

impl<'a> Splitter<'a> {
    pub fn new(
        engine: &'a RemovalEngine,
        start: Bits<4>,
        parts: &'a Parts,
        session: &Session<'a>,
    ) -> Result<Self> {
        let lines = Lines::new(&engine.setup, &engine.items, start);
        let mut ready = Ready::default();
        parts.claims().iter().for_each(|claim| ready.add(&lines, claim));
        let plan = engine.plan(session);
        let bytes = plan.for_proof(&engine.runtime)? / plan.threads as u64;
        Ok(Self {
            engine,
            lines,
            parts,
            threads: plan.threads,
            allowance: Allowance::new(1, bytes),
            monitor: session.monitor,
            ready: Mutex::new(ready),
        })
    }

    /// The share of the elapsed time that went into checking new parts.
    pub fn checking_time(&self) -> Duration {
        lock(&self.ready).checking / self.threads as u32
    }

    /// The proof of a claim from parts, which it makes first, on all threads.
    pub fn root(&self, line: &[u32], value: Option<u32>) -> Result<Section> {
        let cited = match (value, self.split(line, value)?.as_slice()) {
            // The one part of a win is nearly all of the proof, so it is split at once.
            (None, [part]) => match self.find(part) {
                Some(ready) => vec![ready],
                None => vec![self.save_part(part, self.root(&part.line, Some(part.value))?)?],
            },
            (_, needed) => self.make_all(needed)?,
        };
        Ok(self.section(line, value, &cited, self.allowance)?)
    }

    fn make_all(&self, needed: &[Part]) -> Result<Vec<Citation>> {
        let next = AtomicUsize::new(0);
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(part) = needed.get(index) else { return anyhow::Ok(()) };
            let stage = format!("writing and checking part {} of {}", index + 1, needed.len());
            self.monitor.stage(stage);
            self.make(part).inspect_err(|_| next.store(needed.len(), Relaxed))?;
        };
        on_threads(self.threads, work).into_iter().collect::<Result<()>>()?;
        needed.iter().map(|part| self.make(part)).collect()
    }

    /// Finds or makes a part.
    pub fn make(&self, part: &Part) -> Result<Citation> {
        match self.find(part) {
            Some(ready) => Ok(ready),
            None => self.save_part(part, self.whole_or_split(&part.line, Some(part.value))?),
        }
    }

    /// The proof of a claim, split only if it is too large.
    pub fn whole_or_split(&self, line: &[u32], value: Option<u32>) -> Result<Section> {
        match self.section(line, value, &[], self.allowance.with_forecast()) {
            Err(Error::TooLarge) => {
                let cited: Result<Vec<_>> =
                    self.split(line, value)?.iter().map(|part| self.make(part)).collect();
                Ok(self.section(line, value, &cited?, self.allowance)?)
            }
            whole => Ok(whole?),
        }
    }

    /// Parts from which a claim follows in one round of play, but for positions that fall into
    /// pieces, which a file cannot assume.
    pub fn split(&self, line: &[u32], value: Option<u32>) -> Result<Vec<Part>> {
        let RemovalEngine { solver, runtime, .. } = self.engine;
        let citations = lock(&self.ready).citations.clone();
        let (keys, ready): (Vec<_>, Vec<_>) = citations.into_iter().unzip();
        let (used, new) = solver.split(runtime, (self.lines.after(line)?, value), &keys)?;
        let used = used.into_iter().map(|index| ready[index].0.clone());
        Ok(used.chain(self.lines.parts_after(line, &new)?).collect())
    }

    /// Stores the proof of a claim about the position after `line`.
    pub fn save(&self, line: &[u32], proof: Section) -> Result<Verified> {
        let started = Instant::now();
        let bytes = seal(&[proof]);
        let claim = self.parts.save(&joined(line, "_"), bytes)?;
        let mut ready = lock(&self.ready);
        ready.checking += started.elapsed();
        ready.add(&self.lines, &claim);
        Ok(claim)
    }

    fn section(
        &self,
        line: &[u32],
        value: Option<u32>,
        cited: &[Citation],
        allowance: Allowance,
    ) -> Result<Section, Error> {
        let RemovalEngine { setup, items, solver, runtime, .. } = self.engine;
        let keys: Option<Vec<_>> = cited.iter().map(|(part, _)| self.lines.key(part)).collect();
        let position = self.lines.after(line)?;
        let keys = keys.ok_or(Error::Contradiction)?;
        let steps = solver.steps(runtime, &[(position, value)], &keys, allowance)?;

        let mut single = items.single(setup, self.lines.start, Claim::of(line, value));
        let assumed =
            |(part, digest): &Citation| (Claim::of(&part.line, Some(part.value)), *digest);
        single.assumed.extend(cited.iter().map(assumed));
        let claims = Claims::Values(vec![(items.spelled(position), value)]);
        Ok(Section { single: Some(single), ..Section::new(&setup.into(), claims, steps) })
    }

    fn save_part(&self, part: &Part, proof: Section) -> Result<Citation> {
        Ok((part.clone(), self.save(&part.line, proof)?.digest()))
    }

    fn find(&self, part: &Part) -> Option<Citation> {
        let wanted = self.lines.key(part)?;
        lock(&self.ready).citations.get(&wanted).cloned()
    }
}
