//! A Python process, and the thread that holds it to its memory and time.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(20);

/// Python takes memory from the system in blocks, so a lower limit would only stop small files.
const LEAST_MEMORY: u64 = 16 << 20;

/// The process ends when this is dropped.
pub struct Process(Arc<Mutex<State>>);

struct State {
    child: Child,
    /// What the interpreter held before it ran the file.
    bare_bytes: u64,
    memory: Option<u64>,
    is_full: bool,
    deadline: Option<Instant>,
    is_late: bool,
}

impl Process {
    /// `command` must have pipes for its input and output.
    pub fn start(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let (started, start) = mpsc::channel();
        // Linux ends Python with the thread that started it, so that thread must outlive the caller.
        thread::Builder::new().spawn(move || {
            let spawned = command.spawn().map(|child| Arc::new(Mutex::new(State::new(child))));
            let state = spawned.as_ref().map(Arc::downgrade).unwrap_or_default();
            let _ = started.send(spawned);
            while state.upgrade().map(|state| lock(&state).enforce()).is_some() {
                thread::sleep(TICK);
            }
        })?;
        let process = Self(start.recv().map_err(io::Error::other)??);
        let mut state = lock(&process.0);
        let pipes = state.child.stdin.take().zip(state.child.stdout.take());
        drop(state);
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((process, input, output))
    }

    /// What it holds now does not count against its limit.
    pub fn note_bare_size(&self) {
        let mut state = lock(&self.0);
        state.bare_bytes = state.resident_bytes();
    }

    pub fn limit_memory(&self, bytes: u64) {
        lock(&self.0).memory = Some(bytes.max(LEAST_MEMORY));
    }

    pub fn set_deadline(&self, deadline: Option<Instant>) {
        lock(&self.0).deadline = deadline;
    }

    pub fn has_stopped(&self) -> bool {
        !matches!(lock(&self.0).child.try_wait(), Ok(None))
    }

    /// Whether it was ended at its deadline.
    pub fn is_late(&self) -> bool {
        lock(&self.0).is_late
    }

    /// The complaint, if it has outgrown its limit.
    pub fn why_full(&self) -> Option<String> {
        let state = lock(&self.0);
        let mebibytes = state.memory.filter(|_| state.is_full)? >> 20;
        Some(format!("Python needs more than its share of --memory, which is {mebibytes} MiB"))
    }

    /// Ends it if it has not ended, and says how it did.
    pub fn stop(&self) -> String {
        let status = lock(&self.0).stop().map(|status| format!(" ({status})"));
        self.why_full().unwrap_or_else(|| format!("Python stopped{}", status.unwrap_or_default()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

impl State {
    fn new(child: Child) -> Self {
        Self { child, bare_bytes: 0, memory: None, is_full: false, deadline: None, is_late: false }
    }

    /// At its limit Python is asked for no more options, so that a search can stop in good order.
    /// If the file's own code goes on growing, it is ended.
    fn enforce(&mut self) {
        if let Some(memory) = self.memory {
            let held = self.resident_bytes().saturating_sub(self.bare_bytes);
            self.is_full |= held > memory;
            if held > memory.saturating_add(LEAST_MEMORY.max(memory / 16)) {
                self.stop();
            }
        }
        if self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            self.is_late = true;
            self.stop();
        }
    }

    fn stop(&mut self) -> Option<std::process::ExitStatus> {
        self.deadline = None;
        let _ = self.child.kill();
        self.child.wait().ok()
    }

    /// 0 where the system has no `/proc`.
    fn resident_bytes(&mut self) -> u64 {
        // The number of a process that has ended may be another's by now.
        let is_running = matches!(self.child.try_wait(), Ok(None));
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        let kibibytes = status.ok().filter(|_| is_running).and_then(|status| {
            status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        });
        kibibytes.unwrap_or(0) << 10
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
