//! The conversation with `python/gamecert/link.py`.
//!
//! A message to Python is a line. One from Python is three lengths and then a head, numbers and
//! positions. Tabs separate the fields of a line or head.
//!
//! | to Python | means |
//! |---|---|
//! | `terms` first last | run these terms |
//! | `answer` value receipt; `refused` why; `undecided` why | ends a question |
//! | `list` function part nanoseconds | send this part's options, and for so long others' |
//! | `find` function text | send the number of this part |
//! | `forget` function | its positions are not needed, unless a question about it is open |
//! | `spell` function first | send the positions from this one on again, as text |
//!
//! | from Python | means |
//! |---|---|
//! | `loaded` shape first offset sequence docstring | the file has run |
//! | `ask` kind game parameters start... | a question; the parameters of `rules-file` are a function |
//! | `term` value receipts...; `undecided` why; `error` message | ends a term |
//! | `rows` function; `fault` message | answers `list`, `find` or `spell` |
//!
//! Python runs ahead to its next question, and answers requests while it waits there.

use anyhow::{Result, anyhow, bail, ensure};
use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const GREETING: &str = "gamecert rules ";
const VERSION: &str = "1";

/// One Python process. Copies share it.
#[derive(Clone)]
pub struct Link {
    /// Differs for each process.
    pub(crate) number: u64,
    pipes: Arc<Mutex<Pipes>>,
}

/// What came with a head: news of one function's positions.
pub(crate) struct Batch {
    pub numbers: Vec<i64>,
    pub positions: Vec<u8>,
}

struct Pipes {
    reader: BufReader<Box<dyn Read + Send>>,
    writer: Box<dyn Write + Send>,
    child: Option<Child>,
    /// Heads that came while the answer to a request was awaited.
    early: VecDeque<String>,
    batches: HashMap<u32, Vec<Batch>>,
    /// Lines that go with the next message, when Python is sure to be reading.
    unsent: String,
}

impl Link {
    /// Waits for Python's greeting. The `child` ends with the link.
    pub fn new(
        reader: Box<dyn Read + Send>,
        writer: Box<dyn Write + Send>,
        child: Option<Child>,
    ) -> Result<Self> {
        static LINKS: AtomicU64 = AtomicU64::new(0);
        let reader = BufReader::with_capacity(1 << 16, reader);
        let mut pipes = Pipes {
            reader,
            writer,
            child,
            early: VecDeque::new(),
            batches: HashMap::new(),
            unsent: String::new(),
        };
        // An installation of Python may print something as it starts.
        let mut lines = pipes.reader.by_ref().split(b'\n').map_while(io::Result::ok);
        let greeting = lines.find(|line| line.starts_with(GREETING.as_bytes()));
        let greeting = greeting.ok_or_else(|| pipes.stopped())?;
        let is_ours = greeting[GREETING.len()..] == *VERSION.as_bytes();
        ensure!(is_ours, "the Python package gamecert is from another version of the program");
        let number = LINKS.fetch_add(1, Ordering::Relaxed);
        Ok(Self { number, pipes: Arc::new(pipes.into()) })
    }

    pub fn send(&self, message: &str) -> Result<()> {
        self.pipes().send(message)
    }

    /// The next head that answers no request.
    pub fn receive(&self) -> Result<String> {
        let mut pipes = self.pipes();
        pipes.early.pop_front().map_or_else(|| pipes.receive(), Ok)
    }

    /// Sends a request, and waits until its batch has come.
    pub(crate) fn request(&self, request: &str) -> Result<()> {
        let mut pipes = self.pipes();
        pipes.send(request)?;
        loop {
            let head = pipes.receive()?;
            match head.split_once('\t') {
                Some(("rows", _)) => return Ok(()),
                Some(("fault", message)) => bail!("{message}"),
                _ => pipes.early.push_back(head),
            }
        }
    }

    /// The batches that have come for a function, oldest first.
    pub(crate) fn take_batches(&self, function: u32) -> Vec<Batch> {
        self.pipes().batches.remove(&function).unwrap_or_default()
    }

    pub(crate) fn forget(&self, function: u32) {
        self.pipes().unsent += &format!("forget\t{function}\n");
    }

    pub(crate) fn close(&self) {
        self.pipes().stopped();
    }

    fn pipes(&self) -> MutexGuard<'_, Pipes> {
        self.pipes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pipes {
    fn send(&mut self, message: &str) -> Result<()> {
        self.unsent.extend([message, "\n"]);
        let sent = self.writer.write_all(self.unsent.as_bytes());
        self.unsent.clear();
        sent.and_then(|()| self.writer.flush()).map_err(|_| self.stopped())
    }

    fn receive(&mut self) -> Result<String> {
        let [head, numbers, positions] = self.read_frame().map_err(|_| self.stopped())?;
        let head = String::from_utf8(head)?;
        if !numbers.is_empty() {
            let function = head.split('\t').nth(if head.starts_with("ask") { 3 } else { 1 });
            let numbers = numbers.as_chunks().0.iter().map(|&n| i64::from_ne_bytes(n)).collect();
            let batches = self.batches.entry(function.unwrap_or_default().parse()?).or_default();
            batches.push(Batch { numbers, positions });
        }
        Ok(head)
    }

    fn read_frame(&mut self) -> io::Result<[Vec<u8>; 3]> {
        let mut lengths = [[0; 8]; 3];
        self.reader.read_exact(lengths.as_flattened_mut())?;
        let mut pieces = lengths.map(|length| vec![0; u64::from_ne_bytes(length) as usize]);
        pieces.iter_mut().try_for_each(|piece| self.reader.read_exact(piece))?;
        Ok(pieces)
    }

    /// Ends Python if it has not ended, and says how it did.
    fn stopped(&mut self) -> anyhow::Error {
        let status = self.child.as_mut().and_then(|child| {
            let _ = child.kill();
            child.wait().ok()
        });
        status.map_or(anyhow!("Python stopped"), |status| anyhow!("Python stopped ({status})"))
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        self.stopped();
    }
}
