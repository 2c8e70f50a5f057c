//! The search of large positions, where threads share out the work and the run is looked after.
//!
//! Every thread runs the same search from the same root, and they meet in the table. They go down
//! the same line until a position looks lost, and there take different options: a lost position
//! needs all of them, whereas in a won one all work past the winning option is wasted.

use super::game::Node;
use super::lanes::Lanes;
use super::options::Options;
use super::search::{LARGE, Search};
use super::shared::{Error, Shared};
use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A position looks lost once this share of its options has been refuted.
const LOOKS_LOST_AT: (usize, usize) = (1, 4);

/// What the threads of one search know of each other.
#[derive(Default)]
pub struct Team {
    pub stop: AtomicBool,
    busy: Mutex<HashMap<u128, Activity>>,
}

#[derive(Default)]
struct Activity {
    threads: usize,
    looks_lost: bool,
}

/// Why a search ended without an answer.
pub enum Interrupt {
    /// Another thread settled a position on the way here.
    Overtaken,
    /// The table is due to grow, or the root is settled.
    Stopped,
    Failed(Error),
}

pub struct Worker<'a, L: Lanes> {
    pub search: Search<'a, L>,
    pub shared: Shared<'a>,
    /// `None` while a proof is written, which no one may interrupt.
    team: Option<&'a Team>,
    path: Vec<L::Word>,
}

type Outcome<W> = Result<Option<W>, Interrupt>;

impl<'a, L: Lanes> Worker<'a, L> {
    pub fn new(shared: Shared<'a>, search: Search<'a, L>, team: Option<&'a Team>) -> Self {
        Self { search, shared, team, path: Vec::new() }
    }

    /// A winning move. The position need not be reduced.
    pub fn winning_move(
        &mut self,
        node: Node<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Outcome<L::Word> {
        let (options, stack) = stack.split_first_mut().expect("no game is this long");
        let settled = L::enable(
            #[inline(always)]
            || {
                self.search.expand(node, options);
                let is_small = options.moves < LARGE;
                if is_small { Some(self.search.settle(options, stack)) } else { None }
            },
        );
        let winning = match settled {
            Some(winning) => winning,
            None => self.settle_large(options, stack)?,
        };
        Ok(winning.map(|index| options.played(index)))
    }

    fn settle_large(
        &mut self,
        options: &Options<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Outcome<usize> {
        let mut winning = self.known_win(options);
        if winning.is_none() {
            self.path.push(options.of);
            let outcome = self.try_each(options, stack);
            self.path.pop();
            winning = outcome?;
        }
        self.search.record(options.of, options.moves, winning.is_none());
        Ok(winning)
    }

    fn try_each(
        &mut self,
        options: &Options<L::Word>,
        stack: &mut [Options<L::Word>],
    ) -> Outcome<usize> {
        let mut candidates = L::enable(
            #[inline(always)]
            || self.search.order.sorted::<L>(options),
        );
        candidates.retain(|&index| {
            options.size(index) > 0 && self.known(options.node(index).position) != Some(true)
        });
        let total = candidates.len();
        let mut queue: VecDeque<_> = candidates.into_iter().map(|index| (index, false)).collect();
        while let Some((index, deferred)) = queue.pop_front() {
            self.look_around(options.count, queue.len() + 1)?;
            let option = options.node(index).position;
            match self.known(option) {
                Some(true) => continue,
                Some(false) => return Ok(Some(index)),
                None => {}
            }
            let refuted = total - queue.len() - 1;
            let looks_lost = refuted * LOOKS_LOST_AT.1 >= total * LOOKS_LOST_AT.0;
            if !self.enter(options, index, looks_lost, deferred) {
                queue.push_back((index, true));
                continue;
            }
            let outcome = self.winning_move(options.node(index), stack);
            self.leave(option);
            match outcome {
                Ok(None) => return Ok(Some(index)),
                Ok(Some(reply)) => {
                    // The pair rule: the move just tried answers its own reply.
                    if let Some(partner) = options.index_of::<L>(reply)
                        && self.known(options.node(partner).position).is_none()
                    {
                        self.search.record(
                            options.node(partner).position,
                            options.size(partner),
                            false,
                        );
                    }
                }
                Err(Interrupt::Overtaken) => queue.push_front((index, deferred)),
                Err(interrupt) => return Err(interrupt),
            }
        }
        Ok(None)
    }

    /// An option that is known to be lost.
    #[inline(always)]
    fn known_win(&self, options: &Options<L::Word>) -> Option<usize> {
        let table = self.search.table;
        options.finished.or_else(|| {
            options.positions().iter().for_each(|&option| table.prefetch(option));
            options.positions().iter().position(|&option| self.known(option) == Some(false))
        })
    }

    /// Whether the player to move wins, if the table knows.
    pub fn known(&self, position: L::Word) -> Option<bool> {
        let table = self.search.table;
        L::enable(
            #[inline(always)]
            || {
                if table.is_lost::<L>(position) {
                    Some(false)
                } else {
                    table.is_won::<L>(position).then_some(true)
                }
            },
        )
    }

    /// Reports progress, and notices what makes this search pointless.
    fn look_around(&mut self, options: usize, open: usize) -> Result<(), Interrupt> {
        let is_crowded = self.shared.report(&mut self.search).map_err(Interrupt::Failed)?;
        let Some(team) = self.team else { return Ok(()) };
        if self.path.len() == 1 {
            self.shared.counters.openings.store(options as u64, Relaxed);
            self.shared.counters.settled.fetch_max((options - open) as u64, Relaxed);
        }
        if is_crowded || team.stop.load(Relaxed) {
            return Err(Interrupt::Stopped);
        }
        let overtaken =
            self.company().is_some() && self.path.iter().any(|&on| self.known(on).is_some());
        if overtaken { Err(Interrupt::Overtaken) } else { Ok(()) }
    }

    /// Takes up an option, unless it is better left to the threads that are on it.
    fn enter(
        &self,
        options: &Options<L::Word>,
        index: usize,
        looks_lost: bool,
        deferred: bool,
    ) -> bool {
        let Some(mut busy) = self.company().map(Team::busy) else { return true };
        if looks_lost && let Some(own) = busy.get_mut(&options.of.into()) {
            own.looks_lost = true;
        }
        let activity = busy.entry(options.node(index).position.into()).or_default();
        let room_for = (options.size(index) / LARGE).pow(3) * 2;
        let can_help = activity.threads < room_for && (activity.looks_lost || !looks_lost);
        let enters = activity.threads == 0 || deferred || can_help;
        activity.threads += usize::from(enters);
        enters
    }

    fn leave(&self, option: L::Word) {
        let Some(mut busy) = self.company().map(Team::busy) else { return };
        let activity = busy.entry(option.into()).or_default();
        activity.threads -= 1;
        if activity.threads == 0 {
            busy.remove(&option.into());
        }
    }

    fn company(&self) -> Option<&'a Team> {
        self.team.filter(|_| self.shared.threads > 1)
    }
}

impl Team {
    fn busy(&self) -> MutexGuard<'_, HashMap<u128, Activity>> {
        self.busy.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs `work` on this thread and others. A thread that cannot start leaves its share to the rest.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let start = |_| std::thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
