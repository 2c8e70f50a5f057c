//! The large components of a proof, noted while the checker's kernel walks it.

use super::forest::{self, Forest, Node, Way, items_of, moves_of, threshold};
use super::workers;
use crate::engines::{self, Hint, Hints};
use crate::progress::{Monitor, Status};
use crate::resources::Resources;
use crate::store;
use anyhow::{Context, Result};
use foldhash::HashMap;
use gamecert_check::games::items::ItemRules;
use gamecert_check::games::{self, WithRules};
use gamecert_check::kernel::value::{self, Step};
use gamecert_check::kernel::{Choices, Claim, Setup, on_deep_stack, reader, require};
use gamecert_check::run::files;
use gamecert_check::{Failure, Limits, collection};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

/// One position in so many is kept. docs/long-runs.md has what that saves.
const SHARE: u64 = 32;
/// So many are kept of any proof, since even a short one can be hard to find.
const LEAST_KEPT: u64 = 64;
/// Forcing takes only a bit or two for a position, and an entry 16 bytes. With one entry for so many
/// bytes of a collection, its pack takes an eighth of its size.
const BYTES_FOR_AN_ENTRY: usize = 128;
const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

/// `paths` are the files of one proof, which have so many `positions` in all. Each must hold.
pub fn forest(
    setup: &Setup,
    paths: &[PathBuf],
    positions: u64,
    resources: Resources,
    monitor: &Monitor,
) -> Result<Forest> {
    let walked = Arc::new(AtomicU64::new(0));
    let shown = walked.clone();
    monitor.watch(move || {
        let done = shown.load(Relaxed);
        let words = format!("finding the large positions: {}%", 100 * done / positions.max(1));
        Status { done, steps: positions, words }
    });
    let most = (positions / SHARE).max(LEAST_KEPT) as usize;
    let harvest = Harvest { setup, paths, most, resources, walked: &walked };
    forest::with_rules(&games::build(setup)?, harvest)
}

/// Only the engine knows what hints a collection's game takes.
pub fn of_collection(setup: &Setup, path: &Path, memory: u64) -> Result<Hints> {
    let limits = store::limits_within(memory);
    let bytes = files::read(path, &limits)?;
    let verified = gamecert_check::verify(&bytes, &[], &limits);
    verified.with_context(|| format!("the checker did not verify {}", path.display()))?;
    engines::hints_in(setup, &collection::open(&bytes)?, bytes.len() / BYTES_FOR_AN_ENTRY)
}

struct Harvest<'a> {
    setup: &'a Setup,
    paths: &'a [PathBuf],
    most: usize,
    resources: Resources,
    /// About how many positions the threads have walked.
    walked: &'a AtomicU64,
}

impl WithRules for Harvest<'_> {
    type Output = Result<Forest>;

    /// Each thread walks one file after another.
    fn run<R: ItemRules>(self, rules: &R) -> Result<Forest> {
        let empty = || Large {
            rules,
            most: self.most,
            least_rank: 0,
            components: HashMap::default(),
            file: 0,
        };
        let threads = workers::count(self.paths.len(), self.resources);
        let limits = store::limits_within(self.resources.memory / threads as u64);
        let next = AtomicUsize::new(0);
        let work = || {
            let mut large = empty();
            loop {
                large.file = next.fetch_add(1, Relaxed);
                let Some(path) = self.paths.get(large.file) else { return anyhow::Ok(large) };
                on_deep_stack(|| self.walk(path, &mut large, &limits))
                    .inspect_err(|_| next.store(self.paths.len(), Relaxed))
                    .with_context(|| format!("the checker did not verify {}", path.display()))?;
            }
        };
        let mut all = empty();
        for large in engines::on_threads(threads, work) {
            all.absorb(large?);
        }
        Ok(all.into_forest())
    }
}

impl Harvest<'_> {
    fn walk<R: ItemRules>(
        &self,
        path: &Path,
        large: &mut Large<R>,
        limits: &Limits,
    ) -> Result<(), Failure> {
        let rules = large.rules;
        let bytes = files::read(path, limits)?;
        let (header, body, _) = reader::read(&bytes)?;
        require(header.setup == *self.setup, "a cited part has other rules or parameters")?;
        let start = rules.start(&header.setup)?;

        // The kernel shows only components that it has reached, so the first are noted here.
        let play = |at, &index| Some(rules.play(at, *moves_of(rules, at).get(index as usize)?));
        if let Claim::Value { line, .. } = &header.claim
            && let Some(claimed) = line.iter().try_fold(start, play)
        {
            large.note_components(claimed, |_| None);
        }
        let mut small = None;
        let mut steps = 0;
        let observe = |component, step| {
            steps += 1;
            if steps % STEPS_BETWEEN_REPORTS == 0 {
                let positions =
                    STEPS_BETWEEN_REPORTS.saturating_mul(header.positions) / header.replies.max(1);
                self.walked.fetch_add(positions, Relaxed);
            }
            if small != Some(component) && !large.observe(component, step) {
                small = Some(component);
            }
        };
        value::check(rules, start, &header, Choices::new(body), limits, observe)
    }
}

/// The components of highest rank so far. A parent outranks its children, so it is never dropped first.
struct Large<'a, R: ItemRules> {
    rules: &'a R,
    most: usize,
    least_rank: u32,
    components: HashMap<R::Position, Noted<R::Position>>,
    /// The index of the file that is being walked.
    file: usize,
}

#[derive(Clone, Copy)]
struct Noted<P> {
    /// `None` until its proof is walked, which may be in another file.
    value: Option<u32>,
    rank: u32,
    parent: Option<(P, Way)>,
    /// The first that has it, whose parent counts whichever thread walks it.
    file: usize,
}

impl<R: ItemRules> Large<'_, R> {
    /// Notes where a step leads. Returns false if its component is too small for that.
    fn observe(&mut self, component: R::Position, step: Step<R::Move>) -> bool {
        let rules = self.rules;
        let (played, reply, least_value) = match step {
            Step::Opening(played) => {
                self.note_components(rules.play(component, played), |_| None);
                return true;
            }
            // Every lower value is shown, so the last of them tells the component's own.
            Step::Lower(played, lower) => (played, None, lower + 1),
            Step::Reply(played, reply) => (played, Some(reply), 0),
        };
        let Some(noted) = self.components.get_mut(&component) else { return false };
        noted.value = noted.value.max(Some(least_value));

        let option = rules.play(component, played);
        let reached = reply.map_or(option, |reply| rules.play(option, reply));
        let index_in = |position, wanted| {
            moves_of(rules, position).iter().take_while(|&&other| other != wanted).count() as u32
        };
        self.note_components(reached, |index| {
            let reply = reply.map(|reply| index_in(option, reply));
            Some((component, Way { played: index_in(component, played), reply, component: index }))
        });
        true
    }

    fn note_components(
        &mut self,
        position: R::Position,
        parent: impl Fn(u32) -> Option<(R::Position, Way)>,
    ) {
        let rules = self.rules;
        let moves = moves_of(rules, position);
        if moves.len() < self.least_rank as usize {
            return;
        }
        for (index, component) in (0..).zip(rules.split(position, &moves).1) {
            if self.components.contains_key(&component) {
                continue;
            }
            let rank = moves_of(rules, component).len() as u32;
            if rank >= self.least_rank {
                self.components.insert(
                    component,
                    Noted { value: None, rank, parent: parent(index), file: self.file },
                );
            }
        }
        if self.components.len() > self.most + self.most / 2 {
            self.drop_smallest();
        }
    }

    fn absorb(&mut self, other: Self) {
        self.least_rank = self.least_rank.max(other.least_rank);
        for (component, noted) in other.components {
            let own = self.components.entry(component).or_insert(noted);
            let value = own.value.max(noted.value);
            *own = Noted { value, ..if noted.file < own.file { noted } else { *own } };
        }
        self.drop_smallest();
    }

    fn drop_smallest(&mut self) {
        let least = threshold(self.components.values().map(|noted| noted.rank), self.most);
        self.least_rank = self.least_rank.max(least);
        self.components.retain(|_, noted| noted.rank >= self.least_rank);
    }

    fn into_forest(mut self) -> Forest {
        self.components.retain(|_, noted| noted.value.is_some());
        let indices: HashMap<_, _> = self.components.keys().zip(0..).collect();
        let node = |(&component, noted): (_, &Noted<_>)| Node {
            hint: Hint { items: items_of(self.rules, component), value: noted.value.unwrap_or(0) },
            rank: noted.rank,
            parent: noted.parent.and_then(|(parent, way)| Some((*indices.get(&parent)?, way))),
        };
        Forest {
            items: self.rules.items().len(),
            nodes: self.components.iter().map(node).collect(),
        }
    }
}
