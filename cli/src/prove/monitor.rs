//! Progress: a bar on a terminal, and elsewhere a plain line now and then.

use crate::terminal;
use gamecert_prover::Progress;
use indicatif::{HumanBytes, HumanDuration, ProgressBar, ProgressStyle};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(200);
const PLAIN_LINE_EVERY: Duration = Duration::from_secs(15);

/// Shows progress until it is dropped.
pub struct Monitor {
    stages: Option<mpsc::Sender<String>>,
    thread: Option<JoinHandle<()>>,
}

impl Monitor {
    /// Cancels the search once `is_pointless`, which is asked a few times a minute.
    pub fn start(
        label: String,
        progress: Arc<Progress>,
        is_pointless: impl Fn() -> bool + Send + 'static,
    ) -> Self {
        let (stages, changes) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let style = ProgressStyle::with_template("{prefix} [{bar:16}] {wide_msg}");
            let style = style.expect("the template is valid").progress_chars("=> ");
            let bar = ProgressBar::new(1).with_style(style).with_prefix(label.clone());
            let (mut clock, mut stage, mut last_line) = (Clock::default(), None, Instant::now());
            loop {
                match changes.recv_timeout(TICK) {
                    Ok(new) => stage = Some(new),
                    Err(RecvTimeoutError::Disconnected) => return bar.finish_and_clear(),
                    Err(RecvTimeoutError::Timeout) => {
                        let message = stage.clone().unwrap_or_else(|| clock.describe(&progress));
                        if last_line.elapsed() >= PLAIN_LINE_EVERY {
                            last_line = Instant::now();
                            progress.cancel.store(is_pointless(), Relaxed);
                            if bar.is_hidden() {
                                terminal::note(&format!("{label}: {message}"));
                            }
                        }
                        bar.set_message(message);
                        bar.set_length(progress.openings.load(Relaxed).max(1));
                        bar.set_position(progress.settled.load(Relaxed));
                    }
                }
            }
        });
        Self { stages: Some(stages), thread: Some(thread) }
    }

    /// Says what follows the search.
    pub fn stage(&self, text: String) {
        let _ = self.stages.as_ref().map(|stages| stages.send(text));
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        self.stages = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The time, nodes and settled openings at the first look. A resumed run begins above zero.
#[derive(Default)]
struct Clock(Option<(Instant, u64, u64)>);

impl Clock {
    fn describe(&mut self, progress: &Progress) -> String {
        let (nodes, settled) = (progress.nodes.load(Relaxed), progress.settled.load(Relaxed));
        let openings = progress.openings.load(Relaxed);
        let (since, first_nodes, first_settled) =
            *self.0.get_or_insert((Instant::now(), nodes, settled));
        let rate = (nodes - first_nodes) as f64 / since.elapsed().max(TICK).as_secs_f64() / 1e6;
        let estimate = match settled - first_settled {
            0 => "no estimate yet".to_owned(),
            done => {
                let left =
                    since.elapsed().mul_f64(openings.saturating_sub(settled) as f64 / done as f64);
                format!("about {} more if none wins", HumanDuration(left))
            }
        };
        let memory = HumanBytes(progress.table_bytes.load(Relaxed));
        format!("{settled}/{openings} openings, {rate:.1}M nodes/s, {memory}, {estimate}")
    }
}
