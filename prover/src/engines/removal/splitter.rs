//! Splits a proof into parts, and makes those that are not on the disk yet.

use super::error::{Error, lock};
use super::lines::{Key, Lines, Part};
use super::memory_plan::MemoryPlan;
use super::proof::Allowance;
use super::rules::Description;
use super::search::on_threads;
use super::solver::{Citation, Solver};
use crate::parts::Parts;
use crate::progress::Monitor;
use crate::writer::Claim;
use anyhow::Result;
use gamecert_check::Verified;
use gamecert_input::wording::joined;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

pub struct Splitter<'a> {
    solver: &'a dyn Solver,
    lines: Lines,
    parts: &'a Parts,
    threads: usize,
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
        solver: &'a dyn Solver,
        description: &Description,
        parts: &'a Parts,
        plan: MemoryPlan,
        monitor: &'a Monitor,
    ) -> Self {
        let lines = Lines::new(description);
        let mut ready = Ready::default();
        parts.claims().iter().for_each(|claim| ready.add(&lines, claim));
        Self {
            solver,
            lines,
            parts,
            threads: plan.settings.threads,
            allowance: plan.for_part(solver),
            monitor,
            ready: Mutex::new(ready),
        }
    }

    /// The share of the elapsed time that went into checking new parts.
    pub fn checking_time(&self) -> Duration {
        lock(&self.ready).checking / self.threads as u32
    }

    /// The certificate of a true claim from parts, which it makes first, on all threads.
    pub fn certificate(&self, claim: &Claim) -> Result<Vec<u8>> {
        let cited = match (claim, self.split(claim)?.as_slice()) {
            // The one part of a win is nearly all of the proof, so it is split at once.
            (Claim::Win { .. }, [part]) => match self.find(part) {
                Some(ready) => vec![ready],
                None => vec![self.save_part(part, self.certificate(&part.clone().into())?)?],
            },
            (_, needed) => self.make_all(needed)?,
        };
        Ok(self.solver.certificate(claim, &cited, self.allowance)?)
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
            None => self.save_part(part, self.whole_or_split(&part.clone().into())?),
        }
    }

    /// The certificate of a true claim, split only if it is too large.
    pub fn whole_or_split(&self, claim: &Claim) -> Result<Vec<u8>> {
        match self.solver.certificate(claim, &[], self.allowance) {
            Err(Error::TooLarge) => {
                let cited: Result<Vec<_>> =
                    self.split(claim)?.iter().map(|part| self.make(part)).collect();
                Ok(self.solver.certificate(claim, &cited?, self.allowance)?)
            }
            whole => Ok(whole?),
        }
    }

    pub fn split(&self, claim: &Claim) -> Result<Vec<Part>> {
        let ready: Vec<_> =
            lock(&self.ready).citations.values().map(|(part, _)| part.clone()).collect();
        Ok(self.solver.split(claim, &ready)?)
    }

    /// Stores the proof of a claim about the position after `line`.
    pub fn save(&self, line: &[u32], bytes: Vec<u8>) -> Result<Verified> {
        let started = Instant::now();
        let claim = self.parts.save(&joined(line, "_"), bytes)?;
        let mut ready = lock(&self.ready);
        ready.checking += started.elapsed();
        ready.add(&self.lines, &claim);
        Ok(claim)
    }

    fn save_part(&self, part: &Part, bytes: Vec<u8>) -> Result<Citation> {
        Ok((part.clone(), self.save(&part.line, bytes)?.digest()))
    }

    fn find(&self, part: &Part) -> Option<Citation> {
        let wanted = self.lines.key(part)?;
        lock(&self.ready).citations.get(&wanted).cloned()
    }
}
