//! Splits a proof into parts, and makes those that are not on the disk yet.

use super::lines::{Lines, Part};
use super::memory_plan::MemoryPlan;
use super::shared::Error;
use super::solver::Solver;
use super::team::on_threads;
use crate::parts::Parts;
use crate::progress::Monitor;
use crate::writer::Claim;
use anyhow::Result;
use gamecert_check::Verified;
use gamecert_input::wording::joined;
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub struct Splitter<'a> {
    solver: &'a Solver,
    parts: &'a Parts,
    plan: MemoryPlan,
    monitor: &'a Monitor,
    ready: Mutex<Ready>,
}

type Citation = (Part, [u8; 32]);

/// The verified parts with their keys, and the time that checking the new ones took.
#[derive(Default)]
struct Ready {
    citations: Vec<(u128, Citation)>,
    checking: Duration,
}

impl Ready {
    fn add(&mut self, lines: &Lines, claim: &Verified) {
        if let Some(part) = lines.part_in(claim.header())
            && let Some(key) = lines.key(&part)
        {
            self.citations.push((key, (part, claim.digest())));
        }
    }
}

impl<'a> Splitter<'a> {
    pub fn new(
        solver: &'a Solver,
        parts: &'a Parts,
        plan: MemoryPlan,
        monitor: &'a Monitor,
    ) -> Self {
        let mut ready = Ready::default();
        parts.claims().iter().for_each(|claim| ready.add(&solver.lines, claim));
        Self { solver, parts, plan, monitor, ready: Mutex::new(ready) }
    }

    pub fn keys(&self) -> HashSet<u128> {
        self.ready().citations.iter().map(|(key, _)| *key).collect()
    }

    /// The share of the elapsed time that went into checking new parts.
    pub fn checking_time(&self) -> Duration {
        self.ready().checking / self.plan.settings.threads as u32
    }

    /// The certificate of a true claim from parts, which it makes first, on all threads.
    pub fn certificate(&self, claim: &Claim) -> Result<Vec<u8>> {
        let cited = match (claim, self.split(claim)?.as_slice()) {
            // The one part of a win is nearly all of the proof, so it is split at once.
            (Claim::Win { .. }, [part]) => match self.find(part) {
                Some(ready) => vec![ready],
                None => vec![self.save(part, self.certificate(&part.clone().into())?)?],
            },
            (_, needed) => self.make_all(needed)?,
        };
        Ok(self.solver.certificate(claim, &cited, u64::MAX)?)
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
        on_threads(self.plan.settings.threads, work).into_iter().collect::<Result<()>>()?;
        needed.iter().map(|part| self.make(part)).collect()
    }

    /// Finds or makes a part, and splits it again if it is too large.
    pub fn make(&self, part: &Part) -> Result<Citation> {
        if let Some(ready) = self.find(part) {
            return Ok(ready);
        }
        let claim = part.clone().into();
        let bytes = match self.solver.certificate(&claim, &[], self.plan.part_positions) {
            Err(Error::TooLarge) => {
                let needed = self.split(&claim)?;
                let cited: Result<Vec<_>> = needed.iter().map(|part| self.make(part)).collect();
                self.solver.certificate(&claim, &cited?, u64::MAX)?
            }
            whole => whole?,
        };
        self.save(part, bytes)
    }

    pub fn split(&self, claim: &Claim) -> Result<Vec<Part>> {
        let ready: Vec<_> =
            self.ready().citations.iter().map(|(_, (part, _))| part.clone()).collect();
        Ok(self.solver.split(claim, &ready)?)
    }

    fn find(&self, part: &Part) -> Option<Citation> {
        let wanted = self.solver.lines.key(part)?;
        let ready = self.ready();
        ready.citations.iter().find(|(key, _)| *key == wanted).map(|(_, citation)| citation.clone())
    }

    fn save(&self, part: &Part, bytes: Vec<u8>) -> Result<Citation> {
        let started = Instant::now();
        let claim = self.parts.save(&joined(&part.line, "_"), bytes)?;
        let mut ready = self.ready();
        ready.checking += started.elapsed();
        ready.add(&self.solver.lines, &claim);
        Ok((part.clone(), claim.digest()))
    }

    fn ready(&self) -> MutexGuard<'_, Ready> {
        self.ready.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
