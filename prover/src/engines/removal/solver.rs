//! One game: its table, its threads and its resume state, whatever the width of its sets.

use super::bits::Bits;
use super::error::Error;
use super::instructions::InstructionSet;
use super::journal::Journal;
use super::lines::{Part, parts_after};
use super::proof::{Allowance, Strategy};
use super::rules::{Description, Options, Rules};
use super::search::{Counters, Frame, Interrupt, Shared, Team, Worker, frames, on_threads};
use crate::engines::interface::Hint;
use crate::writer::{Claim, Header};
use gamecert_check::kernel::Setup;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

#[derive(Clone, Copy)]
pub struct Settings {
    pub threads: usize,
    pub table_bytes: u64,
    pub instructions: InstructionSet,
}

/// A part, and the digest of the file that proves it.
pub type Citation = (Part, [u8; 32]);

pub trait Solver: Sync {
    fn counters(&self) -> &Arc<Counters>;

    /// A false hint ends in a `Contradiction` or does no harm.
    fn take_hint(&self, hint: Hint) -> Result<(), Error>;

    /// Adds what it finds to the journal from now on.
    fn keep_journal(&mut self, journal: Arc<Mutex<Journal>>);

    /// Lets the table grow only as far as this from now on, and returns the most that it can take.
    fn limit_table(&self, bytes: u64) -> u64;

    /// Whether the claim is true. It searches on all threads, as does `value`.
    fn holds(&self, part: &Part) -> Result<bool, Error>;

    /// The Grundy value of the start.
    fn value(&self) -> Result<u32, Error>;

    /// The certificate of a true claim, which takes the `assumed` parts as proved.
    fn certificate(
        &self,
        claim: &Claim,
        assumed: &[Citation],
        allowance: Allowance,
    ) -> Result<Vec<u8>, Error>;

    /// Parts from which a true claim follows in one round of play, but for positions that fall
    /// into pieces, which a file cannot assume. It picks among the `ready` ones if it can.
    fn split(&self, claim: &Claim, ready: &[Part]) -> Result<Vec<Part>, Error>;
}

pub fn solver(description: &Description, settings: Settings) -> Result<Box<dyn Solver>, Error> {
    Ok(match description.layout.items.len() {
        0..=64 => Box::new(OfWidth::<1>::new(description, settings)?),
        65..=128 => Box::new(OfWidth::<2>::new(description, settings)?),
        _ => Box::new(OfWidth::<4>::new(description, settings)?),
    })
}

struct OfWidth<const W: usize> {
    setup: Setup,
    shared: Shared<W>,
    threads: usize,
}

impl<const W: usize> OfWidth<W> {
    fn new(description: &Description, settings: Settings) -> Result<Self, Error> {
        let shared =
            Shared::new(Rules::new(description, settings.instructions), settings.table_bytes)?;
        Ok(Self { setup: description.setup.clone(), shared, threads: settings.threads })
    }

    /// Has all threads ask the same about the position after `line`.
    fn search<T: Send>(
        &self,
        line: &[u32],
        ask: impl Fn(&mut Worker<W>, &Options<W>, &mut [Frame<W>]) -> Result<T, Interrupt> + Sync,
    ) -> Result<T, Error> {
        let rules = &self.shared.rules;
        let root = Options::whole(rules, rules.after(line).ok_or(Error::Contradiction)?);
        // Starting threads would take longer than a small game does.
        let threads = if root.moves.len() > 40 || !rules.is_dense { self.threads } else { 1 };
        let team = Team::new(threads);
        let work = || {
            let mut worker = Worker::new(&self.shared, Some(&team));
            let outcome = ask(&mut worker, &root, &mut frames());
            team.stop.store(true, Relaxed);
            worker.report()?;
            match outcome {
                Ok(answer) => Ok(Some(answer)),
                Err(Interrupt::Overtaken | Interrupt::Stopped) => Ok(None),
                Err(Interrupt::Failed(error)) => Err(*error),
            }
        };
        let answers = on_threads(threads, work).into_iter().collect::<Result<Vec<_>, _>>()?;
        self.shared.flush_journal()?;
        answers.into_iter().flatten().next().ok_or(Error::Cancelled)
    }

    fn strategy(
        &self,
        claim: &Claim,
        assumed: &[Part],
        allowance: Allowance,
    ) -> Result<Strategy<'_, W>, Error> {
        let rules = &self.shared.rules;
        let (line, value) = subject(claim)?;
        let keys: Option<Vec<_>> = assumed.iter().map(|part| part.key(rules)).collect();
        let (position, keys) = rules.after(line).zip(keys).ok_or(Error::Contradiction)?;
        Strategy::new(&self.shared, position, value, &keys, allowance)
    }
}

/// A claim's line and its value, which a win has not.
fn subject(claim: &Claim) -> Result<(&[u32], Option<u32>), Error> {
    match claim {
        Claim::Value { line, value } => Ok((line, Some(*value))),
        Claim::Win { line } => Ok((line, None)),
        Claim::Table { .. } => Err(Error::Contradiction),
    }
}

impl<const W: usize> Solver for OfWidth<W> {
    fn counters(&self) -> &Arc<Counters> {
        &self.shared.counters
    }

    fn take_hint(&self, Hint { items, value }: Hint) -> Result<(), Error> {
        self.shared.take_hint(Bits(items).resized(), value)
    }

    fn keep_journal(&mut self, journal: Arc<Mutex<Journal>>) {
        self.shared.journal = Some(journal);
    }

    fn limit_table(&self, bytes: u64) -> u64 {
        let most = self.shared.most_table_bytes.fetch_min(bytes, Relaxed).min(bytes);
        most.max(self.shared.counters.table_bytes.load(Relaxed))
    }

    fn holds(&self, part: &Part) -> Result<bool, Error> {
        self.search(&part.line, |worker, root, frames| {
            worker.has_value(root, 0, part.value, frames)
        })
    }

    fn value(&self) -> Result<u32, Error> {
        self.search(&[], |worker, root, frames| worker.value(root, 0, frames))
    }

    fn certificate(
        &self,
        claim: &Claim,
        assumed: &[Citation],
        allowance: Allowance,
    ) -> Result<Vec<u8>, Error> {
        let given: Vec<_> = assumed.iter().map(|(part, _)| part.clone()).collect();
        let walk = self.strategy(claim, &given, allowance)?.finish()?;
        let Setup { game, revision, parameters, start } = self.setup.clone();
        Ok(walk.body.seal(&Header {
            game,
            revision,
            parameters,
            start,
            claim: claim.clone(),
            assumed: assumed.iter().map(|(part, digest)| (part.clone().into(), *digest)).collect(),
            positions: walk.positions,
            // The opening of a win is no reply.
            replies: walk.replies - u64::from(matches!(claim, Claim::Win { .. })),
        }))
    }

    fn split(&self, claim: &Claim, ready: &[Part]) -> Result<Vec<Part>, Error> {
        let (line, value) = subject(claim)?;
        let strategy = self.strategy(claim, ready, Allowance { threads: 1, bytes: u64::MAX })?;
        let (used, new) = strategy.next_positions(value.is_none())?;
        let used = used.into_iter().map(|index| ready[index].clone());
        Ok(used.chain(parts_after(&self.shared.rules, line, &new)).collect())
    }
}
