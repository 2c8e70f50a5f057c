//! The search of each thread, which keeps what it has learned from one question to the next.
//!
//! Each thread makes its own, since an allocator keeps the memory of different threads apart. Made
//! side by side, they would share lines of the cache, and every write would stall another thread.

use super::player::Player;
use crate::engines::runtime::lock;
use crate::engines::values::Search;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

type Own = Box<Mutex<Search<Player>>>;

pub struct Searches {
    first: Own,
    others: Vec<OnceLock<Own>>,
    /// What the others copy, as the first is busy. `None` while only one thread is allowed.
    model: Option<Mutex<Player>>,
}

impl Searches {
    pub fn new(player: Player) -> Self {
        Self { first: own(player), others: Vec::new(), model: None }
    }

    /// Makes room for so many threads, and returns how many can have a search.
    pub fn allow(&mut self, threads: usize) -> usize {
        if threads > 1 && self.model.is_none() {
            self.model = self.first_mut().game.fork().map(Mutex::new);
        }
        let threads = if self.model.is_some() { threads } else { 1 };
        self.others.resize_with(self.others.len().max(threads - 1), OnceLock::new);
        threads
    }

    pub fn of(&self, thread: usize) -> MutexGuard<'_, Search<Player>> {
        let Some(other) = thread.checked_sub(1) else { return lock(&self.first) };
        lock(self.others[other].get_or_init(|| {
            let player = self.model.as_ref().and_then(|model| lock(model).fork());
            own(player.expect("only rules that fork are allowed more threads"))
        }))
    }

    pub fn first_mut(&mut self) -> &mut Search<Player> {
        self.first.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

fn own(player: Player) -> Own {
    Box::new(Search::new(player).into())
}
