//! Passes each term on once, and knows which are finished but wait for their proofs.

use gamecert_input::k_set::KSet;
use gamecert_rules::Confirmation;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub type OnTerm<'a> = dyn FnMut(u64, Confirmation) -> ControlFlow<()> + Send + 'a;

pub struct Reporter<'a>(Mutex<State<'a>>);

pub struct State<'a> {
    on_term: &'a mut OnTerm<'a>,
    /// Every k below this is passed on.
    next: u64,
    pub is_stopped: bool,
    /// The last k that is finished, and when to stop waiting for its proofs.
    pub finished: Option<(u64, Instant)>,
}

impl<'a> Reporter<'a> {
    pub fn new(on_term: &'a mut OnTerm<'a>) -> Self {
        Self(State { on_term, next: 0, is_stopped: false, finished: None }.into())
    }

    pub fn lock(&self) -> MutexGuard<'_, State<'a>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State<'_> {
    pub fn report(&mut self, k: u64, outcome: Confirmation) -> ControlFlow<()> {
        if k >= self.next && !self.is_stopped {
            self.next = k.saturating_add(1);
            self.is_stopped = (self.on_term)(k, outcome).is_break();
        }
        self.flow()
    }

    pub fn flow(&self) -> ControlFlow<()> {
        if self.is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Those of `ks` that are finished and not passed on. It gives each once.
    pub fn take_waiting(&mut self, ks: &KSet) -> KSet {
        let finished = self.finished.take().filter(|_| !self.is_stopped);
        finished.map_or_else(KSet::default, |(last, _)| ks.within(&KSet::range(self.next, last)))
    }
}
