//! Work that threads hand to each other.

use crate::engines::runtime::lock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};

pub struct Pool<T> {
    state: Mutex<State<T>>,
    changed: Condvar,
    is_wanted: AtomicBool,
    is_abandoned: AtomicBool,
}

struct State<T> {
    work: Vec<T>,
    /// The threads that hold work, and so may make more.
    busy: usize,
}

/// A thread's share. Dropping it while it holds work, as a failure does, stops all threads.
pub struct Share<'a, T> {
    pool: &'a Pool<T>,
    pub work: Vec<T>,
    is_busy: bool,
}

impl<T> Pool<T> {
    pub fn new(work: Vec<T>) -> Self {
        Self {
            state: Mutex::new(State { work, busy: 0 }),
            changed: Condvar::new(),
            is_wanted: AtomicBool::new(false),
            is_abandoned: AtomicBool::new(false),
        }
    }

    pub fn join(&self) -> Share<'_, T> {
        Share { pool: self, work: Vec::new(), is_busy: false }
    }
}

impl<T> Share<'_, T> {
    /// Gives work to threads that have none, or waits for some. False when there is no more.
    pub fn balance(&mut self) -> bool {
        let pool = self.pool;
        if self.work.len() > 1 && pool.is_wanted.swap(false, Relaxed) {
            // The oldest are the largest.
            lock(&pool.state).work.extend(self.work.drain(..self.work.len() / 2));
            pool.changed.notify_all();
        } else if self.work.is_empty() {
            let mut state = lock(&pool.state);
            state.busy -= usize::from(self.is_busy);
            while state.work.is_empty() && state.busy > 0 && !pool.is_abandoned.load(Relaxed) {
                pool.is_wanted.store(true, Relaxed);
                state = pool.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
            }
            self.work = std::mem::take(&mut state.work);
            self.is_busy = !self.work.is_empty();
            state.busy += usize::from(self.is_busy);
        }
        self.is_busy && !pool.is_abandoned.load(Relaxed)
    }
}

impl<T> Drop for Share<'_, T> {
    fn drop(&mut self) {
        let _state = lock(&self.pool.state);
        self.pool.is_abandoned.fetch_or(self.is_busy, Relaxed);
        self.pool.changed.notify_all();
    }
}
