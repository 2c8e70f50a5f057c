//! Notes and progress on standard error: a bar on a terminal, and elsewhere a line now and then.

use gamecert_input::wording::printable;
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use std::io::Write;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

pub const TICK: Duration = Duration::from_millis(200);
/// 15 seconds.
const TICKS_BETWEEN_PLAIN_LINES: u32 = 75;

/// Each of the proofs that are made at once has a bar.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Hides the bars while something is printed.
pub fn above_bars<T>(print: impl FnOnce() -> T) -> T {
    BARS.suspend(print)
}

/// Writes one line to standard error.
pub fn note(line: &str) {
    let _ = above_bars(|| writeln!(std::io::stderr(), "{}", printable(line)));
}

/// How far a search has come.
pub struct Status {
    pub done: u64,
    pub steps: u64,
    pub words: String,
}

/// Shows the progress of some work until it is dropped. It costs next to nothing before the first
/// tick, so that each of a million questions can have one.
pub struct Monitor(Arc<Shown>);

struct Shown {
    label: String,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    stage: Option<String>,
    watched: Option<Box<dyn FnMut() -> Status + Send>>,
    /// From the first tick on, with the number of ticks since.
    bar: Option<(ProgressBar, u32)>,
}

/// The monitors that are alive. One thread shows them all.
static SHOWN: Mutex<Vec<Arc<Shown>>> = Mutex::new(Vec::new());

impl Monitor {
    pub fn start(label: String) -> Self {
        static TICKER: Once = Once::new();
        // The work goes on unseen if no thread can start.
        TICKER.call_once(|| drop(std::thread::Builder::new().spawn(tick_for_ever)));
        let shown = Arc::new(Shown { label, state: Mutex::default() });
        lock(&SHOWN).push(shown.clone());
        Self(shown)
    }

    /// Names the work in notes and errors.
    pub fn label(&self) -> &str {
        &self.0.label
    }

    /// Says what is going on, in place of the words of the status.
    pub fn stage(&self, words: impl Into<String>) {
        lock(&self.0.state).stage = Some(words.into());
    }

    /// Asks for the status at each tick, on another thread.
    pub fn watch(&self, status: impl FnMut() -> Status + Send + 'static) {
        let mut state = lock(&self.0.state);
        state.stage = None;
        state.watched = Some(Box::new(status));
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        lock(&SHOWN).retain(|shown| !Arc::ptr_eq(shown, &self.0));
        if let Some((bar, _)) = lock(&self.0.state).bar.take() {
            bar.finish_and_clear();
            BARS.remove(&bar);
        }
    }
}

fn tick_for_ever() {
    loop {
        std::thread::sleep(TICK);
        lock(&SHOWN).iter().for_each(|shown| shown.tick());
    }
}

impl Shown {
    fn tick(&self) {
        let State { stage, watched, bar } = &mut *lock(&self.state);
        let new = || (BARS.add(ProgressBar::new(1).with_prefix(printable(&self.label))), 0);
        let (bar, ticks) = bar.get_or_insert_with(new);
        *ticks += 1;

        let status = watched.as_mut().map(|status| status());
        let middle = if status.is_some() { "{bar:16}" } else { "{elapsed}" };
        let style = ProgressStyle::with_template(&format!("{{prefix}} [{middle}] {{wide_msg}}"));
        bar.set_style(style.expect("it is valid").progress_chars("=> "));
        if let Some(status) = &status {
            bar.set_length(status.steps.max(1));
            bar.set_position(status.done);
        }
        let words = stage.clone().or(status.map(|status| status.words));
        let words = words.unwrap_or_else(|| "searching".to_owned());
        if bar.is_hidden() && ticks.is_multiple_of(TICKS_BETWEEN_PLAIN_LINES) {
            note(&format!("{}: {words}", self.label));
        }
        bar.set_message(words);
    }
}

/// A thread that panicked passes the panic on when it is joined, so its lock need not.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
