//! Notes and progress on standard error: a bar on a terminal, and elsewhere a line now and then.

use gamecert_input::wording::printable;
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use std::io::Write;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub const TICK: Duration = Duration::from_millis(200);
const PLAIN_LINE_EVERY: Duration = Duration::from_secs(15);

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

enum Update {
    Stage(String),
    Watch(Box<dyn FnMut() -> Status + Send>),
}

/// Shows progress until it is dropped.
pub struct Monitor {
    updates: Option<mpsc::Sender<Update>>,
    thread: Option<JoinHandle<()>>,
}

impl Monitor {
    pub fn start(label: String) -> Self {
        let (sender, receiver) = mpsc::channel();
        // The work goes on unseen if no thread can start.
        let thread = std::thread::Builder::new().spawn(move || show(&label, &receiver)).ok();
        Self { updates: Some(sender), thread }
    }

    /// Says what is going on, in place of the words of the status.
    pub fn stage(&self, words: impl Into<String>) {
        self.send(Update::Stage(words.into()));
    }

    /// Asks for the status at each tick, on another thread.
    pub fn watch(&self, status: impl FnMut() -> Status + Send + 'static) {
        self.send(Update::Watch(Box::new(status)));
    }

    fn send(&self, update: Update) {
        let _ = self.updates.as_ref().map(|updates| updates.send(update));
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        self.updates = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn show(label: &str, updates: &Receiver<Update>) {
    let style = |template| {
        ProgressStyle::with_template(template).expect("it is valid").progress_chars("=> ")
    };
    let bar = ProgressBar::new(1).with_style(style("{prefix} [{elapsed}] {wide_msg}"));
    let bar = BARS.add(bar.with_prefix(printable(label)));
    let mut stage = None;
    let mut watched = None;
    let mut last_tick = Instant::now();
    let mut last_line = Instant::now();
    loop {
        match updates.recv_timeout(TICK) {
            Ok(Update::Stage(words)) => stage = Some(words),
            Ok(Update::Watch(status)) => {
                bar.set_style(style("{prefix} [{bar:16}] {wide_msg}"));
                stage = None;
                watched = Some(status);
            }
            Err(RecvTimeoutError::Disconnected) => return bar.finish_and_clear(),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if last_tick.elapsed() < TICK {
            continue;
        }
        last_tick = Instant::now();
        let status = watched.as_mut().map(|status| status());
        if let Some(status) = &status {
            bar.set_length(status.steps.max(1));
            bar.set_position(status.done);
        }
        let words = stage.clone().or(status.map(|status| status.words));
        let words = words.unwrap_or_else(|| "searching".to_owned());
        if bar.is_hidden() && last_line.elapsed() >= PLAIN_LINE_EVERY {
            last_line = Instant::now();
            note(&format!("{label}: {words}"));
        }
        bar.set_message(words);
    }
}
